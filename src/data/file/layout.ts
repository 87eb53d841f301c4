import { isMissingNumber, isText, numbersIn, POSITIVE_NOTE } from './cells.ts';
import { judgeNumbers, rising, type Verdict } from './headings.ts';

export interface Layout {
  header?: string[];
  headerAt?: number;
  /** The index of the first row of data. */
  start: number;
  /** How many cells a row may have. */
  width: number;
  /** The header may as well be a point. */
  isInDoubt?: boolean;
}

/** What stands under headings: units, a Markdown rule, a survey's codes. */
const NOTE = /^([([{].*[)\]}]|[-:]+|[mck]m|[mk]g|ml|ms|%|°[CF]|years|USD|EUR)$/;
/** A value gone wrong, such as <0.1 or 5kg, rather than a name. */
const SPOILT_NUMBER = /^\P{L}*(\d|inf$)/iu;
/** In this many rows, whole numbers do not rise by chance. */
const LONG_INDEX = 20;

const filled = (row: string[]): number => row.filter(Boolean).length;
const cellsIn = (column: number, rows: string[][]): string[] => rows.map((row) => row[column] ?? '');
const areDistinct = (cells: string[]): boolean => new Set(cells).size === cells.length;

function isIndex(cells: string[]): boolean {
  const numbers = numbersIn(cells);
  return areDistinct(cells) && numbers.every(Number.isInteger) && rising(numbers);
}

/** The later half of a file's first rows, which is past any title and header. */
export const bodyOf = <Row>(rows: Row[]): Row[] => rows.slice(rows.length >> 1);

/**
 * Finds the header and the first row of data among a file's first rows that are not empty. `chosen` is the header's index
 * if someone has said, or −1 for none. `quotesFirst` tells that the first column's numbers are in quotes.
 */
export function findLayout(rows: string[][], chosen: number | undefined, quotesFirst: boolean): Layout {
  const body = bodyOf(rows.slice((chosen ?? -1) + 1).filter((row) => filled(row) > 1));
  if (!body.length) return { start: (chosen ?? -1) + 1, width: Infinity };
  const lengths = body.map((row) => row.length).sort((a, b) => a - b);
  const width = lengths[(lengths.length - 1) >> 1];
  const used = [...Array(width).keys()].filter((column) => cellsIn(column, body).some(Boolean));
  const numeric = used.filter((column) => {
    const cells = cellsIn(column, body);
    return numbersIn(cells).length >= Math.max(1, cells.filter(isText).length);
  });
  const last = used.at(-1) ?? 0;
  const isWide = (row: string[]) => filled(row) > Math.max(1, used.length / 2);
  const numericCells = (row: string[]) => numeric.map((column) => row[column] ?? '');

  const isFull = (row: string[]) => used.every((column) => !column || row[column]);
  const hasNumbers = (row: string[]) => numbersIn(numericCells(row)).length > 0;
  const firstFull = rows.findIndex(isFull);
  // Above a full row of words, and before any full row of numbers, "Samples, 150" is a title and no point.
  const firstPlain = rows.findIndex((row) => isFull(row) && new Set(numericCells(row).map(isText)).size === 1);
  const isFirst = (at: number) => rows.slice(0, at).every((row) => !isFull(row) || isText(row[0]));
  const titles = numericCells(rows[firstPlain] ?? []).every(isText) && isFirst(firstPlain) ? firstPlain : 0;

  function judge(row: string[], at: number): Verdict {
    if (at < titles || filled(row) < 2 || POSITIVE_NOTE.test(row[last] ?? '')) return 'headings';
    const below = (column: number) => cellsIn(column, rows.slice(at + 1));
    const hasLabel = !!row[last] && below(last).includes(row[last]);
    const afterHeader = firstFull >= 0 && at > firstFull;
    // A row with a stray value, or with only gaps, must not take the header's place.
    if (afterHeader && (hasLabel || !numeric.length)) return 'data';
    const isGaps = numericCells(row).some(Boolean) && numericCells(row).every(isMissingNumber);
    if (isGaps && !NOTE.test(row[last] ?? '')) return 'data';
    if (!hasNumbers(row)) return hasLabel && numericCells(row).some((cell) => SPOILT_NUMBER.test(cell)) ? 'doubt' : 'headings';
    if (!isWide(row)) return hasLabel ? 'data' : 'headings';
    if (afterHeader) return 'data';
    // pandas leaves the corner above its index empty, and with no names of its own heads the columns 0, 1, 2.
    const counts = row.length > 3 && row.slice(1).every((cell, place) => cell === `${place}`);
    const startsAtZero = row[1] === '0' || (!hasLabel && below(0)[0] === '0');
    if (!row[0] && used[0] === 0 && (counts || (startsAtZero && isIndex(below(0))))) return 'headings';
    return judgeNumbers(
      used.map((column) => ({ cell: row[column] ?? '', below: below(column), numeric: numeric.includes(column) })),
    );
  }

  function withHeader(at: number): Layout {
    let header = rows[at];
    const isNote = (row: string[], place: number) => isWide(row) && !hasNumbers(row) && judge(row, place) !== 'data';
    const start = Math.max(
      at + 1,
      rows.findIndex((row, place) => place > at && !isNote(row, place)),
    );
    const names = cellsIn(0, rows.slice(start));
    // R's write.table gives the row names no heading at all. Someone who forgot the last heading writes nearly the same.
    const areRowNames = quotesFirst ? areDistinct(names) : isIndex(names) && (names.every(isText) || names.length >= LONG_INDEX);
    if (header.length === width - 1 && last === width - 1 && areRowNames) header = ['', ...header];
    return {
      header,
      headerAt: at,
      start,
      width: header.length,
      isInDoubt: chosen === undefined && judge(rows[at], at) === 'doubt',
    };
  }

  if (chosen! >= 0) return withHeader(chosen!);
  const firstData = rows.findIndex((row, at) => judge(row, at) === 'data');
  const above = firstData < 0 ? rows : rows.slice(0, firstData);
  const most = Math.min(used.length, Math.max(0, ...above.map(filled)));
  // A title may have as many commas as the header. If no row looks like data, the header is the first to fit.
  // Above several index columns, a header is mostly empty, but unlike a title it reaches the last column.
  const fits = (row: string[]) => filled(row) >= most && (isWide(row) || (!row[0] && !!row[last] && filled(row) > 1));
  // Labels have no unit, even when they are numbers.
  const measured = numeric.length > 1 ? numeric.filter((column) => column !== last) : numeric;
  const couldName = (row: string[]) =>
    (row.length < 3 || new Set(row.slice(1)).size > 1) && !measured.every((column) => NOTE.test(row[column] ?? ''));
  const named = above.findLastIndex((row) => fits(row) && couldName(row));
  const headerAt = firstData < 0 || named < 0 ? above.findIndex(fits) : named;
  const isTitle = (row: string[]) => (hasNumbers(row) ? numericCells(row) : row).some(isText);
  if (headerAt < 0) return { start: above.findLastIndex(isTitle) + 1, width };
  return chosen ? { start: headerAt, width } : withHeader(headerAt);
}

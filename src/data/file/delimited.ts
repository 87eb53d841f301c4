import Papa from 'papaparse';
import type { Work } from '../../core/slices.ts';
import { fileText } from '../../text/en/file.ts';
import { problem } from '../../text/problem.ts';
import { LIMITS } from '../table.ts';
import { readNumber } from './cells.ts';
import { bodyOf, findLayout, type Layout } from './layout.ts';
import { LONGEST_ROW } from './pieces.ts';
import { MOST_COLUMNS, SheetBuilder, type Row, type Sheet, type Top } from './sheet.ts';

/** In order of preference: where a comma ties with another, it is a decimal mark. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** The layout is judged from this many rows, or fewer if they are wide. */
const HEAD_ROWS = 200;
const HEAD_CELLS = 8000;

const LAST_HEADER = 1000;
/** How many rows a menu offers as the header. */
const OFFERED_ROWS = 8;

/** R puts quotes round its row names, and round no other number. */
const QUOTED_FIRST = /[\r\n]"\d+"(?=[^\r\n]*[\t;,|]-?\d)/;

/** A line with an odd number of quotation marks, after which a line end may be inside a cell. */
const OPEN_QUOTE = /[\r\n][^"\r\n]*(?:"[^"\r\n]*"[^"\r\n]*)*"[^"\r\n]*[\r\n]/;

/** Unless `last`, the final row is left for the next call, since it may be unfinished. */
function parse(text: string, delimiter: string, last: boolean) {
  // A \r at the very end waits, because its \n may be in the next piece.
  const lines = (last ? `${text}\n` : text).replace(/\r\n|\r(?!$)/g, '\n');
  // Papa takes a quote for plain text if padding comes before it.
  const input = lines.includes(' "') ? lines.replace(new RegExp(`(^|[${delimiter}]) +(?="[^"])`, 'gm'), '$1') : lines;
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors, meta } = parser.parse(input, 0, !last) as Papa.ParseResult<string[]>;
  return { rows: data, brokenAt: errors[0]?.row, rest: input.slice(meta.cursor) };
}

/** The right delimiter leaves the most numbers whole. Papa's own guess goes by cell counts, which decimal commas fool. */
function* findDelimiter([text, more]: string[]): Work<string> {
  const scores: number[] = [];
  for (const delimiter of DELIMITERS) {
    const rows = parse(text, delimiter, true).rows.filter((row) => row.length > 1 || row[0].trim());
    if (more && rows.length > 1) rows.pop();
    const head = rows.slice(0, HEAD_ROWS);
    const score = (row: string[]) => {
      if (row.length < 2) return 0;
      // A quote left after another delimiter suggests that the other is the real one.
      const splitsQuotes = row.some((cell) => /[\t;,|]"/.test(cell));
      return (1 + row.filter((cell) => readNumber(cell.trim())).length) / (splitsQuotes ? 100 : 1);
    };
    const mean = (some: string[][]) => some.reduce((sum, row) => sum + score(row), 0) / (some.length || 1);
    scores.push(mean(bodyOf(head)) || mean(head) / HEAD_CELLS);
    yield 0;
  }
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** Counts the lines that are surely rows with something in them, so that a file with too many is refused unparsed. */
function* fewestRows(pieces: string[]): Work<number> {
  let rows = 0;
  for (const [at, piece] of pieces.entries()) {
    if (piece.includes('"') && OPEN_QUOTE.test(piece)) break;
    rows += (piece + (pieces[at + 1]?.[0] ?? '\n')).match(/[^\s",;|]"?[\r\n]/g)?.length ?? 0;
    yield 0;
  }
  return rows;
}

/** The number of the header's row, 0 for none, or undefined where the file is to show it. */
function parseHeader(written = ''): number | undefined {
  if (/^none$/i.test(written)) return 0;
  if (/^[1-9]\d*$/.test(written) && +written <= LAST_HEADER) return +written;
  if (written) throw problem(fileText, (t) => t.badHeader(written, LAST_HEADER));
  return undefined;
}

function layOut(head: Row[], asked: number | undefined, text: string): Layout & { top: Top; firstRow?: number } {
  const chosen = asked === undefined ? asked : head.findIndex(({ number }) => number === asked);
  if (asked && chosen! < 0) throw problem(fileText, (t) => t.emptyHeader(asked));
  const layout = findLayout(
    head.map(({ cells }) => cells),
    chosen,
    QUOTED_FIRST.test(text),
  );
  const { start, headerAt = -1, isInDoubt } = layout;
  const titles = head.slice(0, start).flatMap(({ number }, at) => (at === headerAt ? [] : number));
  const rows = head.slice(Math.max(0, headerAt - OFFERED_ROWS / 2)).slice(0, OFFERED_ROWS);
  return { ...layout, top: { rows, header: head[headerAt]?.number, isInDoubt, titles }, firstRow: head[start]?.number };
}

/** Reads CSV, TSV and pasted cells. */
export function* readDelimited(pieces: string[], name: string, header?: string): Work<Sheet> {
  const asked = parseHeader(header);
  const builder = new SheetBuilder();
  const delimiter = yield* findDelimiter(pieces);
  let layout: ReturnType<typeof layOut> | undefined;
  let waiting: Row[] = [];
  let number = 0;
  let carried = '';

  for (const [at, piece] of pieces.entries()) {
    const share = at / pieces.length;
    const last = at === pieces.length - 1;
    const { rows, brokenAt, rest } = parse(carried + piece, delimiter, last);
    // An error in the unfinished row may only be where the piece was cut.
    if (brokenAt !== undefined && brokenAt < rows.length) {
      // By default, R's write.table puts spaces between quoted names.
      throw problem(fileText, (t) => (/^"[^"]*" "/.test(pieces[0]) ? t.oneColumn : t.badQuote(number + brokenAt + 1)));
    }
    for (const row of rows) {
      number++;
      if (row.length > MOST_COLUMNS) throw problem(fileText, (t) => t.tooManyColumns(MOST_COLUMNS));
      const cells = row.map((cell) => cell.trim());
      if (cells.some(Boolean)) waiting.push({ cells, number });
    }
    carried = rest;
    if (carried.length > LONGEST_ROW) throw problem(fileText, (t) => t.longRow(number + 1));
    yield share;

    if (!layout) {
      const widest = waiting.reduce((most, { cells }) => Math.max(most, cells.length), 1);
      const wanted = (asked ?? 0) + Math.min(HEAD_ROWS, Math.max(12, HEAD_CELLS / widest));
      if (waiting.length < wanted && !last) continue;
      layout = layOut(waiting.slice(0, wanted), asked, pieces[0]);
      if ((yield* fewestRows(pieces)) - layout.start > LIMITS.rows) throw problem(fileText, (t) => t.tooManyRows(LIMITS.rows));
      waiting = waiting.slice(layout.start);
      yield share;
    }
    const { width, top, firstRow } = layout;
    for (const { cells, number } of waiting) {
      const found = cells.findLastIndex(Boolean) + 1;
      if (found > width) {
        const lacksHeading = top.header && !top.isInDoubt && found === width + 1 && number === firstRow;
        throw problem(fileText, (t) =>
          lacksHeading ? t.shortHeader(top.header, width, number) : t.extraCells(number, found, width),
        );
      }
      if (builder.add(cells, number)) yield share;
    }
    waiting = [];
  }
  return { ...builder.finish(name, layout?.header, delimiter === ','), top: layout?.top };
}

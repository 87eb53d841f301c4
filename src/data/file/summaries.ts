import { readNumber } from './cells.ts';

/** What a column's numbers come to. */
export interface Tally {
  numbers: number;
  sum: number;
  /** The size of the largest. */
  largest: number;
  values: ReadonlySet<string>;
}

const SUMMARY_WORD =
  /^((grand |sub)?totals?|sum|summe|suma|gesamt|all|mean|average|avg|media|promedio|mittelwert|median|min|max|count|sd|std|[合总總][计計]|平均值?)[.:]?$/i;
/** Above fewer rows, a point can be the sum of the others by chance. */
const FEWEST_ROWS = 4;
/** A spreadsheet saves its numbers rounded as it shows them. */
const ROUNDING = 0.005;

export const summaryWordIn = (row: string[]): string | undefined => row.find((cell) => SUMMARY_WORD.test(cell));

/** How many of a file's last rows may sum up the others: those with a word such as "Total", or else the last. Notes are empty. */
export function countClosingRows(rows: string[][]): number {
  const lastPlain = rows.findLastIndex((row) => row.length && !summaryWordIn(row));
  const hasWords = rows.slice(lastPlain + 1).some((row) => row.length);
  return rows.length - Math.max(0, lastPlain + +hasWords);
}

/** Each closing row's word, unless another row has it too: then it is a value, such as the class "average". */
export function wordsOf(closing: string[][], above: Tally[]): (string | undefined)[] {
  return closing.map((row) => {
    const word = summaryWordIn(row);
    const column = row.indexOf(word!);
    const isShared = word && (above[column].values.has(word) || closing.some((other) => other !== row && other[column] === word));
    return isShared ? undefined : word;
  });
}

/** Tells whether a row's numbers prove it to be the sum of the rows above, or with a `word` to say so, their mean. */
export function sumsUp(row: string[], above: Tally[], word: string | undefined): boolean {
  const cells = above.flatMap((tally, column) => {
    const value = readNumber(row[column] ?? '')?.value;
    return value === undefined || !tally.numbers ? [] : { ...tally, value };
  });
  const agreeing = (divisor: (count: number) => number) =>
    cells.filter(({ value, sum, numbers }) => Math.abs(value - sum / divisor(numbers)) <= ROUNDING * Math.abs(value));
  const sums = agreeing(() => 1);
  if (word) return 2 * Math.max(sums.length, agreeing((count) => count).length) > cells.length;
  // One column may be the label, and the last corner of a truth table is a sum too, though no larger than the rest.
  return (
    sums.length >= Math.max(2, cells.length - 1) &&
    sums.some(({ value, largest, numbers }) => numbers >= FEWEST_ROWS && Math.abs(value) > 1.5 * largest)
  );
}

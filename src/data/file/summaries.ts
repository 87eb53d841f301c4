import { isText, readNumber } from './cells.ts';

/** What a column comes to so far. */
export interface Tally {
  numbers: number;
  texts: number;
  sum: number;
  /** The size of the largest number. */
  largest: number;
  values: ReadonlySet<string>;
}

const TOTAL = /\b((sub)?totals?|sum(me|a)?|gesamt|means?|averages?|avg|promedio|mittelwert|median)\b|[合总總][计計]|平均/i;
/** These are also names of people and places. */
const STATISTIC = /^((min|max)(imum)?|all|count|n|sd|std|st.*dev.*)[.:]?$/i;
/** Above fewer rows, a point can be the sum or the mean of the others by chance. */
const FEWEST_ROWS = 4;

function agrees(cell: string, value: number, expected: number): boolean {
  // A spreadsheet saves its numbers rounded as it shows them.
  const places = /[.,](\d+)$/.exec(cell)?.[1].length ?? Infinity;
  return Math.abs(value - expected) <= Math.max(0.005 * Math.abs(value), 0.51 / 10 ** places);
}

/**
 * Judges one of a file's `closing` rows against the tallies of the rows above it. It `isTotal` if its numbers prove that
 * it sums those up, or if it follows such a row and says so. `suspect` is a word of a row that only seems to.
 */
export function judgeClosingRow(
  row: string[],
  closing: string[][],
  above: Tally[],
  followsTotal: boolean,
): { isTotal: boolean; suspect?: string } {
  const texts = above.flatMap((tally, column) => {
    const cell = row[column] ?? '';
    // A word that other rows have too is a value, such as the class "average".
    const isShared = tally.values.has(cell) || closing.some((other) => other !== row && other[column] === cell);
    return isText(cell) ? { ...tally, cell, isShared } : [];
  });
  const own = texts.filter(({ isShared }) => !isShared);
  const total = own.find(({ cell }) => TOTAL.test(cell));
  const statistic = own.find(({ cell }) => STATISTIC.test(cell));

  const cells = above.flatMap((tally, column) => {
    const value = readNumber(row[column] ?? '')?.value;
    return value === undefined || !tally.numbers ? [] : { ...tally, cell: row[column], value };
  });
  const sums = cells.filter(({ cell, value, sum }) => agrees(cell, value, sum));
  const means = cells.filter(({ cell, value, sum, numbers }) => agrees(cell, value, sum / numbers));
  if (total && 2 * Math.max(sums.length, means.length) > cells.length) return { isTotal: true };
  if (own.length < texts.length) return { isTotal: false };
  if (followsTotal) return { isTotal: !!(total ?? statistic), suspect: own[0]?.cell };

  const fillsRow = (some: typeof cells) => some.length > 1 && some.length === cells.length && some[0].numbers >= FEWEST_ROWS;
  // The last corner of a truth table is a sum too, but no larger than the rest.
  const isTotal = fillsRow(sums) && sums.some(({ value, largest }) => Math.abs(value) > 1.5 * largest);
  const isAmongClasses = statistic && statistic.values.size < statistic.texts;
  const namesMean = fillsRow(means) ? own.find(({ values }) => values.size > 1) : undefined;
  return { isTotal, suspect: (total ?? (isAmongClasses ? statistic : namesMean))?.cell };
}

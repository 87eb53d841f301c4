import { isText, readNumber } from './cells.ts';

/** What a column comes to so far. */
export interface Tally {
  numbers: number;
  texts: number;
  sum: number;
  values: ReadonlySet<string>;
}

const TOTAL_WORD = '(sub)?totals?|sum(me|a)?|gesamt|means?|averages?|avg|promedio|mittelwert|median';
const MENTIONS_TOTAL = new RegExp(`\\b(${TOTAL_WORD})\\b|[合总總][计計]|平均`, 'i');
const SAYS_TOTAL = new RegExp(`^((grand|class|overall) )?(${TOTAL_WORD}|[合总總][计計]|平均值?)[.:]?$`, 'i');
/** These are also names of people and places, so they count only beside a total or among the classes. */
const STATISTIC = /^((min|max)(imum)?|all|count|n|sd|std|st.*dev.*)[.:]?$/i;
/** Above fewer rows, a point can be the sum or the mean of the others by chance. */
const FEWEST_ROWS = 4;

/** A spreadsheet saves its numbers rounded as it shows them. */
function agrees(cell: string, value: number, expected: number): boolean {
  const places = (/[.,](\d+)\D*$/.exec(cell)?.[1].length ?? 0) + (cell.endsWith('%') ? 2 : 0);
  return Math.abs(value - expected) <= 0.51 / 10 ** places + 1e-9 * Math.abs(value);
}

/**
 * Judges one of a file's `closing` rows against the tallies of the rows above it. It `isTotal` if it says so and its
 * numbers, or those of the total that it follows, bear that out. `suspect` quotes a row that only seems to be one.
 */
export function judgeClosingRow(
  at: number,
  closing: string[][],
  above: Tally[],
  followsTotal: boolean,
): { isTotal?: boolean; suspect?: string } {
  const row = closing[at];
  const cells = above.map((tally, column) => {
    const cell = row[column] ?? '';
    // A word that other rows have too is a value, such as the class "average".
    const isOwn = !tally.values.has(cell) && !closing.some((other) => other !== row && other[column] === cell);
    return { ...tally, cell, isOwn, value: readNumber(cell)?.value ?? NaN };
  });
  const last = cells.findLast(({ cell }) => cell);
  const isSecondClass = last?.isOwn && last.values.size < 2 && isText(last.cell);
  if (!last || isSecondClass) return {};

  const texts = cells.filter(({ cell }) => isText(cell));
  const words = texts.filter(({ isOwn }) => isOwn);
  const saying = (pattern: RegExp) => words.find(({ cell }) => pattern.test(cell));
  const [total, statistic] = [saying(SAYS_TOTAL), saying(STATISTIC)];
  if (followsTotal) return { isTotal: !!(total ?? statistic), suspect: words[0]?.cell };

  const numbers = cells.filter(({ value, numbers }) => numbers && !Number.isNaN(value));
  const sums = numbers.filter(({ cell, value, sum }) => agrees(cell, value, sum)).length;
  const means = numbers.filter(({ cell, value, sum, numbers }) => agrees(cell, value, sum / numbers)).length;
  const agreeing = Math.max(sums, means);
  if (saying(MENTIONS_TOTAL) && 2 * agreeing > numbers.length) return { isTotal: true };

  const says = (other: string[] | undefined, pattern: RegExp) => !!other?.some((cell) => pattern.test(cell));
  const next = closing.slice(at + 1).find((other) => !says(other, STATISTIC));
  const isAmongClasses = statistic && statistic.values.size <= 0.7 * statistic.texts;
  if (total ?? (statistic && (isAmongClasses || says(next, SAYS_TOTAL)))) return { suspect: (total ?? statistic)!.cell };

  // In any language, a row that adds up throughout is odd if its label is a third one, or if it has a name and sums.
  if (agreeing < Math.max(2, numbers.length) || numbers[0].numbers < FEWEST_ROWS || words.length < texts.length) return {};
  const isSum = sums === numbers.length;
  const isNamed = isSum && cells.some(({ texts }) => texts);
  const hasThirdLabel = last.isOwn && last.values.size === 2 && (isSum || numbers.some(({ value }) => value % 1));
  return isNamed || hasThirdLabel ? { suspect: (words[0] ?? last).cell } : {};
}

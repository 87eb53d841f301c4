import { fold, isMissingNumber, isText, numbersIn } from './cells.ts';

/** What a row comes to. One in `doubt` is as good a point as it is a header. */
export type Verdict = 'data' | 'headings' | 'doubt';

const LABEL_HEADING = /^(label|class|target|outcome)$/i;
/** A column of numbers with more values than this is not taken for the labels. */
const FEW_LABELS = 10;

const follows = (values: number[], test: (step: number) => boolean): boolean =>
  values.every((value, at) => !at || test(value - values[at - 1]));

export const rising = (values: number[]): boolean => follows(values, (step) => step > 0);

/** One column, as a first row's cell and the cells below it. */
interface Cells {
  cell: string;
  below: string[];
  numeric: boolean;
}

interface Stack extends Cells {
  /** How many different values are below. */
  distinct: number;
  /** The first row's is one of them. */
  recurs: boolean;
}

function stackOf(cells: Cells): Stack {
  const values = new Set(cells.below.filter(Boolean).map(fold));
  return { ...cells, distinct: values.size, recurs: values.has(fold(cells.cell)) };
}

function isFar({ cell, below }: Stack): boolean {
  const [[value], values] = [numbersIn([cell]), numbersIn(below)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.length > 3 && most > least && Math.max(least - value, value - most) > 10 * (most - least);
}

function holdsLabels(stack: Stack): boolean {
  return stack.distinct <= Math.max(2, Math.min(stack.below.length / 2, stack.numeric ? FEW_LABELS : Infinity));
}

/** The label column is not known yet. It is likeliest to hold a few words, or else to be the last. */
function likelyLabel(stacks: Stack[]): Stack {
  const last = stacks.at(-1)!;
  const candidates = stacks.filter((stack) => holdsLabels(stack) || (stack === last && !last.numeric));
  const varied = candidates.find((stack) => stack.distinct > 1);
  return candidates.findLast(({ numeric }) => !numeric) ?? (candidates.includes(last) ? last : (varied ?? last));
}

/** Judges a first row that has numbers in it. Headings can be numbers too: years, wavelengths, or pandas' 0, 1, 2. */
export function judgeNumbers(columns: Cells[]): Verdict {
  const stacks = columns.map(stackOf);
  const label = likelyLabel(stacks);
  const last = stacks.at(-1)!;
  const numbers = numbersIn(stacks.map(({ cell }) => cell));
  const strays = stacks.filter(({ cell, numeric }) => numeric && isText(cell));
  const hasKnownLabel = label.recurs || (holdsLabels(last) && last.recurs);
  // Without this row there would be one class, as in a truth table.
  const isNeeded = !hasKnownLabel && label.distinct < 2 && !strays.length;
  const isRun = follows(numbers, (step) => step === 1);
  const counts = isRun && !numbers[0];
  const areYears = isRun && numbers[0] > 999 && numbers.length > 1;
  const features = stacks.filter((stack) => stack.numeric && stack !== label);
  const areFar = features.length > 0 && features.every(isFar);

  if (stacks.some((stack) => !stack.numeric && stack.recurs)) return areYears && areFar ? 'doubt' : 'data';
  if (counts && numbers.length === stacks.length) {
    // The truth table of NOT.
    if (stacks.length === 2 && stacks.flatMap(({ below }) => below).join() === '1,0') return 'data';
    return label.numeric && (stacks.length < 3 || ((hasKnownLabel || isNeeded) && stacks.length < 5)) ? 'doubt' : 'headings';
  }
  if (stacks.some(({ cell }) => LABEL_HEADING.test(cell))) return 'headings';
  if (strays.length && (counts || areYears) && numbers.length > 1) return 'headings';
  // pandas heads a frame joined to a series 0, 1, 2, 0.
  const isJoined = numbers.length > 2 && stacks.every(({ cell }, at) => cell === `${at % (stacks.length - 1)}`);
  if (isJoined && stacks.some(({ below }) => below.some((cell) => !/^[01]$/.test(cell)))) return 'doubt';
  const couldHead = counts || (isRun && numbers.length > 1);
  if (hasKnownLabel) return couldHead && (strays.length || isText(label.cell)) ? 'doubt' : 'data';
  if (!isRun && !strays.length && label.numeric && stacks.some((stack) => stack.distinct === 2 && stack.recurs)) return 'data';

  const isOrdered = rising(numbers) || rising(numbers.toReversed());
  if (strays.some((stack) => stack !== label)) return numbers.length > strays.length && !isOrdered ? 'data' : 'headings';
  if (isNeeded || isMissingNumber(label.cell)) return 'data';
  if (areYears || (counts && numbers.length > 1) || areFar) return 'headings';
  return strays.length || isOrdered || rising(numbersIn(features.map(({ cell }) => cell))) ? 'doubt' : 'data';
}

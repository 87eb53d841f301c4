import Papa from 'papaparse';
import { pointAt } from '../../core/dataset.ts';
import { inSlices, type Watch, type Work } from '../../core/slices.ts';
import type { Table } from '../table.ts';
import { guard, isMissing, isMissingNumber, opposite, readNumber, withPositiveNote } from './cells.ts';
import { compareKeys, isPositiveAlone, labelKey } from './classes.ts';

type Convention = 'sign' | 'step';

const STEP_CELLS = 2 ** 13;

/** Bare, these could pass for another separator, or for the start of JSON or a web page. */
const NEEDS_QUOTES = /[;\t|]|^[<[{]/;

const line = (cells: string[]): string =>
  `${Papa.unparse([cells.map(guard)], { quotes: (cell: string) => NEEDS_QUOTES.test(cell) })}\r\n`;
const keyOf = (label: string) => labelKey(label.trim(), { '.': '.' });

/** The positive and the negative label: the table's own, if a reader could tell them from each other and from a gap. */
function labelsFor({ classNames }: Table, convention: Convention): [string, string] {
  if (classNames) {
    const { positive, negative = opposite(positive) } = classNames;
    if (!isMissing(positive.trim()) && !isMissing(negative.trim()) && keyOf(positive) !== keyOf(negative))
      return [positive, negative];
  }
  return ['1', convention === 'sign' ? '-1' : '0'];
}

/** The label's heading names the positive class only where the defaults would not find the header and that class. */
function headerFor(table: Table, [positive, negative]: [string, string]): string[] {
  const names = Array.from({ length: table.dimensions }, (_, j) => table.names?.[j]?.trim() || `x${j + 1}`);
  const labelName = table.labelName?.trim() || 'label';
  const [high, low] = [keyOf(positive), keyOf(negative)];
  const classesAreClear = !table.labels.includes(-1)
    ? isPositiveAlone(high)
    : !table.labels.includes(1)
      ? typeof low === 'number' && !isPositiveAlone(low)
      : compareKeys(high, low) > 0 && negative !== opposite(positive);
  const headerIsClear = ![...names, labelName].some(
    (name) => readNumber(name) ?? (isMissingNumber(name) || name === positive || name === negative),
  );
  // A label such as 1,5 would pass for proof that the file has decimal commas.
  const marksAreClear = ![positive, negative].some((label) => readNumber(label)?.sure === ',' || readNumber(label)?.open);
  return [...names, classesAreClear && headerIsClear && marksAreClear ? labelName : withPositiveNote(labelName, positive)];
}

function* write(table: Table, convention: Convention): Work<Blob> {
  const labels = labelsFor(table, convention);
  const [positive, negative] = labels.map((label) => `,${line([label])}`);
  // Without the byte order mark, Excel does not read the file as UTF-8.
  let parts = [new Blob(['\uFEFF', line(headerFor(table, labels))])];
  const step = Math.ceil(STEP_CELLS / (table.dimensions + 1));
  for (let row = 0; row < table.count;) {
    let text = '';
    for (const end = Math.min(table.count, row + step); row < end; row++) {
      text += pointAt(table, row).join() + (table.labels[row] > 0 ? positive : negative);
    }
    // Joining a thousand parts at the end would be one long task.
    if (parts.push(new Blob([text])) > 64) parts = [new Blob(parts)];
    yield row / table.count;
  }
  return new Blob(parts, { type: 'text/csv;charset=utf-8' });
}

/** CSV that reads back as the same table. Classes without names are written as ±1 under `sign`, and 0/1 under `step`. */
export const tableToCsv = async (table: Table, watch?: Watch, convention: Convention = 'sign'): Promise<Blob> =>
  inSlices(write(table, convention), watch);

import { inSlices, type Watch, type Work } from '../../core/slices.ts';
import { fileText } from '../../text/en/file.ts';
import { problem, Problem } from '../../text/problem.ts';
import { LIMITS, type Selection, type Table } from '../table.ts';
import { isMissing, isMissingNumber, readNumber, settle } from './cells.ts';
import { chooseClasses, findClasses, labelKey, labelsOf, type Key } from './classes.ts';
import { defaultFeatures, findFeatures, findLabelColumn, listedFeatures } from './columns.ts';
import { cellsOf, MOST_LABELS, type Column, type Sheet } from './sheet.ts';

function valueOf(cell: string, { name, marks }: Column, row: number): number {
  const reading = readNumber(cell);
  if (!reading) throw problem(fileText, (t) => t.notNumber(row, name, cell));
  const value = settle(reading, marks);
  if (Number.isNaN(value)) throw problem(fileText, (t) => t.ambiguousNumber(row, name, cell));
  if (Math.abs(value) > LIMITS.magnitude) throw problem(fileText, (t) => t.hugeNumber(row, name, cell, LIMITS.magnitude));
  return value;
}

function* select(sheet: Sheet, selection: Selection): Work<Table> {
  const { top, suspects } = sheet;
  if (top?.isInDoubt)
    throw problem(fileText, (t) =>
      t.headerOrData(
        top.header!,
        sheet.columns.map(({ name }) => name),
      ),
    );
  const labelAt = findLabelColumn(sheet, selection.labelColumn);
  const label = sheet.columns[labelAt];
  const features = findFeatures(sheet, labelAt, selection.features).map((at) => sheet.columns[at]);
  const classNames = findClasses(label, selection);

  const usualKeys = new Map(label.values.map((value) => [value, labelKey(value, label.marks)]));
  const keyOf = (cell: string): Key => usualKeys.get(cell) ?? labelKey(cell, label.marks);
  const positive = keyOf(classNames.positive);
  const negative = classNames.negative && keyOf(classNames.negative);
  // A label that was asked for and never met is a typing mistake. Only reading every row can tell.
  const asked = [selection.positive?.trim(), selection.negative?.trim()];
  const unmet = new Map(asked.flatMap((name) => (name ? [[keyOf(name), name] as const] : [])));

  const dimensions = features.length;
  const inputs = new Float64Array(sheet.rowCount * dimensions);
  const labels = new Int8Array(sheet.rowCount);
  const sourceRows = new Uint32Array(sheet.rowCount);
  const leftOut = new Uint32Array(sheet.rowCount);
  let count = 0;
  let leftOutCount = 0;
  let unlabelled = 0;
  let firstGap = label;

  for (const [block, rows] of sheet.rowNumbers.entries()) {
    const labelCells = cellsOf(label, block);
    const cells = features.map((column) => cellsOf(column, block));
    rows.forEach((row, at) => {
      const cell = labelCells[at] ?? '';
      let gap: Column | undefined = label;
      let isPositive = false;
      if (isMissing(cell)) unlabelled++;
      else {
        const key = keyOf(cell);
        if (unmet.size) unmet.delete(key);
        isPositive = key === positive;
        if (!isPositive && negative !== undefined && key !== negative) return;
        gap = features.find((_, j) => isMissingNumber(cells[j][at] ?? ''));
      }
      if (gap) {
        if (!leftOutCount) firstGap = gap;
        leftOut[leftOutCount++] = row;
        return;
      }
      if (suspects.has(row)) throw problem(fileText, (t) => t.summaryRow(row, suspects.get(row)!));
      for (let j = 0; j < dimensions; j++) inputs[count * dimensions + j] = valueOf(cells[j][at]!, features[j], row);
      labels[count] = isPositive ? 1 : -1;
      sourceRows[count++] = row;
    });
    yield (block + 1) / sheet.rowNumbers.length;
  }

  const [unknown] = unmet.values();
  if (unknown) throw problem(fileText, (t) => t.noSuchLabel(unknown, label.name, [...labelsOf(label).values()]));
  if (unlabelled > sheet.rowCount / 2 && !selection.labelColumn) throw problem(fileText, (t) => t.fewLabels(label.name));
  if (!count) throw problem(fileText, (t) => t.nothingLeft(leftOut[0], firstGap.name));
  return {
    count,
    dimensions,
    inputs: inputs.subarray(0, count * dimensions),
    labels: labels.slice(0, count),
    ...(sheet.hasHeader && { names: features.map(({ name }) => name), labelName: label.name }),
    classNames,
    sourceRows: sourceRows.slice(0, count),
    leftOut: leftOut.slice(0, leftOutCount),
  };
}

/** The points that a selection picks from a sheet. */
export const selectTable = async (sheet: Sheet, selection: Selection, watch?: Watch): Promise<Table> =>
  inSlices(select(sheet, selection), watch);

/** What the menus show. Columns count from 0. */
export interface Choices {
  features: number[];
  labelColumn: number;
  labels: string[];
  positive?: string;
  negative?: string;
}

function unlessRefused<Result>(find: () => Result): Result | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** What a selection comes to, with the default in place of any column that cannot be found. It reads no rows. */
export function describeChoices(sheet: Sheet, selection: Selection): Choices {
  const labelColumn = unlessRefused(() => findLabelColumn(sheet, selection.labelColumn)) ?? findLabelColumn(sheet);
  const listed = unlessRefused(() => listedFeatures(sheet, selection.features ?? ''));
  const column = sheet.columns[labelColumn];
  return {
    features: listed?.length ? listed : defaultFeatures(sheet, labelColumn),
    labelColumn,
    labels: [...labelsOf(column).values()].slice(0, MOST_LABELS),
    ...chooseClasses(column, selection),
  };
}

import type { Dataset } from '../core/dataset.ts';

export const LIMITS = {
  rows: 1_000_000,
  features: 256,
  bytes: 64 * 2 ** 20,
  /** Beyond this size, a product of two values could overflow. */
  magnitude: 1e30,
} as const;

/** Labelled points in their source's own units, before scaling and lifting. */
export interface Table extends Dataset {
  /** The features' names, if the source has any. */
  readonly names?: readonly string[];
  readonly labelName?: string;
  /** The source's own names for the classes. `negative` is absent where that class is "all the others". */
  readonly classNames?: { readonly positive: string; readonly negative?: string };
  /** For a file, the row that each point came from, numbered as a spreadsheet would; 0 for a point added since. */
  readonly sourceRows?: Uint32Array;
  /** The file's rows that were left out for a missing value, numbered the same way. */
  readonly leftOut?: Uint32Array;
}

/** What a reader calls a point: its row in the file, or its place in the list. Added points count on from the last row. */
export function pointNumber({ sourceRows }: Table, row: number): number {
  let known = sourceRows ? row : -1;
  while (known >= 0 && !sourceRows![known]) known--;
  return (sourceRows?.[known] ?? 0) + row - known;
}

/** Which of a file's columns and labels to use. Columns go by name or by 1-based number. */
export interface Selection {
  /** The number of a CSV file's row of headings, or `none`. By default the file shows which. */
  header?: string;
  /** The columns to learn from, by name or 1-based number, comma-separated. By default, the numeric ones besides the label. */
  features?: string;
  /** The column that holds the class, by name or 1-based number. By default, the last. */
  labelColumn?: string;
  /** The label of the positive class. With two labels the default is the larger, or the later in the alphabet. */
  positive?: string;
  /** The label of the negative class. By default, all the others. */
  negative?: string;
}

import { pointAt, type Dataset } from '../core/dataset.ts';
import { seeded } from '../core/random.ts';
import type { Work } from '../core/slices.ts';
import { dataText } from '../text/en/data.ts';
import { problem } from '../text/problem.ts';
import { LIMITS, type Table } from './table.ts';

export type Lift = 'none' | 'product' | 'squares' | 'radius';

/** The learner sees (x − mean) / deviation. */
export interface Scaling {
  readonly mean: readonly number[];
  readonly deviation: readonly number[];
}

/** How a point in the source's units becomes one that the learner sees. */
export interface Transform {
  readonly scaling?: Scaling;
  readonly lift: Lift;
}

export interface Prepared extends Transform {
  readonly table: Table;
  /** The table's rows as the learner sees them. */
  readonly points: Dataset;
  /** 1 for each row that is kept for testing. */
  readonly held: Uint8Array;
  readonly trainRows: Uint32Array;
}

/** Values handled between two chances to yield. */
const BATCH = 2 ** 16;

export const liftedSize = (features: number, lift: Lift): number =>
  features + (lift === 'none' ? 0 : lift === 'squares' ? features : 1);

/** Writes the point that the learner sees for `values` at `out[at]`. */
export function transformInto({ scaling, lift }: Transform, values: ArrayLike<number>, out: Float64Array, at: number): void {
  const features = values.length;
  let product = 1;
  let squaredLength = 0;
  for (let j = 0; j < features; j++) {
    const x = scaling ? (values[j] - scaling.mean[j]) / scaling.deviation[j] : values[j];
    if (!(Math.abs(x) <= LIMITS.magnitude)) throw problem(dataText, (t) => t.scaleOverflows);
    out[at + j] = x;
    product *= x;
    squaredLength += x * x;
    if (lift === 'squares') out[at + features + j] = x * x;
  }
  if (lift === 'radius') out[at + features] = squaredLength;
  if (lift === 'product') {
    if (!(Math.abs(product) <= LIMITS.magnitude ** 2)) throw problem(dataText, (t) => t.liftOverflows);
    out[at + features] = product;
  }
}

export function transformed(transform: Transform, values: ArrayLike<number>): Float64Array {
  const point = new Float64Array(liftedSize(values.length, transform.lift));
  transformInto(transform, values, point, 0);
  return point;
}

export function rowsNotHeld(held: Uint8Array): Uint32Array {
  const rows = new Uint32Array(held.length);
  let count = 0;
  for (let row = 0; row < held.length; row++) if (!held[row]) rows[count++] = row;
  return rows.subarray(0, count);
}

/** Holds out the same share of each class, but never the last of one. */
function* holdOut({ labels, count }: Table, share: number, seed: string): Work<Uint8Array> {
  const held = new Uint8Array(count);
  const total = Math.round(count * share);
  if (!total) return held;
  const positives = labels.reduce((sum, label) => sum + +(label > 0), 0);
  const heldPositives = Math.round((total * positives) / count);
  const unseen = [count - positives, positives];
  const wanted = [total - heldPositives, heldPositives].map((share, side) => Math.min(share, unseen[side] - 1));
  const random = seeded(seed, 'holdout');
  for (let row = 0; row < count; row++) {
    const side = +(labels[row] > 0);
    if (random() * unseen[side]-- < wanted[side]) {
      held[row] = 1;
      wanted[side]--;
    }
    if (row % BATCH === 0) yield 0;
  }
  return held;
}

function* fitScaling({ inputs, dimensions }: Table, rows: Uint32Array): Work<Scaling> {
  // Welford's running sums stay accurate far from zero, and exact for a constant column.
  const mean = new Float64Array(dimensions);
  const squares = new Float64Array(dimensions);
  const batch = Math.ceil(BATCH / dimensions);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < dimensions; j++) {
      const value = inputs[rows[i] * dimensions + j];
      const change = value - mean[j];
      mean[j] += change / (i + 1);
      squares[j] += change * (value - mean[j]);
    }
    if (i % batch === 0) yield i / rows.length / 2;
  }
  return { mean: [...mean], deviation: [...squares].map((sum) => Math.sqrt(sum / rows.length) || 1) };
}

export interface Preparation {
  scale: 'none' | 'standard';
  holdout: number;
  lift: Lift;
  seed: string;
}

/** Holds out, scales by the training points alone, then lifts. A saved model brings its own scaling and hold-out. */
export function* prepare(
  table: Table,
  { scale, holdout, lift, seed }: Preparation,
  given?: Scaling,
  held?: Uint8Array,
): Work<Prepared> {
  held ??= yield* holdOut(table, holdout, seed);
  const trainRows = rowsNotHeld(held);
  const scaling = scale === 'standard' ? (given ?? (yield* fitScaling(table, trainRows))) : undefined;
  const { count, labels } = table;
  const dimensions = liftedSize(table.dimensions, lift);
  let { inputs } = table;
  if (scaling || lift !== 'none') {
    const transform = { scaling, lift };
    const batch = Math.ceil(BATCH / dimensions);
    inputs = new Float64Array(count * dimensions);
    for (let row = 0; row < count; row++) {
      transformInto(transform, pointAt(table, row), inputs, row * dimensions);
      if (row % batch === 0) yield (1 + row / count) / 2;
    }
  }
  return { table, points: { count, dimensions, inputs, labels }, scaling, lift, held, trainRows };
}

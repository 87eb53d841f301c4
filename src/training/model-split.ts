import type { Prepared } from '../data/prepare.ts';
import type { Table } from '../data/table.ts';
import { modelText } from '../text/en/model.ts';
import { problem } from '../text/problem.ts';

/** Which points a model never learned from. `rows` count from 1, in the table that has this `checksum`. */
export interface SavedSplit {
  share: number;
  checksum: number;
  rows: number[];
}

/** FNV-1a, a 32-bit word at a time, with a shift so that high bits count too. */
function checksumOf({ inputs, labels }: Table): number {
  const value = new Float64Array(1);
  const words = new Uint32Array(value.buffer);
  const mixed = (sum: number, word: number) => Math.imul(sum ^ (sum >>> 15) ^ word, 16777619);
  let sum = labels.reduce(mixed, 2166136261);
  for (let at = 0; at < inputs.length; at++) {
    // Exported CSV writes −0 as 0.
    value[0] = inputs[at] + 0;
    sum = mixed(mixed(sum, words[0]), words[1]);
  }
  return sum >>> 0;
}

export function splitOf({ table, held }: Prepared, share: number): SavedSplit | null {
  const rows: number[] = [];
  held.forEach((isHeld, row) => isHeld && rows.push(row + 1));
  return rows.length ? { share, checksum: checksumOf(table), rows } : null;
}

/** Of any other table, the model may have learned from any point, so none can test it. A race keeps the points that it has held. */
export function splitFor(table: Table, saved: SavedSplit | null, inRace?: Uint8Array): { holdout: number; held: Uint8Array } {
  const { share = 0, rows = [] } = saved?.checksum === checksumOf(table) ? saved : {};
  const held = new Uint8Array(table.count);
  for (const row of rows) held[row - 1] = 1;
  if (inRace?.some((isHeld, row) => isHeld > held[row])) throw problem(modelText, (t) => t.otherSplit);
  return { holdout: share, held: inRace ?? held };
}

import type { Dataset } from './dataset.ts';
import { predictedClass } from './dialect.ts';
import type { Job, Learner, Memory } from './learner.ts';
import { exactScore, scoreLinear, tieRange, weightedSum } from './linear.ts';

/** How the held-out points fare. A tie that counts as a mistake is a false prediction. */
export interface Confusion {
  truePositive: number;
  falseNegative: number;
  falsePositive: number;
  trueNegative: number;
}

export interface Evaluation {
  /** The mean over the training points. */
  readonly loss: number;
  readonly misclassified: number;
  readonly testMisclassified: number;
  readonly confusion: Readonly<Confusion>;
}

/** Where `evaluate` writes a 1 for each point that is wrong, and each point's score if it had to list them. */
export interface Verdicts {
  readonly wrong: Uint8Array;
  scores?: Float64Array;
}

export const verdictsFor = (count: number): Verdicts => ({ wrong: new Uint8Array(count) });

export function scoreAll(learner: Learner, memory: Memory, job: Job, verdicts: Verdicts): Float64Array {
  learner.score(memory, job, job.data.inputs, (verdicts.scores ??= new Float64Array(job.data.count)));
  return verdicts.scores;
}

/** Points are judged this many at a time, so that their margins stay in the processor's cache. */
const margins = new Float64Array(2048);

/**
 * The usual case, a plane in 3D, with few enough values in play to keep them all in registers. Returns how many of the
 * rows are wrong, or −1 if one is held out or within `range` of a tie.
 */
function judgeByPlane(
  weights: Memory,
  { inputs, labels }: Dataset,
  held: Uint8Array,
  wrong: Uint8Array,
  from: number,
  to: number,
  range: number,
): number {
  const w0 = weights[0];
  const w1 = weights[1];
  const w2 = weights[2];
  const bias = weights[3];
  const block = margins;
  let misclassified = 0;
  for (let row = from, at = 3 * from; row < to; row++, at += 3) {
    const margin = labels[row] * (w0 * inputs[at] + w1 * inputs[at + 1] + w2 * inputs[at + 2] + bias);
    if (held[row] || Math.abs(margin) <= range) return -1;
    block[row - from] = margin;
    misclassified += wrong[row] = +(margin < 0);
  }
  return misclassified;
}

export function evaluate(learner: Learner, memory: Memory, job: Job, held: Uint8Array, verdicts: Verdicts): Evaluation {
  const { inputs, labels, count, dimensions } = job.data;
  const { tie } = job.options;
  const { wrong } = verdicts;
  // This runs in every frame and after every epoch. For a linear learner, storing the scores would cost more than finding them.
  const scores = learner.score === scoreLinear ? undefined : scoreAll(learner, memory, job, verdicts);
  const range = scores ? 0 : tieRange(memory, job, 0);
  const isPlane = !scores && dimensions === 3;

  const confusion = { truePositive: 0, falseNegative: 0, falsePositive: 0, trueNegative: 0 };
  let loss = 0;
  let misclassified = 0;
  let trained = 0;
  for (let from = 0; from < count; from += margins.length) {
    const to = Math.min(count, from + margins.length);
    const found = isPlane ? judgeByPlane(memory, job.data, held, wrong, from, to, range) : -1;
    let kept = found < 0 ? 0 : to - from;
    misclassified += Math.max(0, found);
    for (let row = from + kept, at = row * dimensions; row < to; row++, at += dimensions) {
      const score = scores ? scores[row] : weightedSum(memory, inputs, at, dimensions);
      let margin = labels[row] * score;
      let isWrong = +(margin < 0);
      if (Math.abs(score) <= range && (scores || !exactScore(score, memory, job, inputs, at))) {
        margin = 0;
        isWrong = +(predictedClass(0, tie) !== labels[row]);
      }
      wrong[row] = isWrong;
      if (!held[row]) {
        margins[kept++] = margin;
        misclassified += isWrong;
      } else if (labels[row] > 0) confusion[isWrong ? 'falseNegative' : 'truePositive']++;
      else confusion[isWrong ? 'falsePositive' : 'trueNegative']++;
    }
    loss += learner.loss.total(margins.subarray(0, kept));
    trained += kept;
  }
  const testMisclassified = confusion.falseNegative + confusion.falsePositive;
  return { loss: trained && loss / trained, misclassified, testMisclassified, confusion };
}

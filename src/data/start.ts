import { predictedClass } from '../core/dialect.ts';
import type { Job } from '../core/learner.ts';
import { exactScore, weightedSum } from '../core/linear.ts';
import { between, rounded, seeded } from '../core/random.ts';

const WRONG_SHARE = 0.3;
/** On a gate, which is hardest to suit, about one start in nine does, so this many all but never run out. */
const TRIES = 100;
/** Up to this many rows are all checked. More are sampled, against a share that allows for the sampling error. */
const SAMPLE = 4096;
const SAMPLED_WRONG_SHARE = 0.34;
/** With weights within ±1, a gate's point that scores more than this is over 0.1 from the boundary, which clears its ring. */
const CLEAR_SCORE = 0.145;

function suitsPreset(weights: Float64Array, job: Job, seed: string, mustDivide: boolean): boolean {
  const { data, order, options } = job;
  const sampled = order.length > SAMPLE;
  const size = Math.min(order.length, SAMPLE);
  const random = seeded(seed, 'start-sample');
  let wrong = 0;
  let positive = 0;
  for (let i = 0; i < size; i++) {
    const row = order[sampled ? Math.floor(random() * order.length) : i];
    const at = row * data.dimensions;
    const score = exactScore(weightedSum(weights, data.inputs, at, data.dimensions), weights, job, data.inputs, at);
    // Only a gate has four points. Without a bias its first, the origin, is on every boundary.
    if (data.count === 4 && Math.abs(score) < CLEAR_SCORE && (row || options.biasMode !== 'none')) return false;
    if (predictedClass(score, options.tie) !== data.labels[row]) wrong++;
    if (score > 0) positive++;
  }
  const divides = positive > 0 && positive < size;
  return wrong >= size * (sampled ? SAMPLED_WRONG_SHARE : WRONG_SHARE) && (divides || !mustDivide);
}

/**
 * The weights and then the bias, each uniform in −1..1. On a preset at least 30% of the points start wrong and, where
 * it can, the boundary starts among them, so that the first picture shows it. It touches none of a gate's points.
 */
export function randomStart(job: Job, seed: string, isPreset: boolean): Float64Array {
  const { dimensions } = job.data;
  const random = seeded(seed, 'starting-weights');
  const weights = new Float64Array(dimensions + 1);
  for (let tries = 0; tries < 2 * TRIES; tries++) {
    for (let j = 0; j <= dimensions; j++) weights[j] = rounded(between(random, -1, 1));
    if (job.options.biasMode === 'none') weights[dimensions] = 0;
    if (!isPreset || suitsPreset(weights, job, seed, tries < TRIES)) break;
  }
  return weights;
}

import { predictedClass } from '../dialect.ts';
import type { Job, Layer, Learner, Memory } from '../learner.ts';
import { between, rounded } from '../random.ts';
import { activate, ACTIVATIONS, slope } from './activations.ts';
import { logisticLoss } from './losses.ts';

/** A network's shape, and scratch space for one example. Memory holds each layer's weights and then its biases. */
interface Pass {
  /** The inputs, each hidden layer, and the one output. */
  readonly sizes: Int32Array;
  readonly activation: number;
  /** Every value on the way forward, laid out like `sizes`. */
  readonly values: Float64Array;
  /** For each unit, how far to move its bias; its weights move by that times their inputs. */
  readonly steps: Float64Array;
}

/** Making one takes as long as learning from several examples. */
const passes = new WeakMap<Job, Pass>();

function passFor(job: Job): Pass {
  let pass = passes.get(job);
  if (!pass) {
    const { data, options } = job;
    const sizes = Int32Array.of(data.dimensions, ...options.hiddenLayers, 1);
    const values = new Float64Array(sizes.reduce((sum, size) => sum + size));
    passes.set(job, (pass = { sizes, activation: ACTIVATIONS[options.activation], values, steps: values.slice() }));
  }
  return pass;
}

// In a small network, starting a loop costs more than its sums do. So the output is summed as the last hidden layer is
// found, and the two inputs of a plane take no loop.

/** The score of the point that starts at `points[at]`. */
function forward(memory: Memory, { sizes, activation, values }: Pass, points: Float64Array, at: number): number {
  const lastHidden = sizes.length - 2;
  const outputWeights = memory.length - 1 - sizes[lastHidden];
  let score = memory[memory.length - 1];
  let inputs = sizes[0];
  for (let j = 0; j < inputs; j++) values[j] = points[at + j];
  for (let layer = 1, from = 0, weight = 0; layer <= lastHidden; layer++) {
    const units = sizes[layer];
    const to = from + inputs;
    const biases = weight + units * inputs;
    for (let unit = 0; unit < units; unit++) {
      let sum = memory[biases + unit] + memory[weight++] * values[from];
      if (inputs === 2) sum += memory[weight++] * values[from + 1];
      else for (let j = from + 1; j < to; j++) sum += memory[weight++] * values[j];
      const value = (values[to + unit] = activate(activation, sum));
      if (layer === lastHidden) score += memory[outputWeights + unit] * value;
    }
    from = to;
    weight += units;
    inputs = units;
  }
  return score;
}

/** Backpropagation: hands the output's step back through the layers, moving each weight once it has been used. */
function backward(memory: Memory, { sizes, activation, values, steps }: Pass, outputStep: number): void {
  let layer = sizes.length - 2;
  let to = values.length - 1;
  let end = memory.length - 1;
  memory[end] += outputStep;
  for (let left = sizes[layer]; left > 0; left--) {
    const value = values[--to];
    const weight = memory[--end];
    steps[to] = weight * outputStep * slope(activation, value);
    memory[end] = weight + outputStep * value;
  }
  for (; layer > 0; layer--) {
    const units = sizes[layer];
    const inputs = sizes[layer - 1];
    const from = to - inputs;
    const biases = end - units;
    end = biases - units * inputs;
    for (let j = 0; layer > 1 && j < inputs; j++) {
      let handedBack = 0;
      for (let unit = 0; unit < units; unit++) handedBack += memory[end + unit * inputs + j] * steps[to + unit];
      steps[from + j] = handedBack * slope(activation, values[from + j]);
    }
    for (let unit = 0, weight = end; unit < units; unit++) {
      const step = steps[to + unit];
      memory[biases + unit] += step;
      memory[weight++] += step * values[from];
      if (inputs === 2) memory[weight++] += step * values[from + 1];
      else for (let j = from + 1; j < to; j++) memory[weight++] += step * values[j];
    }
    to = from;
  }
}

function layers(memory: Memory, job: Job): Layer[] {
  const { sizes } = passFor(job);
  let at = 0;
  const take = (length: number) => memory.subarray(at, (at += length));
  return Array.from(sizes.subarray(1), (units, i) => ({
    inputs: sizes[i],
    units,
    weights: take(units * sizes[i]),
    biases: take(units),
  }));
}

/** Hidden layers and one linear output, trained on the logistic loss, an example at a time. */
export const network: Learner = {
  kind: 'network',
  loss: logisticLoss,
  hyperparameters: () => ['learningRate', 'hiddenLayers', 'activation'],
  defaults: { learningRate: 0.03 },
  stopsWhen: 'separated',
  layers,

  start(job, _weights, random) {
    const { sizes } = passFor(job);
    const memory = new Float64Array(sizes.subarray(1).reduce((sum, units, i) => sum + units * (sizes[i] + 1), 0));
    if (!random) return memory;
    for (const { inputs, weights, biases } of layers(memory, job)) {
      // A variance of 1 / inputs keeps every layer's sums about as large as its inputs.
      const limit = Math.sqrt(3 / inputs);
      for (const part of [weights, biases]) part.set(part.map(() => rounded(between(random, -limit, limit))));
    }
    return memory;
  },

  learn(memory, job, rows, tally) {
    const { inputs, labels, dimensions } = job.data;
    const { learningRate } = job.options;
    const pass = passFor(job);
    let updates = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const y = labels[row];
      const pull = logisticLoss.pull(y * forward(memory, pass, inputs, row * dimensions));
      if (!pull) continue;
      backward(memory, pass, learningRate * pull * y);
      tally[row]++;
      updates++;
    }
    return updates;
  },

  endEpoch(memory, job) {
    const { inputs, labels, dimensions } = job.data;
    const pass = passFor(job);
    return job.order.every(
      (row) => predictedClass(forward(memory, pass, inputs, row * dimensions), job.options.tie) === labels[row],
    );
  },

  score(memory, job, points, scores) {
    const { dimensions } = job.data;
    const pass = passFor(job);
    for (let row = 0, at = 0; at < points.length; row++, at += dimensions) scores[row] = forward(memory, pass, points, at);
  },

  activations(memory, job, x) {
    const pass = passFor(job);
    pass.values[pass.values.length - 1] = forward(memory, pass, Float64Array.from(x), 0);
    let at = job.data.dimensions;
    return Array.from(pass.sizes.subarray(1), (units) => pass.values.slice(at, (at += units)));
  },
};

import { expect } from 'chai';
import fc from 'fast-check';
import { pointAt, rowsUpTo } from '../../src/core/dataset.ts';
import { measure } from '../../src/core/geometry/index.ts';
import { perceptron } from '../../src/core/learners/perceptron.ts';
import { seeded, shuffle } from '../../src/core/random.ts';
import { finish } from '../../src/core/slices.ts';
import { generate, PRESETS } from '../../src/data/presets.ts';
import { randomStart } from '../../src/data/start.ts';
import { datasetOf, jobOf, rowsOf } from '../support/jobs.js';

const SEEDS = Array.from({ length: 200 }, (_, i) => String(i + 1));
const SEPARABLE = ['blobs', 'grid', 'slabs'];
const INSEPARABLE = ['overlap', 'xor', 'shells', 'moons', 'spiral'];

const make = (name, shape) => finish(generate(name, { dimensions: 3, seed: '1', ...shape }));
const geometryOf = (data, rows = rowsUpTo(data.count)) => finish(measure(data, rows, { mode: 'learned', value: 0 }));
const pointsOf = (data) => Array.from(data.labels, (_, row) => [...pointAt(data, row)]);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const dot = (a, b) => b.reduce((sum, value, j) => sum + value * a[j], 0);
const degreesBetween = (a, b) => (Math.acos(Math.min(1, dot(a, b) / Math.hypot(...a) / Math.hypot(...b))) * 180) / Math.PI;

function wrongShare(weights, data) {
  const wrong = pointsOf(data).filter((x, row) => data.labels[row] * dot(weights, [...x, 1]) < 1e-9);
  return wrong.length / data.count;
}

/** The perceptron's run on blobs, as the updates and the normal after each epoch. */
function runOnBlobs({ seed = '1', zeros, ...shape }) {
  const job = jobOf(make('blobs', { seed, ...shape }), { learningRate: PRESETS.blobs.learningRate });
  const weights = randomStart(job, seed, true);
  if (zeros) weights.fill(0);
  const normals = [weights.slice(0, -1)];
  const tally = new Uint32Array(job.data.count);
  while (perceptron.learn(weights, job, job.order, tally)) normals.push(weights.slice(0, -1));
  return { epochs: normals.length, normals, updates: tally.reduce((sum, count) => sum + count) };
}

const anyShape = fc.record({
  seed: fc.string(),
  dimensions: fc.constantFrom(2, 3),
  count: fc.oneof(fc.integer({ min: 8, max: 20 }), fc.integer({ min: 8, max: 1200 })),
  gap: fc.oneof(
    fc.constantFrom(0.02, 2),
    fc.integer({ min: 20, max: 2000 }).map((n) => n / 1000),
  ),
});

describe('presets', () => {
  for (const dimensions of [3, 2]) {
    describe(`in ${dimensions}D, over 200 seeds`, () => {
      for (const name of SEPARABLE) {
        it(`${name} has an empty band as wide as its gap`, () => {
          const { gap } = PRESETS[name];
          for (const seed of SEEDS) {
            expect(2 * geometryOf(make(name, { dimensions, seed })).margin, seed).within(gap - 1e-9, gap + 0.025);
          }
        });
      }

      for (const name of INSEPARABLE.filter((name) => dimensions === 2 || !PRESETS[name].flat)) {
        it(`${name} is not separable, even with half held out`, () => {
          for (const seed of SEEDS) {
            const data = make(name, { dimensions, seed });
            const half = shuffle(rowsUpTo(data.count), seeded(seed, 'half')).slice(0, data.count / 2);
            expect(geometryOf(data, half).separable, seed).equal(false);
          }
        });
      }

      it('xor splits on the product of its features, and shells on the squared radius', () => {
        for (const seed of SEEDS) {
          const xor = make('xor', { dimensions, seed });
          const parities = pointsOf(xor).map((x) => Math.sign(x.reduce((product, value) => -product * value, -1)));
          expect(parities.join(), seed).equal(xor.labels.join());
          const shells = make('shells', { dimensions, seed });
          expect(
            pointsOf(shells)
              .map((x) => Math.sign(2 - dot(x, x)))
              .join(),
            seed,
          ).equal(shells.labels.join());
        }
      });

      it('blobs converges in 10 to 40 epochs, on the default seed and at the median', () => {
        const epochs = SEEDS.map((seed) => runOnBlobs({ dimensions, seed }).epochs);
        expect(epochs[0]).within(10, 40);
        expect(median(epochs)).within(10, 40);
      });

      it('blobs turns its plane a long way, over several epochs, on the default seed', () => {
        const { normals } = runOnBlobs({ dimensions });
        const turns = normals.slice(1).map((normal, i) => degreesBetween(normal, normals[i]));
        expect(degreesBetween(normals[0], normals.at(-1))).above(60);
        expect(Math.max(...turns)).below(45);
        expect(turns.filter((turn) => turn > 2).length).least(6);
      });

      it('a narrower gap typically takes more updates', () => {
        for (const zeros of [true, false]) {
          const [narrow, wide] = [0.05, PRESETS.blobs.gap].map((gap) =>
            median(SEEDS.map((seed) => runOnBlobs({ dimensions, seed, gap, zeros }).updates)),
          );
          expect(narrow).above(wide);
        }
      });
    });
  }

  for (const name of [...SEPARABLE, ...INSEPARABLE]) {
    it(`${name} keeps its promise at any count and gap`, () => {
      const property = fc.property(anyShape, (shape) => {
        const data = make(name, shape);
        expect([data.count, data.dimensions]).eql([shape.count, PRESETS[name].flat ? 2 : shape.dimensions]);
        expect(data.inputs.every((value) => Math.abs(value) < 2.9 && value === Number(value.toFixed(3)))).equal(true);
        expect([...data.labels.subarray(0, 6)]).include.members([1, -1]);
        const { separable, margin } = geometryOf(data);
        expect(separable).equal(SEPARABLE.includes(name));
        // A coarse lattice may leave room for a wider band at another tilt.
        if (separable) expect(2 * margin).within(shape.gap - 1e-9, name === 'grid' ? Infinity : shape.gap + 0.035);
      });
      fc.assert(property, { seed: 1, numRuns: 200 });
    });
  }

  it('shows each separating plane obliquely from the opening view', () => {
    for (const name of SEPARABLE)
      expect(degreesBetween(geometryOf(make(name)).band.normal, [0.47, -0.81, 0.34]), name).within(65, 75);
  });

  it('has the counts that the lessons state', () => {
    expect(['blobs', 'grid', 'slabs', 'overlap', 'xor', 'shells'].map((name) => make(name).count)).eql([
      160, 125, 180, 160, 144, 220,
    ]);
  });

  it('gives each gate its truth table, whatever the shape', () => {
    const gates = {
      and: (a, b) => a && b,
      or: (a, b) => a || b,
      nand: (a, b) => !(a && b),
      nor: (a, b) => !(a || b),
      xor: (a, b) => a !== b,
    };
    for (const [name, gate] of Object.entries(gates)) {
      const table = rowsOf('0 0; 0 1; 1 0; 1 1').map(([a, b]) => [a, b, Number(gate(a, b))]);
      expect(make(`gate-${name}`, { count: 50, seed: name })).eql(datasetOf(table));
    }
  });

  it('yields often on many points', () => {
    for (const name of ['blobs', 'grid'])
      expect([...generate(name, { dimensions: 3, count: 50_000, seed: '1' })].length).above(20);
  });

  it('never changes what a seed gives', () => {
    const fingerprint = ({ inputs }) => inputs.reduce((hash, value) => (hash * 31 + Math.round(value * 1000)) | 0, 0);
    const prints = [...SEPARABLE, ...INSEPARABLE].flatMap((name) =>
      [3, 2].map((dimensions) => fingerprint(make(name, { dimensions }))),
    );
    expect(prints).eql([
      1532032436, 1567230340, 219142456, -826307614, 1769444998, -284069098, 884235336, 366141938, 435601734, -317101556,
      1965952720, -1774537550, -1490030516, -1490030516, 1591870130, 1591870130,
    ]);
    expect([...make('blobs').inputs.subarray(0, 6)]).eql([0.43, 0.23, 0.41, -0.27, 0, 0.05]);
    expect([...randomStart(jobOf(make('blobs')), '1', true)]).eql([-0.99, -0.29, -0.15, -0.23]);
  });
});

describe('a random start', () => {
  it('has two decimals, within ±1, and at least 30% wrong', () => {
    for (const name of Object.keys(PRESETS)) {
      for (const seed of SEEDS) {
        const data = make(name, { seed });
        const weights = randomStart(jobOf(data), seed, true);
        expect(weights.length).equal(data.dimensions + 1);
        expect(weights.every((weight) => Math.abs(weight) <= 1 && weight === Number(weight.toFixed(2)))).equal(true);
        expect(wrongShare(weights, data), `${name} ${seed}`).least(0.3);
      }
    }
  });

  it('has points on both sides of its boundary', () => {
    for (const name of Object.keys(PRESETS)) {
      for (const seed of SEEDS.slice(0, 40)) {
        const data = make(name, { seed });
        const allPositive = { ...data, labels: data.labels.map(() => 1) };
        const share = wrongShare(randomStart(jobOf(data), seed, true), allPositive);
        expect(share, `${name} ${seed}`).above(0).and.below(1);
      }
    }
  });

  it('keeps its boundary over 0.1 from a gate’s points, but for the origin where there is no bias', () => {
    for (const name of Object.keys(PRESETS).filter((name) => PRESETS[name].gate)) {
      const data = make(name);
      for (const biasMode of ['learned', 'none']) {
        const points = pointsOf(data).slice(biasMode === 'none' ? 1 : 0);
        for (const seed of SEEDS) {
          const [w0, w1, bias] = randomStart(jobOf(data, { biasMode, tie: 'negative' }), seed, true);
          const nearest = Math.min(...points.map((x) => Math.abs(dot([w0, w1], x) + bias))) / Math.hypot(w0, w1);
          expect(nearest, `${name} ${biasMode} ${seed}`).above(0.1);
        }
      }
    }
  });

  it('is at least 30% wrong where it only samples the points', () => {
    const data = make('blobs', { count: 10_000 });
    for (const seed of SEEDS.slice(0, 40)) expect(wrongShare(randomStart(jobOf(data), seed, true), data)).least(0.3);
  });

  it('is redrawn only when asked', () => {
    const data = make('blobs');
    expect(Math.min(...SEEDS.map((seed) => wrongShare(randomStart(jobOf(data), seed, false), data)))).below(0.3);
  });

  it('has no bias under bias-mode none, and gives up where nothing can be wrong', () => {
    const job = jobOf(datasetOf([[0, 0, 0]]), { biasMode: 'none', tie: 'negative' });
    expect(randomStart(job, '1', true)[2]).equal(0);
  });
});

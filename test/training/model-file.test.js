import { expect } from 'chai';
import fc from 'fast-check';
import { pointAt } from '../../src/core/dataset.ts';
import { LEARNERS } from '../../src/core/learners/index.ts';
import '../../src/elements/perceptron-trainer/perceptron-trainer.ts';
import { modelTextIn, readModel, writeModel } from '../../src/training/model-file.ts';
import { mount } from '../support/page.js';

const trainerWith = async (attributes) => (await mount(`<perceptron-trainer ${attributes}></perceptron-trainer>`)).firstChild;
const runOf = (trainer) => trainer.snapshot.current.run;
const saved = (trainer) => writeModel(runOf(trainer), trainer.snapshot.current.settings);
const fixture = async (kind) => (await fetch(`/test/fixtures/models/${kind}-v1.json`)).text();
const csv = (text) => `src="data:text/csv,${encodeURIComponent(text)}"`;

/** The message that refuses the model, or "". */
async function load(trainer, json) {
  try {
    await trainer.send(readModel(json));
  } catch (error) {
    return error.message;
  }
  await trainer.ready;
  return trainer.state.message;
}

const sum = (terms) => terms.reduce((total, term) => total + term, 0);
const dot = (a, b) => sum(a.map((value, j) => value * b[j]));

/** The recipe in docs/files.md, with none of the kit's code. */
function predict({ scaling, lift, weights, bias, points, layers, hyperparameters: h }, values) {
  let x = values.map((value, j) => (scaling ? (value - scaling.mean[j]) / scaling.deviation[j] : value));
  x = x.concat({ none: [], product: x.reduce((a, b) => a * b), squares: x.map((v) => v * v), radius: dot(x, x) }[lift]);
  if (weights) return dot(weights, x) + bias;
  const kernel = (a) =>
    h.kernel === 'rbf'
      ? Math.exp(-h.kernelGamma * sum(a.map((v, j) => (v - x[j]) ** 2)))
      : (h.kernelGamma * dot(a, x) + 1) ** h.degree;
  if (points) return sum(points.map((point) => point.alpha * point.y * kernel(point.x))) + bias;
  const activate = { tanh: Math.tanh, relu: (z) => Math.max(0, z), sigmoid: (z) => 1 / (1 + Math.exp(-z)) }[h.activation];
  for (const layer of layers) {
    x = layer.weights.map((unit, i) => dot(unit, x) + layer.biases[i]);
    if (layer !== layers.at(-1)) x = x.map(activate);
  }
  return x[0];
}

function expectScores(trainer, json) {
  const { scores, data } = runOf(trainer);
  scores.forEach((score, row) =>
    expect(score).to.be.closeTo(predict(JSON.parse(json), [...pointAt(data.table, row)]), 1e-9 * (1 + Math.abs(score))),
  );
}

describe('a loaded model', () => {
  const source = csv(Array.from({ length: 40 }, (_, at) => `${at / 4},${(at * 7) % 11},${at % 3 ? 'a' : 'b'}`).join('\n'));
  const heldIn = (trainer) => [...runOf(trainer).data.held];

  it('is tested on the points that it never saw, whatever the seed or edits since', async () => {
    const trainer = await trainerWith(`${source} holdout="0.25"`);
    await trainer.send({ type: 'remove-point', row: 1 });
    await trainer.train(3);
    const [json, held, { testMisclassified }] = [saved(trainer), heldIn(trainer), trainer.state];
    await trainer.send({ type: 'regenerate' });
    await trainer.ready;
    expect(heldIn(trainer)).not.to.eql(held);
    expect(await load(trainer, json)).to.equal('');
    expect([heldIn(trainer), trainer.state.testMisclassified]).to.eql([held, testMisclassified]);
  });

  it('is tested on no point that it may have learned from', async () => {
    const [whole, split, other] = [
      await trainerWith(source),
      ...(await Promise.all([1, 2].map(() => trainerWith(`${source} holdout="0.25"`)))),
    ];
    await other.send({ type: 'set-point', row: 0, values: [-0.5, 0] });
    for (const [from, to] of [
      [split, other],
      [whole, split],
    ]) {
      expect(to.state.testCount).to.equal(10);
      expect(await load(to, saved(from))).to.equal('');
      expect([to.state.testCount, to.snapshot.isHoldoutOff]).to.eql([0, true]);
    }
    await split.train(1);
    await split.send({ type: 'configure', settings: { learningRate: 0.5 } });
    expect(split.state).to.include({ epoch: 1, testCount: 0 });
    await split.send({ type: 'regenerate' });
    await split.ready;
    expect(split.state.testCount).to.equal(10);
  });

  it('joins a race only if it never saw the race’s test points', async () => {
    const json = saved(await trainerWith(`${source} holdout="0.25"`));
    for (const [seed, message] of [
      [9, 'leads the race'],
      [1, ''],
    ]) {
      const page = await mount(
        `<perceptron-trainer id="lead${seed}" ${source} holdout="0.25" seed="${seed}"></perceptron-trainer><perceptron-trainer mirror="lead${seed}"></perceptron-trainer>`,
      );
      const [leader, mirror] = page.children;
      await mirror.ready;
      const said = await load(mirror, json);
      if (message) expect(said).to.include(message);
      else expect(said).to.equal('');
      expect(heldIn(mirror)).to.eql(heldIn(leader));
    }
  });
});

describe('model files', () => {
  for (const algorithm of Object.keys(LEARNERS)) {
    it(`give ${algorithm} the same scores after loading, and elsewhere`, async () => {
      const [from, to] = [await trainerWith(''), await trainerWith('')];
      const choices = fc.record({
        lift: fc.constantFrom('none', 'product', 'squares', 'radius'),
        scale: fc.constantFrom('none', 'standard'),
        holdout: fc.constantFrom(0, 0.25),
        convention: fc.constantFrom('sign', 'step'),
        biasMode: fc.constantFrom('learned', 'none', 'fixed'),
        kernel: fc.constantFrom('rbf', 'polynomial'),
        activation: fc.constantFrom('tanh', 'relu', 'sigmoid'),
        hiddenLayers: fc.constantFrom('3', '4 2'),
      });
      const roundTrip = async (settings, seed) => {
        const data = { preset: 'overlap', count: 24, seed };
        await from.send({ type: 'scene', settings: { ...data, ...settings, algorithm, learningRate: 0.004 } });
        await from.train(3);
        await to.send({ type: 'scene', settings: data });
        const json = saved(from);
        expect(await load(to, json)).to.equal('');
        expect([...runOf(to).scores]).to.eql([...runOf(from).scores]);
        expect(saved(to)).to.equal(json);
        expectScores(to, json);
      };
      await fc.assert(fc.asyncProperty(choices, fc.nat(99), roundTrip), { seed: 3, numRuns: 12 });
    });
  }

  for (const kind of ['linear', 'kernel', 'network']) {
    it(`of version 1 still load: ${kind}`, async () => {
      const [trainer, json] = [await trainerWith('preset="gate-xor"'), await fixture(kind)];
      expect(await load(trainer, json)).to.equal('');
      expect(runOf(trainer).learner.kind).to.equal(kind);
      expectScores(trainer, json);
    });
  }

  it('keep their own scaling on new rows', async () => {
    const from = await trainerWith(csv('a,b,kind\n1,20,x\n3,50,y\n4,10,y'));
    const to = await trainerWith(csv('A,B,kind\n100,2,X\n300,5,Y'));
    expect(await load(to, saved(from))).to.equal('');
    expectScores(to, saved(from));
  });

  it('keep their own scaling in a mirror', async () => {
    await trainerWith('id="leader" preset="gate-xor" lift="product"');
    const [mirror, json] = [await trainerWith('mirror="leader"'), await fixture('linear')];
    expect(await load(mirror, json)).to.equal('');
    expectScores(mirror, json);
  });

  it('are refused for other features or classes, and the run stays', async () => {
    const json = saved(await trainerWith(csv('a,b,kind\n1,2,x\n3,4,y')));
    for (const [attributes, cause] of [
      ['preset="blobs"', 'for 2 features, but this data has 3'],
      [csv('b,a,kind\n1,2,x\n3,4,y'), 'feature 1 is “a”, but here it is “b”'],
      [`${csv('a,b,kind\n1,2,x\n3,4,y')} positive="x"`, 'for “y” against “x”, but this data has “x” against “y”'],
    ]) {
      const trainer = await trainerWith(attributes);
      const { weights, examples } = await trainer.train(1);
      expect(await load(trainer, json)).to.contain(cause);
      expect(trainer.state).to.deep.include({ weights, examples });
    }
    expect(await load(await trainerWith('preset="gate-and"'), await fixture('kernel'))).to.contain('point 2 is not in this data');
  });

  it('are read strictly', async () => {
    const trainer = await trainerWith('preset="gate-xor"');
    for (const kind of ['linear', 'kernel', 'network']) {
      const model = JSON.parse(await fixture(kind));
      for (const field of Object.keys(model)) {
        for (const value of [undefined, 'x', [true]])
          expect(await load(trainer, JSON.stringify({ ...model, [field]: value })), field).to.contain(`“${field}”`);
      }
    }
    const json = await fixture('linear');
    const changed = (fields) => load(trainer, JSON.stringify({ ...JSON.parse(json), ...fields }));
    expect(await changed({ version: 2 })).to.contain('version 2');
    expect(await changed({ hyperparameters: { src: 'other.csv' } })).to.contain('“src”');
    expect(await changed({ hyperparameters: {} })).to.contain('“learningRate”');
    expect(await changed({ scaling: { mean: [0, 0], deviation: [1, 0] } })).to.contain('“deviation”');
    expect(await load(trainer, json.slice(0, -9))).to.contain('cut short');
    expect(trainer.snapshot.current.settings.algorithm).to.equal('perceptron');
  });

  it('are told from JSON tables', async () => {
    const json = await fixture('kernel');
    expect(await modelTextIn(new Blob(['\uFEFF', json]))).to.equal(json);
    expect(await modelTextIn(new Blob(['[{"format": "perceptron-kit-model", "x": 1}]']))).to.equal(undefined);
  });
});

import { expect } from 'chai';
import { Perceptron } from '../../src/core/perceptron.ts';
import { control, findAll, textOf, until } from '../support/page.js';
import { checkExperiments, expectSeparated, expectStuck, firstStepOf, n, parametersOf } from './reader.js';
import { resultOf, rises, scoreOf, vector, visit, wordsOf } from './reader.js';

const INPUTS = [0, 1, 2, 3].map((row) => [row >> 1, row & 1]);
const outputsOf = (model) => INPUTS.map((x) => +(scoreOf(model, x) > 1e-12));
const targetsOf = ({ points }) => points.map(({ y }) => +(y > 0));
const wrongOf = (result) => INPUTS.filter((_, row) => outputsOf(result)[row] !== targetsOf(result)[row]).map(vector);

function stepOf(result) {
  const { x, y, z, start } = firstStepOf(result);
  expect(result.examples).to.equal(1);
  return { x: vector(x), z: n(z), said: +(z > 0), error: n(+(y > 0) - +(z > 0)), start };
}

describe('lesson 1', () => {
  const page = visit('lesson-1.html');
  const listing = () => textOf(page.$('perceptron-code'));

  checkExperiments(page, {
    async forward(set) {
      const neuron = page.$('perceptron-neuron');
      await page.click(control(neuron, 'Input x₀: 0'));
      expect(textOf(neuron)).to.include('z = 0.5').and.include('Prediction: Class 1');
      expect(page.$('#neuron').state).to.deep.include({ weights: set.weights, bias: set.bias, updates: 0 });
      const [w0, w1] = set.weights;
      return [
        `w₀ = ${w0}, w₁ = ${w1} and b = ${n(set.bias)}`,
        'inputs (1, 0)',
        `${w0}·1 + ${w1}·0 − ${-set.bias} = ${scoreOf(set, [1, 0])}`,
        `says ${outputsOf(set)[2]}, where AND wants ${targetsOf(set)[2]}`,
        `${set.misclassified} of the ${set.trainCount} points`,
      ];
    },
    bias(set) {
      expect(set).to.deep.include({ weights: [1, 1], misclassified: 0 });
      return [`b to ${n(set.bias)}`];
    },
    tilt(set) {
      expect(set.bias).to.equal(-1.5);
      expect(outputsOf({ ...set, bias: -2.5 }), 'mended by the bias alone').to.eql(targetsOf(set));
      return [`w₀ to ${set.weights[0]}`, `and ${wrongOf(set)} crosses it with a score of ${scoreOf(set, [1, 0])}`];
    },
    'too-eager'(after) {
      const { x, z, said, error, start } = stepOf(after);
      const [w0, w1] = after.weights.map((weight) => n(weight));
      return [
        `${parametersOf(start)}, and show the neuron ${x}`,
        `score is ${z}, so it says ${said} and the error is ${error}`,
        `w₀ falls to ${w0} and b falls to ${n(after.bias)}. But w₁ stays at ${w1}`,
      ];
    },
    'too-shy'(after) {
      const { x, z, said, error, start } = stepOf(after);
      return [
        `${parametersOf(start)}, and show it ${x}`,
        `score is ${z}, so it says ${said} and the error is ${error}`,
        `rise, to ${parametersOf(after)}`,
      ];
    },
    right(after) {
      const { x, z, error, start } = stepOf(after);
      expect(after).to.deep.include({ ...start, updates: 0 });
      return [parametersOf(start), `show it ${x}`, `score is ${z}, the error is ${error}`];
    },
    and(end) {
      expectSeparated(end);
      expect(rises(end.counts)).to.equal(true);
      expect(outputsOf(end)).to.eql([0, 0, 0, 1]);
      expect(firstStepOf(end).start, 'the start that the OR experiment reuses').to.eql({ weights: [-0.13, -0.89], bias: 0.44 });
      return [
        `gets ${end.counts[0]} of the ${end.trainCount} points`,
        `η = ${end.settings.learningRate}, will ${page.$('#and perceptron-action').epochs} epochs`,
        `after ${end.epoch} epochs and ${end.updates} updates, at ${parametersOf(end)}`,
      ];
    },
    or(end) {
      expectSeparated(end);
      expect(outputsOf(end)).to.eql([0, 1, 1, 1]);
      expect(firstStepOf(end).start).to.eql({ weights: [-0.13, -0.89], bias: 0.44 });
      return ['OR gives 1', `after ${end.updates} updates, with ${parametersOf(end)}`];
    },
    zeros(end) {
      expectSeparated(end);
      expect(scoreOf(end, [1, 0])).to.be.closeTo(0, 1e-12);
      return [`after ${end.updates} updates, at ${parametersOf(end)}`, 'the point (1, 0)'];
    },
    xor(end) {
      expectStuck(end);
      const [earlier, latest] = [end.examples - 4, end.examples].map((to) => end.run.steps(to - 1, to)[0].after);
      expect(vector([...latest]), 'a loop').to.equal(vector([...earlier]));
      return [
        `train for ${n(end.epoch)} epochs`,
        `After ${n(end.epoch)} epochs and ${n(end.updates)} updates, ${end.misclassified} of the ${end.trainCount} rows`,
      ];
    },
    xnor(end) {
      expectStuck(end);
      const gates = Array.from({ length: 16 }, (_, gate) => INPUTS.map((x, row) => [x, (gate >> row) & 1]));
      const failed = gates.filter((gate) => !new Perceptron(2, { start: 'zeros' }).train(gate, 100).converged);
      expect(failed.map((gate) => gate.map(([, y]) => y))).to.eql([[0, 1, 1, 0], targetsOf(end)]);
      return [`learn ${gates.length - failed.length} of the ${gates.length}`];
    },
    'best-line'(nand) {
      expect(nand.analysis.separable).to.equal(false);
      const or = { ...nand, weights: [1, 1], bias: -0.5 };
      expect(outputsOf(nand)).to.eql([1, 1, 1, 0]);
      expect(outputsOf(or).map((output, row) => output & outputsOf(nand)[row])).to.eql(targetsOf(nand));
      return [`get ${nand.misclassified} point wrong`, `it fails only at ${wrongOf(nand)}`, `OR fails only at ${wrongOf(or)}`];
    },
    async listing(or, and) {
      expect([or, and].map(targetsOf).join(' ')).to.equal('0,1,1,1 0,0,0,1');
      const programs = [];
      for (const action of page.all('#listing perceptron-action')) {
        await page.perform(action);
        await until(() => listing().includes(`([0.0, 1.0], ${action.preset === 'gate-or' ? 1 : 0}.0)`));
        programs.push(textOf(findAll(page.$('perceptron-code'), '[part~=listing]')[0]).split('const MAX_EPOCHS')[1]);
      }
      expect(programs[0]).to.include('fn main').and.equal(programs[1]);
      return [];
    },
  });

  it('quotes only code that is in the Rust listing', () => {
    const quotes = page.all('#rust-tour code').map(wordsOf);
    expect(quotes).to.have.length.above(8);
    for (const quote of quotes) expect(listing()).to.include(quote);
  });

  it('uses the step convention and η = 0.1 throughout', async () => {
    for (const trainer of page.all('perceptron-trainer')) {
      expect((await resultOf(trainer)).settings).to.include({ convention: 'step', learningRate: 0.1, notation: 'bias' });
    }
  });

  it('lets the reader make a gate in the truth table and train on it', async () => {
    const trainer = await page.perform(page.$('#xor perceptron-action'));
    const scene = trainer.parentElement;
    await page.click(findAll(scene.querySelector('perceptron-table'), '[part~=row] button')[0]);
    await page.click(control(scene.querySelector('param-panel'), 'Train 100 epochs'));
    const end = await resultOf(trainer);
    expectSeparated(end);
    expect(targetsOf(end)).to.eql([1, 1, 1, 0]);
  });
});

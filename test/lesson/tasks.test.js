import { expect } from 'chai';
import fc from 'fast-check';
import { parseTask } from '../../src/lesson/tasks/attributes.ts';
import { isCloseEnough, parseAnswer } from '../../src/lesson/tasks/predict.ts';
import { decodeSaved, digest, encodeSaved, MOST_SAVED, percentOf } from '../../src/lesson/tasks/record.ts';
import { loadScene } from '../../src/lesson/tasks/scene.ts';
import { load } from '../../src/training/load.ts';

function sceneOf(attributes) {
  const spec = parseTask(attributes);
  return loadScene(spec, spec.settings, undefined, new AbortController().signal);
}

const predictionOf = async (attributes) => (await sceneOf({ goal: 'predict', ...attributes })).prediction;

describe('a task’s attributes', () => {
  it('become a typed spec', () => {
    expect(
      parseTask({ goal: 'accuracy', min: '90%', allow: 'lift bias-mode', hint: 'a | b', 'learning-rate': '2', class: 'x' }),
    ).to.eql({
      ...{ goal: 'accuracy', marks: 1, min: 0.9, allow: ['lift', 'biasMode'], hint: ['a', 'b'], settings: { learningRate: '2' } },
    });
  });

  for (const [attributes, message] of [
    [{}, 'goal="" is not valid'],
    [{ goal: 'margin' }, 'needs min'],
    [{ goal: 'margin', min: '5%' }, 'min="5%"'],
    [{ goal: 'accuracy', min: '90' }, 'such as 0.9 or 90%'],
    [{ goal: 'separate', 'max-updates': '3' }, 'max-updates has no meaning'],
    [{ goal: 'separate', allow: 'preset' }, 'allow="preset"'],
    [{ goal: 'separate', gap: '9' }, 'gap="9"'],
    [{ goal: 'predict', ask: 'pass', steps: '2' }, 'steps has no meaning'],
    [{ goal: 'choice', choices: 'a|b', answer: '3' }, 'answer="3"'],
    [{ goal: 'choice', choices: 'a|a', answer: '1' }, 'choices="a|a"'],
  ]) {
    it(`are refused with: ${message}`, () => expect(() => parseTask(attributes)).to.throw(message));
  }
});

describe('a task that nobody could solve', () => {
  const faultOf = (attributes) =>
    sceneOf({ goal: 'separate', preset: 'gate-xor', ...attributes }).then(
      () => '',
      ({ message }) => message,
    );

  it('is refused', async () => {
    for (const attributes of [
      {},
      { algorithm: 'logistic', by: 'hand' },
      { allow: 'start order' },
      { lift: 'squares' },
      { goal: 'converge' },
      { goal: 'converge', algorithm: 'pocket' },
      { goal: 'accuracy', min: '100%' },
      // One wrong point in four leaves 75%.
      { goal: 'accuracy', min: '76%' },
      { preset: 'gate-and', convention: 'sign', 'bias-mode': 'none' },
    ])
      expect(await faultOf(attributes), JSON.stringify(attributes)).to.contain('No straight boundary');
    expect(await faultOf({ by: 'hand', algorithm: 'network' })).to.contain('one set of weights');
    expect(await faultOf({ goal: 'margin', min: '0.1', algorithm: 'kernel' })).to.contain('one set of weights');
  });

  it('is not confused with one that has a way through, or is meant to be failed', async () => {
    for (const attributes of [
      { allow: 'lift' },
      { allow: 'algorithm' },
      { lift: 'product' },
      { algorithm: 'kernel' },
      { marks: '0' },
      { goal: 'converge', algorithm: 'adaline' },
      { goal: 'converge', order: '1 2' },
      { goal: 'accuracy', min: '75%' },
      { goal: 'accuracy', min: '100%', preset: 'xor', count: '40', holdout: '0.05' },
      // w = (1, 1) gets OR right, because the tie at the origin predicts 0.
      { preset: 'gate-or', 'bias-mode': 'none' },
    ])
      expect(await faultOf(attributes), JSON.stringify(attributes)).to.equal('');
  });

  it('is never one that training solves', async () => {
    const point = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }), fc.constantFrom(0, 1));
    const rule = fc.record({
      tie: fc.constantFrom('mistake', 'positive', 'negative'),
      biasMode: fc.constantFrom('learned', 'none', 'fixed'),
    });
    const verdicts = new Set();
    const property = fc.asyncProperty(fc.array(point, { minLength: 2, maxLength: 5 }), rule, async (rows, { tie, biasMode }) => {
      const points = rows.map((row) => row.join(' ')).join('; ');
      const { timeline } = await load({ points, tie, biasMode }, { opened: [], onOpened() {} });
      timeline.advance({ epoch: 100 });
      const isRefused = Boolean(await faultOf({ preset: undefined, points, tie, 'bias-mode': biasMode }));
      expect(isRefused && timeline.now.converged).to.equal(false);
      verdicts.add(isRefused);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(verdicts.size).to.equal(2);
  });
});

describe('predictions', () => {
  it('agree with the textbooks', async () => {
    for (const { name, attributes, epochs, expect: known } of await (
      await fetch('/test/fixtures/reference/textbook.json')
    ).json()) {
      const [found] = (await predictionOf({ ...attributes, ask: epochs === 1 ? 'pass' : 'updates' })).rows;
      if (epochs === 1) expect(found, name).to.eql([...known.weights, known.bias]);
      else if (known.updates) expect(found, name).to.eql([known.updates]);
    }
  });

  it('cannot be met by copying the start, however small η is', async () => {
    for (const rate of [1, 0.1, 0.004, 1e-6]) {
      const { rows, decimals } = await predictionOf({ points: '1 -1; 2 1', start: '1 1', 'learning-rate': String(rate) });
      expect([1, 1 - rate].map((typed) => isCloseEnough(typed, rows[0][0], decimals))).to.eql([false, true]);
    }
  });

  it('are typed as decimals or fractions', () => {
    expect(['1/2', ' −3 / 4 ', '½', '.5'].map((typed) => parseAnswer(typed, 'en'))).to.eql([0.5, -0.75, 0.5, 0.5]);
    for (const typed of ['', '1/0', '1/', '1/2/3', '0,5', '1½', '1 1/2']) expect(parseAnswer(typed, 'en'), typed).to.be.NaN;
  });
});

describe('saved progress', () => {
  const outcome = fc.constantFrom('solved', 'lost', 1, 8);
  it('survives a round trip, and no cut gives a result that was not saved', () => {
    const property = fc.property(
      fc.array(fc.tuple(fc.string().map(digest), outcome)),
      fc.nat(10_000),
      fc.nat(60),
      (entries, best, cut) => {
        const saved = { best: best / 100, outcomes: new Map(entries) };
        expect(decodeSaved(encodeSaved(saved))).to.eql(saved);
        for (const [key, kept] of decodeSaved(encodeSaved(saved).slice(0, cut))?.outcomes ?? [])
          expect(kept).to.equal(saved.outcomes.get(key));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('fits SCORM’s 4,096 characters for any number of tasks', () => {
    const outcomes = new Map(Array.from({ length: 2000 }, (_, at) => [digest(String(at)), 'solved']));
    const text = encodeSaved({ best: 99.99, outcomes }, MOST_SAVED);
    expect(text.length).to.be.at.most(4096);
    expect([...decodeSaved(text).outcomes]).to.eql([...outcomes].slice(-580));
  });

  it('gives 100 only for full marks', () => {
    expect([percentOf(2, 3), percentOf(99_999, 100_000), percentOf(1e-9, 1), percentOf(0, 0), percentOf(3, 3)]).to.eql([
      66.67, 99.99, 0, 0, 100,
    ]);
  });
});

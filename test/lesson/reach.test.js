import { expect } from 'chai';
import fc from 'fast-check';
import { review } from '../../src/apps/builder/review.ts';
import { load } from '../../src/training/load.ts';

async function faultOf(settings, attributes) {
  const widget = { settings, controls: 'play weights more', tasks: [{ prompt: 'Do it.', attributes }] };
  const { lab, tasks } = await review(widget, 'en', new AbortController().signal);
  expect(lab).to.equal(undefined);
  return [...tasks.values()].join();
}

describe('the builder’s check of a task', () => {
  // At 1, two points are positive and one is not; at 2, one of each. So 2 of the 6 are always wrong.
  const points = '1 1; 1 1; 1 0; 2 1; 2 0; 3 0';

  it('words an inseparable task for a teacher, without attributes', async () => {
    expect(await faultOf({ preset: 'gate-xor' }, { goal: 'separate' })).to.contain('give the task 0 marks');
  });

  it('refuses an accuracy that points in one place rule out, for any learner or lift', async () => {
    for (const [settings, attributes] of [
      [{}, { goal: 'accuracy', min: '67%' }],
      [{}, { goal: 'separate', allow: 'lift algorithm' }],
      [{ algorithm: 'kernel' }, { goal: 'separate' }],
    ])
      expect(await faultOf({ points, ...settings }, attributes)).to.contain('at most 4 of the 6');
    for (const attributes of [{ min: '66%' }, { min: '80%', marks: '0' }, { min: '80%', allow: 'holdout' }])
      expect(await faultOf({ points }, { goal: 'accuracy', ...attributes })).to.equal('');
  });

  it('counts only the test points, if the task does', async () => {
    const twins = { points: '1 1; 1 1; 1 1; 1 1; 1 0; 1 0; 1 0; 1 0', holdout: '0.25' };
    expect(await faultOf(twins, { goal: 'accuracy', min: '60%' })).to.contain('at most 1 of the 2');
  });

  it('refuses a limit that leaves no room for an update and a clean epoch', async () => {
    const fault = (attributes, settings) => faultOf({ preset: 'gate-and', ...settings }, { goal: 'converge', ...attributes });
    for (const limit of [{ maxUpdates: '0' }, { maxEpochs: '1' }]) {
      expect(await fault(limit)).to.contain('at least 1 update and 2 epochs');
      expect(await fault({ ...limit, allow: 'start' })).to.equal('');
      // From zeros, the one row that is visited is right.
      expect(await fault(limit, { start: 'zeros', order: '1' })).to.equal('');
    }
    expect(await fault({ maxUpdates: '1', maxEpochs: '2' })).to.equal('');
  });

  it('never refuses an accuracy that training reaches', async () => {
    const point = fc.tuple(fc.nat(2), fc.nat(1), fc.nat(1));
    const rowLists = fc.array(point, { minLength: 2, maxLength: 8 }).map((rows) => [[0, 0, 0], [2, 1, 1], ...rows]);
    const property = fc.asyncProperty(rowLists, fc.constantFrom('pocket', 'kernel'), async (rows, algorithm) => {
      const settings = { points: rows.map((row) => row.join(' ')).join('; '), algorithm, convention: 'step' };
      const { timeline } = await load(settings, { opened: [], onOpened() {} });
      timeline.advance({ epoch: 30 });
      const min = String(1 - timeline.judgement().evaluation.misclassified / rows.length);
      expect(await faultOf(settings, { goal: 'accuracy', min })).to.match(/^$|already met/);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

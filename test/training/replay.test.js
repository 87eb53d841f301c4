import { expect } from 'chai';
import fc from 'fast-check';
import { controllerWith, rowsOf } from './support.js';

const tenths = fc.integer({ min: -20, max: 20 }).map((n) => n / 10);
const pair = fc.tuple(tenths, tenths);
const row = fc.nat(9);
const label = fc.constantFrom(-1, 1);
const command = (type, fields) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

const draggable = fc.oneof(
  command('set-weights', { weights: pair, bias: tenths }),
  command('configure', { settings: fc.constantFrom({ learningRate: 0.05 }, { learningRate: 0.3 }, { l2: 0.1 }, { batch: 3 }) }),
  command('add-point', { values: pair, label }),
  command('set-point', { row, values: pair, label }),
);

/** A list of commands. Several make one gesture. */
const action = fc.oneof(
  { weight: 3, arbitrary: fc.array(draggable, { minLength: 1, maxLength: 3 }) },
  ...[
    command('train', { epochs: fc.integer({ min: 1, max: 3 }) }),
    command('step', { count: fc.integer({ min: 1, max: 7 }) }),
    command('next-mistake'),
    command('back'),
    command('seek', { examples: fc.nat(40) }),
    command('seek', { examples: fc.constant(1e6) }),
    command('remove-point', { row }),
    command('learn-point', { row }),
    command('undo'),
  ].map((one) => ({ weight: 1, arbitrary: fc.tuple(one) })),
);

const fingerprint = ({ run, snapshot }) => ({
  ...Object.fromEntries(['examples', 'epoch', 'cursor', 'updates', 'converged', 'loss'].map((name) => [name, run[name]])),
  arrays: [run.memory, run.tally, run.job.order, run.data.held].map((values) => [...values]),
  rows: rowsOf(run.data.table),
  learningRate: snapshot.current.settings.learningRate,
  canUndo: snapshot.canUndo,
});

/** The model of a run is a list of what was done, and a place in it. */
class Log {
  entries = [];
  place = 0;

  add(commands, isExample) {
    this.entries.splice(this.place++, Infinity, { commands, isExample });
  }

  seek(examples) {
    let seen = 0;
    const beyond = this.entries.findIndex(({ isExample }) => isExample && ++seen > examples);
    this.place = beyond < 0 ? this.entries.length : beyond;
  }

  /** Does it all again from the start, an example at a time, with no rewinding and no gestures. */
  async redo(settings) {
    const fresh = await controllerWith(settings);
    for (const { commands } of this.entries.slice(0, this.place)) await fresh.send(...commands);
    return fresh;
  }
}

async function perform(trainer, log, commands) {
  const before = trainer.run;
  const [{ type, examples }] = commands;
  const gesture = {};
  const accepted = [];
  for (const one of commands) {
    await trainer.send({ ...one, gesture });
    if (!trainer.snapshot.notice) accepted.push(one);
  }
  if (type === 'back') log.place = Math.max(0, log.place - 1);
  else if (type === 'seek') log.seek(examples);
  else if (trainer.run.edits > before.edits) log.add(accepted, type === 'learn-point');
  else for (let at = before.examples; at < trainer.run.examples; at++) log.add(['step'], true);
}

describe('replay after rewind', () => {
  for (const algorithm of ['perceptron', 'averaged', 'pocket', 'passive-aggressive', 'logistic', 'kernel', 'network']) {
    for (const order of ['given', 'shuffled', 'random-mistake', '2 3 1 3 8']) {
      it(`${algorithm} in order "${order}" is where a run that was never rewound would be`, async () => {
        const property = fc.asyncProperty(
          fc.array(action, { minLength: 4, maxLength: 16, size: 'max' }),
          fc.constantFrom('blobs', 'xor'),
          async (actions, preset) => {
            const holdout = order === 'shuffled' ? 0.2 : 0;
            const settings = { preset, dimensions: 2, count: 10, algorithm, order, holdout, learningRate: 0.5 };
            const trainer = await controllerWith(settings);
            const log = new Log();
            for (const commands of actions) {
              // Undoing a gesture is tested on its own: the model has none.
              const hasGestures = log.entries.some((entry) => entry.commands.length > 1);
              if (commands[0].type !== 'undo' || !hasGestures) await perform(trainer, log, commands);
            }
            const live = fingerprint(trainer);
            expect(live).to.deep.equal(fingerprint(await log.redo(settings)));

            await perform(trainer, log, [{ type: 'seek', examples: 0 }]);
            await perform(trainer, log, [{ type: 'seek', examples: live.examples }]);
            expect(fingerprint(trainer)).to.deep.equal(fingerprint(await log.redo(settings)));
          },
        );
        await fc.assert(property, { seed: 11, numRuns: 25 });
      });
    }
  }

  it('reaches any moment of a run long enough to thin its checkpoints and history', async () => {
    const settings = { preset: 'overlap', count: 200 };
    const trainer = await controllerWith(settings);
    await trainer.train(9000);
    await trainer.send({ type: 'set-weights', weights: [1, 2, 3] });
    await trainer.train(6000);
    const end = fingerprint(trainer);
    const epochs = trainer.run.history.map(({ epoch }) => epoch);
    expect(epochs.length).to.be.at.most(8192);
    expect([epochs[0], epochs.at(-1)]).to.deep.equal([0, 15000]);
    expect(epochs).to.deep.equal([...new Set(epochs)].sort((a, b) => a - b));

    const straight = await controllerWith(settings);
    await straight.send({ type: 'step', count: 1_234_567 });
    await trainer.send({ type: 'seek', examples: 1_234_567 });
    expect(fingerprint(trainer)).to.deep.equal(fingerprint(straight));
    await trainer.send({ type: 'seek', epoch: 15000 });
    expect(fingerprint(trainer)).to.deep.equal(end);
  });

  describe('that is too long for one task', () => {
    // Checkpoints are thinned until each is several pauses from the next.
    const settings = { preset: 'overlap', count: 200_000, order: 'given' };
    let trainer, clock;
    before(async () => {
      trainer = await controllerWith(settings);
      await trainer.train(300);
    });
    beforeEach(async () => {
      await trainer.send({ type: 'seek' });
      // Every look at this clock ends the slice, however fast the machine is.
      clock = 0;
      performance.now = () => (clock += 100);
    });
    afterEach(() => delete performance.now);

    const send = (command) => trainer.controller.send(command);
    const far = { type: 'seek', examples: 1_500_000 };

    it('lets the page run, and holds later commands until it arrives', async () => {
      void send(far);
      expect(trainer.run.examples).to.equal(60_000_000);
      void send({ type: 'back' });
      await trainer.controller.settled();
      delete performance.now;
      const straight = await controllerWith(settings);
      await straight.send({ type: 'step', count: 1_499_999 });
      expect(trainer.run.examples).to.equal(1_499_999);
      expect(trainer.run.weights).to.eql(straight.run.weights);
    });

    it('goes only to the last of the moments asked for meanwhile', async () => {
      void send(far);
      const skipped = send({ type: 'seek', examples: 7 }).then(() => trainer.run.examples);
      await send({ type: 'seek', examples: 9 });
      expect([await skipped, trainer.run.examples]).to.eql([60_000_000, 9]);
    });

    it('gives way to an author’s edit', async () => {
      const sought = send(far);
      trainer.controller.configuration.byAuthor({ learningRate: 0.5 }, { ...settings, learningRate: 0.5 });
      await sought;
      expect([trainer.run.examples, trainer.run.job.options.learningRate]).to.eql([60_000_000, 0.5]);
    });
  });

  it('forgets the future once training goes on from the past', async () => {
    const trainer = await controllerWith({ preset: 'gate-xor' });
    await trainer.train(10);
    await trainer.send({ type: 'seek', epoch: 3 });
    expect(trainer.run.history).to.have.length(11);
    await trainer.train(1);
    expect(trainer.run.history.map(({ epoch }) => epoch)).to.deep.equal([0, 1, 2, 3, 4]);
    expect(await trainer.send({ type: 'seek', epoch: 10 })).to.include({ epoch: 4, examples: 16 });
  });
});

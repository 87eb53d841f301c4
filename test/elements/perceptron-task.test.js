import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../src/index.ts';
import { click, control, find, findAll, mount, press, settle, textOf, typeInto, until } from '../support/page.js';
import { feedbackOf, lesson } from '../support/tasks.js';

const AND = '<perceptron-trainer preset="gate-and" start="zeros" learning-rate="1"></perceptron-trainer>';
// Li Hang, example 2.1: 7 updates, ending at w = (1, 1), b = −3.
const LI = 'points="3 3 1; 4 3 1; 1 1 -1"';
const trainerWith = (attributes) => `<perceptron-trainer id="t" ${attributes}></perceptron-trainer>`;
const taskWith = (attributes) => `<perceptron-task ${attributes}>Do it.</perceptron-task>`;
const weights = (w0, w1, bias) => ({ type: 'set-weights', weights: [w0, w1], bias });
const configure = (settings) => ({ type: 'configure', settings });
const TRAIN = { type: 'train', epochs: 200 };
const CLEARED = 'This task has been cleared. Start again.';

async function answer(task, ...values) {
  for (const [at, input] of findAll(task, 'input').entries()) {
    input.focus();
    input.select();
    await sendKeys({ type: values[at] });
  }
  await press('Enter');
}

describe('a task on the figure', () => {
  it('is solved by typing weights, and says what is still wrong until then', async () => {
    const { page, task } = await lesson(
      `${AND}<param-panel show="weights"></param-panel>${taskWith('goal="separate" by="hand" hint="One | Two"')}`,
    );
    expect(feedbackOf(task)).to.contain('1 of 4 points');
    await click(control(task, 'Hint'));
    expect(findAll(task, '[part=hint]').map(textOf)).to.eql(['One']);
    const boxes = findAll(page, 'input.number');
    await typeInto(boxes[0], '1');
    await typeInto(boxes[1], '1');
    expect([task.solved, feedbackOf(task)]).to.eql([false, 'Still on the wrong side: 2 of 4 points.']);
    expect(textOf(find(task, '[role=status]'))).to.equal('');
    await typeInto(boxes[2], '-1.5');
    expect([task.solved, textOf(find(task, '[role=status]'))]).to.eql([true, 'That’s it.']);
  });

  it('does not take a trained run for work by hand, nudged or rewound', async () => {
    const { task, send } = await lesson(AND + taskWith('goal="separate" by="hand"'));
    await send(TRAIN, weights(1, 1, 0), weights(1, 1, -1.5), { type: 'seek', examples: 0 }, weights(1, 1, -1.5));
    expect([task.solved, feedbackOf(task)]).to.eql([false, 'This run has been trained. Start again, and do it by hand.']);
    await click(control(task, 'Start again'));
    await send(weights(1, 1, -1.5));
    expect(task.solved).to.equal(true);
  });

  it('is not passed by a start that separates, nudged or gone back to', async () => {
    const { task, send } = await lesson(trainerWith('preset="gate-and" start="1 1 -1.5"') + taskWith('goal="separate"'));
    await send(weights(1, 1, -1.4), 'step', 'reset', weights(1, 1, 5), weights(1, 1, 6), 'reset');
    expect(task.solved).to.equal(false);
    expect(feedbackOf(task)).to.contain('without your work');
    await send(weights(1, 1, 5), weights(1, 1, -1.2));
    expect(task.solved).to.equal(true);
  });

  it('is not passed by autoplay or an action', async () => {
    const { page, tasks, trainer, send } = await lesson(`${trainerWith(`${LI} autoplay speed="5000"`)}
      <perceptron-action run="train"></perceptron-action><perceptron-action start="1 1 -3"></perceptron-action>
      ${taskWith('goal="converge"')}${taskWith('goal="separate" allow="start"')}`);
    await until(() => trainer.state.status === 'converged');
    await settle();
    await send('back', 'step');
    const actions = findAll(page, '[part=button]');
    await click(actions[0]);
    await until(() => trainer.state.status === 'converged');
    await click(actions[1]);
    await send('step');
    expect(tasks.map((task) => task.solved)).to.eql([false, false]);
    await click(control(tasks[0], 'Set up this task'));
    await send(TRAIN);
    expect(tasks.map((task) => task.solved)).to.eql([true, true]);
  });

  const EASIER = {
    preset: [configure({ preset: 'slabs' }), 'not showing this task’s data'],
    seed: ['regenerate', '“seed”'],
    gap: [configure({ gap: 2 }), '“gap”'],
    lift: [configure({ lift: 'squares' }), '“lift”'],
    learner: [configure({ algorithm: 'pocket' }), '“algorithm”'],
    start: [configure({ start: 'zeros' }), '“start”'],
    'hold-out': [configure({ holdout: 0.01 }), '“holdout”'],
    label: [{ type: 'set-point', row: 0, label: 1, values: [9, 9, 9] }, 'points have been changed'],
    'set of points': [{ type: 'remove-point', row: 0 }, 'points have been changed'],
  };
  for (const [name, [command, reason]] of Object.entries(EASIER)) {
    it(`gives no credit with another ${name}, even after a reset`, async () => {
      const { tasks, send } = await lesson(
        trainerWith('') + ['separate"', 'converge"', 'accuracy" min="90%"'].map((goal) => taskWith(`goal="${goal}`)).join(''),
      );
      await send(command, TRAIN, 'reset', TRAIN);
      for (const task of tasks) expect([task.solved, feedbackOf(task).includes(reason)]).to.eql([false, true]);
      await click(control(tasks[0], 'Set up this task'));
      await send(TRAIN);
      expect(tasks.map((task) => task.solved)).to.eql([true, true, true]);
    });
  }

  it('counts updates and epochs from the start, whatever is edited', async () => {
    const limits = ['max-updates="6"', 'max-epochs="5"', 'max-updates="7"', 'max-epochs="6"'];
    const { tasks, send } = await lesson(trainerWith(LI) + limits.map((limit) => taskWith(`goal="converge" ${limit}`)).join(''));
    await send(weights(1, 1, -3), TRAIN, 'reset', { type: 'learn-point', row: 2 }, TRAIN, 'reset');
    await send({ type: 'remove-point', row: 1 }, { type: 'train', epochs: 2 }, 'undo', TRAIN, 'reset');
    expect(tasks.some((task) => task.solved)).to.equal(false);
    await send({ type: 'train', epochs: 3 }, configure({ learningRate: 2 }), configure({ learningRate: 1 }), TRAIN);
    expect(tasks.map((task) => task.solved)).to.eql([false, false, true, true]);
    expect(feedbackOf(tasks[0])).to.contain('more than 6 updates');
  });

  it('lets tasks share a figure, each with its own scene and freedoms', async () => {
    const { tasks, send } = await lesson(
      AND + taskWith('goal="separate" preset="gate-xor" allow="lift"') + taskWith('goal="converge"'),
    );
    await click(control(tasks[0], 'Set up this task'));
    await send(configure({ lift: 'product' }), TRAIN);
    expect(tasks.map((task) => task.solved)).to.eql([true, false]);
  });

  it('measures the margin as a distance, and refuses one that cannot be had', async () => {
    const { tasks, send } = await lesson(
      trainerWith('points="0 0 -1; 2 0 1"') + taskWith('goal="margin" min="1"') + taskWith('goal="margin" min="1.1"'),
    );
    await send(weights(100, 0, -50));
    expect(feedbackOf(tasks[0])).to.equal('The nearest point is 0.5 from the boundary. You need 1.');
    await send(weights(0.1, 0, -0.1));
    expect(tasks[0].solved).to.equal(true);
    expect(textOf(tasks[1])).to.contain('widest margin, 1.');
  });

  it('judges accuracy on the held-out points, if there are any', async () => {
    const { task, trainer, send } = await lesson(
      trainerWith('points="1 1; 2 1; 3 1; 4 1; -1 0; -2 0; -3 0; -4 0" holdout="0.5"') + taskWith('goal="accuracy" min="1"'),
    );
    await send({ type: 'set-weights', weights: [0], bias: 1 });
    expect([trainer.state.testCount, feedbackOf(task)]).to.eql([4, '50% of the test points are right. You need 100%.']);
  });

  it('stays cleared while the figure still shows the solution', async () => {
    const { page, task, send } = await lesson(`${AND}${taskWith('goal="separate"')}<perceptron-score></perceptron-score>`);
    await send(TRAIN);
    expect(task.solved).to.equal(true);
    await click(control(page, 'Clear'));
    await press('Enter');
    expect([task.solved, localStorage.length, feedbackOf(task)]).to.eql([false, 0, CLEARED]);
    await send('back', 'step');
    expect([task.solved, feedbackOf(task)]).to.eql([false, CLEARED]);
    await click(control(task, 'Start again'));
    await send(TRAIN);
    expect(task.solved).to.equal(true);
  });

  it('does not disown work done again on a later visit and cleared, but still disowns an action’s', async () => {
    const markup = `${AND}${taskWith('goal="separate"')}<perceptron-action run="train"></perceptron-action><perceptron-score></perceptron-score>`;
    await (await lesson(markup)).send(TRAIN);
    const page = await mount(markup);
    const task = find(page, 'perceptron-task');
    await until(() => task.solved && task.fitsFigure);
    await page.firstChild.train(200);
    await click(control(page, 'Clear'));
    await press('Enter');
    expect(feedbackOf(task)).to.equal(CLEARED);
    await click(find(page, '[part=button]'));
    await until(() => feedbackOf(task).includes('without your work'));
  });

  it('wants both classes, and no line', async () => {
    const { tasks, send } = await lesson(AND + taskWith('goal="inseparable"') + taskWith('goal="inseparable" preset="gate-xor"'));
    expect(textOf(tasks[1])).to.contain('starts out separable');
    await send({ type: 'remove-point', row: 3 });
    expect(feedbackOf(tasks[0])).to.equal('Keep points of both classes.');
    await send('undo', { type: 'set-point', row: 1, label: 1 });
    expect(feedbackOf(tasks[0])).to.contain('can still separate');
    await send('undo', { type: 'set-point', row: 0, label: 1 });
    await until(() => tasks[0].solved);
  });
});

describe('a prediction', () => {
  it('holds the run and its previews, through mirrors, actions and autoplay, until it is solved', async () => {
    const { page, task, trainer, send } = await lesson(`${trainerWith(`${LI} autoplay`)}<param-panel></param-panel>
      <perceptron-math show="update bound"></perceptron-math><perceptron-code></perceptron-code><loss-chart show="bound"></loss-chart>
      <perceptron-action run="train"></perceptron-action>${taskWith('goal="predict" ask="updates"')}
      <perceptron-trainer mirror="t" algorithm="pocket" autoplay></perceptron-trainer><perceptron-math></perceptron-math>`);
    const mirror = page.querySelector('[mirror]');
    await click(control(page, /^Step/));
    expect(textOf(find(page, 'param-panel'))).to.contain('predict this run');
    await click(find(page, '[part=button]'));
    await send(TRAIN, 'play', 'next-mistake', { type: 'learn-point', row: 0 });
    await mirror.train(5);
    expect([trainer.state.examples, mirror.state.examples]).to.eql([0, 0]);
    const previews = () => findAll(page, '[part~=update] [part=numbers], [part~=bound] [part=numbers], [part=listing]').length;
    expect(previews()).to.equal(0);
    await until(() => textOf(find(page, 'loss-chart')).includes('predict this run'));
    await answer(task, '6');
    expect(task.solved).to.equal(false);
    await answer(task, '7');
    await until(() => previews() === 4);
    expect([task.solved, (await trainer.train(100)).updates]).to.eql([true, 7]);
  });

  it('takes fractions, the locale and the notation, from its own start whatever the figure shows', async () => {
    const { task, send } = await lesson(
      `<div lang="de">${trainerWith(`${LI} learning-rate="0.5" notation="threshold"`)}${taskWith('goal="predict"')}</div>`,
    );
    await send(weights(5, 5, 5));
    expect(feedbackOf(task)).to.contain('weights have been changed');
    await answer(task, '1,5', '3/2', '1/2');
    expect(feedbackOf(task)).to.contain('check θ.');
    await answer(task, '1,5', '3/2', '-1/2');
    expect(task.solved).to.equal(true);
  });

  it('names the first wrong step', async () => {
    const { task } = await lesson(trainerWith(LI) + taskWith('goal="predict" ask="steps"'));
    await answer(task, ...'3 3 1 7 3 1 6 2 0'.split(' '));
    expect(feedbackOf(task)).to.equal('The first slip is in step 2. Not yet: check w₀.');
    await answer(task, ...'3 3 1 3 3 1 2 2 0'.split(' '));
    expect([task.solved, task.shadowRoot.activeElement]).to.eql([true, control(task, 'Check')]);
  });

  it('numbers a file’s points as the table does', async () => {
    const src = `data:text/csv,${encodeURIComponent('a,y\n1,1\nNA,1\n2,0')}`;
    const { task } = await lesson(trainerWith(`src="${src}" order="given"`) + taskWith('goal="predict" ask="steps"'));
    expect(findAll(task, '.title').map(textOf)).to.eql(['Step 1, point 2', 'Step 2, point 4']);
  });

  it('stands aside for other data, and can be given up', async () => {
    const { tasks, trainer, send } = await lesson(
      trainerWith(LI) + taskWith('goal="predict" ask="pass"') + taskWith('goal="converge" preset="gate-or"'),
    );
    await click(control(tasks[1], 'Set up this task'));
    await send(TRAIN);
    expect(tasks[1].solved).to.equal(true);
    await click(control(tasks[0], 'Set up this task'));
    expect((await trainer.train(1)).examples).to.equal(0);
    await click(control(tasks[0], 'Give up'));
    await press('Enter');
    expect(findAll(tasks[0], 'input').map(({ value }) => value)).to.eql(['2', '2', '0']);
    await click(control(tasks[0], 'Check'));
    expect([tasks[0].solved, (await trainer.train(1)).weights]).to.eql([false, [2, 2]]);
  });

  it('lets the trainer go when it is removed, or has no answer', async () => {
    const { tasks, trainer } = await lesson(
      trainerWith('preset="gate-xor"') + taskWith('goal="predict" ask="updates"') + taskWith('goal="predict"'),
    );
    expect(textOf(tasks[0])).to.contain('does not converge');
    tasks[1].remove();
    await settle();
    expect((await trainer.train(1)).epoch).to.equal(1);
  });
});

describe('a choice and the score', () => {
  const choice = (prompt, more = '') =>
    `<perceptron-task goal="choice" choices="Yes | No | <b>" ${more}>${prompt}</perceptron-task>`;
  const pick = async (task, ...names) => {
    for (const name of [...names, 'Check']) await click(control(task, name));
  };

  it('needs exactly the right choices, within its attempts', async () => {
    const { tasks } = await lesson(choice('A', 'answer="1 3"') + choice('B', 'answer="2" attempts="2"'));
    await pick(tasks[0], 'Yes');
    expect(tasks[0].solved).to.equal(false);
    await pick(tasks[0], '<b>');
    await pick(tasks[1]);
    await pick(tasks[1], 'Yes');
    expect(feedbackOf(tasks[1])).to.contain('1 attempt left');
    await pick(tasks[1]);
    await pick(tasks[1], 'No');
    expect(tasks.map((task) => task.solved)).to.eql([true, false]);
  });

  it('totals its own article, follows tasks that move, and clears', async () => {
    const first = await lesson(
      `${choice('A', 'answer="1" marks="3"')}${choice('B', 'answer="1"')}<perceptron-score></perceptron-score>`,
    );
    await pick(first.task, 'Yes');
    expect(textOf(find(first.page, '[part=total]'))).to.contain('3 of 4 75%');
    const second = await lesson(
      `${['C', 'B', 'A'].map((prompt) => choice(prompt, 'answer="1"')).join('')}<perceptron-score></perceptron-score>`,
    );
    expect(second.tasks.map((task) => task.solved)).to.eql([false, false, true]);
    expect(find(first.page, 'perceptron-score').score).to.eql({ earned: 3, total: 4, percent: 75 });
    await click(control(first.page, 'Clear'));
    expect(first.task.solved).to.equal(true);
    await press('Enter');
    expect([first.task.solved, localStorage.length]).to.eql([false, 0]);
  });
});

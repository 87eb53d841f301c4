import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { LEARNERS } from '../../src/core/learners/index.ts';
import { PRESETS } from '../../src/data/presets.ts';
import '../../src/elements/param-panel/param-panel.ts';
import {
  centreOf,
  click,
  control,
  drag,
  find,
  findAll,
  mount,
  moveTo,
  press,
  settle,
  textOf,
  typeInto,
  until,
} from '../support/page.js';

const AND = 'points="0 0 0; 0 1 0; 1 0 0; 1 1 1"';

// Loaded ahead, so that no test has to wait for it.
before(() => import('../../src/elements/param-panel/more.ts'));

async function setUp(settings = '', attributes = '') {
  const page = await mount(`<perceptron-trainer ${settings}></perceptron-trainer><param-panel ${attributes}></param-panel>`);
  const [trainer, panel] = page.children;
  return {
    ...{ page, trainer, panel },
    push: (name) => click(control(panel, name)),
    box: (name) => control(panel, name, '[type=text]'),
    slider: (name) => control(panel, name, '[type=range]'),
    said: (selector) => textOf(find(panel, selector)),
    async choose(name, label) {
      const select = control(panel, name, 'select');
      select.value = [...select.options].find((option) => option.text === label).value;
      select.dispatchEvent(new Event('change'));
      await settle();
    },
  };
}

describe('<param-panel>', () => {
  it('steps, finds the next mistake and goes back, saying what happened', async () => {
    const { trainer, push, said } = await setUp(AND);
    await push('Step');
    expect(said('[aria-live=polite]')).to.equal('Step 1: point 1 was wrong, so there was an update.');
    await push('Next mistake');
    expect(trainer.state).to.deep.include({ examples: 4, weights: [1, 1], bias: 0 });
    await push('Back');
    expect(said('[aria-live=polite]')).to.equal('Step 3: point 3 was right, so there was no update.');
  });

  it('says when a right point still causes an update', async () => {
    const { push, said } = await setUp(`${AND} algorithm="logistic" start="0 0 -1"`);
    await push('Step');
    expect(said('[aria-live]')).to.equal('Step 1: point 1 was right, but there was an update.');
  });

  it('trains, ends and resets, without dropping focus', async () => {
    const { trainer, panel, push } = await setUp(AND);
    await push('Train 1 epoch');
    await until(() => trainer.state.status === 'idle');
    expect(trainer.state.examples).to.equal(4);
    await push('Train 100 epochs');
    await until(() => control(panel, 'Step').ariaDisabled === 'true');
    expect(trainer.state.updates).to.equal(18);
    expect(textOf(panel.shadowRoot.activeElement)).to.equal('Train 100 epochs');
    await push('Reset weights');
    expect(trainer.state).to.deep.include({ examples: 0, weights: [0, 0] });
  });

  it('plays without chatter, and pauses', async () => {
    const { trainer, panel, push, box } = await setUp('preset="gate-xor"');
    await typeInto(box(/^Speed/), '6');
    await push('Auto-train');
    expect(trainer.snapshot.current.settings.speed).to.equal(6);
    expect(trainer.state.status).to.equal('running');
    expect(find(panel, '[aria-live=polite]')).to.equal(undefined);
    await push('Pause');
    expect(trainer.state.status).to.equal('idle');
  });

  it('regenerates only where there is something random', async () => {
    const { trainer, push } = await setUp();
    const inputs = () => [...trainer.snapshot.current.run.data.table.inputs];
    const before = inputs();
    await push('Regenerate data');
    expect(inputs()).not.to.eql(before);
    expect(textOf((await setUp('preset="gate-or"')).panel)).to.include('New random start');
    expect(find((await setUp(AND)).panel, '[part=regenerate]')).to.equal(undefined);
  });

  describe('sliders', () => {
    it('make one edit of a drag, which Back takes back', async () => {
      const { trainer, slider, push } = await setUp(AND);
      const [x, y] = centreOf(slider(/^w₁/));
      await drag([x, y], [x + 400, y]);
      expect(trainer.state.weights).to.eql([0, 1]);
      await push('Back');
      expect(trainer.state.weights).to.eql([0, 0]);
    });

    it('work by keyboard', async () => {
      const { trainer, slider } = await setUp(AND);
      slider(/^b/).focus();
      await press('ArrowLeft', 'ArrowLeft');
      expect(trainer.state.bias).to.equal(-0.02);
      slider(/^η/).focus();
      await press('End');
      expect(trainer.snapshot.current.settings.learningRate).to.equal(10);
    });

    it('follow training and widen, but not under the pointer', async () => {
      const { trainer, slider, box } = await setUp(AND);
      await moveTo(centreOf(slider(/^b/)));
      await sendMouse({ type: 'down' });
      await trainer.send({ type: 'set-weights', weights: [0, 0], bias: 0 });
      await trainer.train(100);
      await settle();
      expect([slider(/^w₀/).value, box(/^w₁/).value, slider(/^b/).max]).to.eql(['3', '2', '1']);
      await sendMouse({ type: 'up' });
      await settle();
      expect([slider(/^b/).value, slider(/^b/).max]).to.eql(['-4', '5']);
    });

    it('narrow again after a slip in typing', async () => {
      const { slider, box } = await setUp(AND);
      await typeInto(box(/^b/), '5000');
      expect(slider(/^w₀/).max).to.equal('5000');
      await typeInto(box(/^b/), '0.5');
      expect(slider(/^w₀/).max).to.equal('1');
    });

    it('show weights that cancel on paper as 0', async () => {
      const { trainer, box } = await setUp(AND);
      await trainer.send({ type: 'set-weights', bias: 0.1 + 0.2 - 0.3 });
      await settle();
      expect(box(/^b/).value).to.equal('0');
    });
  });

  it('refuses a negative η in words, and keeps the run', async () => {
    const { trainer, box, said } = await setUp(AND);
    await trainer.train(2);
    await typeInto(box(/^η/), '-1');
    expect(said('[role=alert]')).to.include('above 0');
    expect([box(/^η/).value, trainer.state.epoch]).to.eql(['1', 2]);
  });

  it('follows notation and bias-mode', async () => {
    const { trainer, box } = await setUp(`${AND} notation="threshold"`);
    await typeInto(box(/^θ, Threshold/), '1.5');
    await typeInto(box(/^w₂/), '7');
    expect(trainer.state).to.deep.include({ weights: [0, 7], bias: -1.5 });
    expect(findAll((await setUp(`${AND} bias-mode="none"`, 'show="weights"')).panel, '[type=range]')).to.have.length(2);
  });

  it('reaches every one of 512 weights, a few at a time', async () => {
    const { trainer, panel, box, choose } = await setUp(
      `points="${'1 '.repeat(256)} 1; ${'2 '.repeat(256)} 0" lift="squares"`,
      'show="weights"',
    );
    expect(findAll(panel, '[type=range]')).to.have.length(7);
    await choose('Weights shown', 'w₅₁₀ to w₅₁₁, of 512');
    await typeInto(box(/^w₅₁₁/), '3');
    expect(trainer.state.weights.indexOf(3)).to.equal(511);
  });

  describe('data', () => {
    it('has a true caption for every preset', async () => {
      const { trainer, panel, choose, said } = await setUp();
      const options = [...control(panel, 'Data').options];
      expect(options.map(({ value }) => value)).to.eql(Object.keys(PRESETS));
      for (const { text } of options) {
        await choose('Data', text);
        expect(said('.caption'), text).to.match((await trainer.analyze()).separable ? /: a .* separates/ : /: no .* separates/);
      }
    });

    it('withdraws a caption that an edit or a lift may have made false', async () => {
      expect((await setUp('preset="xor" lift="product"')).said('.caption')).not.to.include('separates');
      const { trainer, said, choose, push } = await setUp('preset="gate-xor"');
      await trainer.send({ type: 'set-point', row: 3, label: 1 });
      await settle();
      expect(said('.caption')).to.equal('The points have been edited.');
      await choose('Data', 'Blobs');
      await push('Bring back the edited points');
      expect([...trainer.snapshot.current.run.data.table.labels]).to.eql([-1, 1, 1, 1]);
    });

    it('keeps the page’s own points in the picker', async () => {
      const { trainer, panel } = await setUp('points="1 1; 2 0; 3 0"');
      control(panel, 'Data').focus();
      await press('ArrowDown');
      expect(trainer.state.trainCount).to.equal(160);
      await press('ArrowUp');
      expect(trainer.state.trainCount).to.equal(3);
    });

    it('keeps a file’s header in the picker, and says that a new start changes the hold-out', async () => {
      const { trainer, panel, choose } = await setUp();
      await trainer.send({ type: 'import', file: new File(['0,1\n1.5,0\n3.5,1\n4.5,0\n'], 'a.csv') });
      await trainer.send({ type: 'configure', settings: { header: 'none', holdout: 0.25 } });
      await settle();
      await choose('Data', 'Grid');
      await choose('Data', 'a.csv');
      await until(() => trainer.state.trainCount === 3);
      expect(trainer.state).to.include({ testCount: 1, message: '' });
      expect(textOf(find(panel, '[part=regenerate]'))).to.equal('New start and hold-out');
    });

    it('shows a file’s scaling and left-out rows, and keeps the file in the picker', async () => {
      const { trainer, choose, said } = await setUp();
      await trainer.send({ type: 'import', file: new File(['a,b,y\n1,2,p\nNA,3,q\n4,5,q\n6,7,r\n'], '<b>.csv') });
      await trainer.send({ type: 'configure', settings: { positive: 'q' } });
      await settle();
      expect(said('.caption')).to.equal('1 row with a missing value was left out.');
      await choose('Scaling', 'None');
      await choose('Data', 'Grid');
      await choose('Data', '<b>.csv');
      expect([...trainer.snapshot.current.run.data.points.inputs]).to.eql([1, 2, 4, 5, 6, 7]);
      expect(trainer.state.message).to.equal('');
    });
  });

  describe('more settings', () => {
    it('offers every learner, with a control for each of its hyperparameters', async () => {
      const { trainer, panel, push, choose } = await setUp();
      await push('More settings');
      const options = [...control(panel, 'Algorithm').options];
      expect(options.map(({ value }) => value)).to.eql(Object.keys(LEARNERS));
      for (const { text, value } of options) {
        await choose('Algorithm', text);
        const { run, settings } = trainer.snapshot.current;
        expect(settings.algorithm).to.equal(value);
        expect(findAll(findAll(panel, 'fieldset')[1], '.slider, .field')).to.have.length(
          run.learner.hyperparameters(settings).length,
        );
      }
    });

    it('sets a listed start and order, and a dialect', async () => {
      const { trainer, push, choose, box } = await setUp(AND);
      await push('More settings');
      await choose('Start', 'These values');
      await typeInto(box(/^Starting weights/), '1 2 3');
      await choose('Order', 'These rows');
      await typeInto(box(/^Rows/), '3 1');
      await choose('Update', 'η·(y − ŷ)·x');
      await push('Step');
      // Row 3 is (1, 0) with y = −1 and ŷ = +1.
      expect(trainer.state).to.deep.include({ weights: [-1, 2], bias: 1 });
    });

    it('fits 288 px', async () => {
      const { page, push } = await setUp('algorithm="svm"');
      page.style.width = '288px';
      await push('More settings');
      expect(page.scrollWidth).to.equal(288);
    });
  });

  it('shows exactly what `show` names, and explains a name it does not know', async () => {
    const { panel, said } = await setUp('', 'show="step reset gap learning-rate"');
    const names = findAll(panel, 'button, select, summary, [type=range]').map((element) => element.ariaLabel ?? textOf(element));
    expect(names.map((name) => name.split(',')[0])).to.eql(['Gap', 'Step', 'Reset weights', 'η']);
    panel.show = 'stepp';
    await settle();
    expect(said('[role=alert]')).to.include('no part "stepp"');
  });
});

describe('<param-panel> with every point deleted', () => {
  it('says so, and does not suggest a reset that would not help', async () => {
    const { trainer, panel } = await setUp('points="1 1"');
    await trainer.send({ type: 'remove-point', row: 0 });
    await until(() => /no training/.test(textOf(panel)));
    expect(textOf(find(panel, '[part=result]'))).to.equal('There are no training points.');
  });
});

import { expect } from 'chai';
import fc from 'fast-check';
import '../../src/elements/loss-chart/loss-chart.ts';
import { curveOf } from '../../src/elements/loss-chart/plot.ts';
import { click, control, drag, find, findAll, mount, press, settle, textOf, until } from '../support/page.js';

const AND = 'points="0 0 0; 0 1 0; 1 0 0; 1 1 1"';
const XOR = 'points="0 0 0; 0 1 1; 1 0 1; 1 1 0"';

async function setUp(settings, epochs = 0, attributes = '', rest = '') {
  const page = await mount(`<perceptron-trainer ${settings}></perceptron-trainer><loss-chart ${attributes}></loss-chart>${rest}`);
  const [trainer, chart] = page.children;
  await trainer.train(epochs);
  await settle();
  const part = (name) => find(chart, `[part=${name}]`);
  const said = async (name) => {
    await until(() => part(name) && textOf(part(name)));
    return textOf(part(name));
  };
  return { page, trainer, chart, part, said };
}

/** The values that a plot's solid curve shows, read back against the label at the top of its axis. */
function plotted(chart, series) {
  const top = parseFloat(textOf(find(chart, `.${series} text`)));
  const path = find(chart, `.${series} path:not(.future)`);
  const { height } = path.ownerSVGElement.viewBox.baseVal;
  return [...path.getAttribute('d').matchAll(/,([\d.]+)/g)].map(([, y]) => +((1 - y / height) * top).toFixed(2));
}

function placeOf(chart, epoch) {
  const tick = findAll(chart, '.tick').find((label) => textOf(label) === String(epoch));
  const { x, width } = tick.getBoundingClientRect();
  return [x + width / 2, find(chart, '.misclassified').getBoundingClientRect().bottom - 10];
}

describe('<loss-chart>', () => {
  it('shows the XOR gate at zero loss with all four points wrong', async () => {
    const { chart } = await setUp(XOR, 3);
    expect(findAll(chart, 'dd').map(textOf)).to.eql(['3', '0', '4', '4']);
    expect(plotted(chart, 'misclassified')).to.eql([4, 4, 4, 4, 4]);
    expect(plotted(chart, 'loss')).to.eql([0, 0, 0, 0, 0]);
    expect(Math.max(...plotted(chart, 'updates'))).to.equal(4);
    expect(textOf(find(chart, '#summary'))).to.include('Misclassified: from 4 to 4, at most 4.');
  });

  it('follows the run within an epoch', async () => {
    const { chart, trainer } = await setUp(AND);
    trainer.step();
    await settle();
    // After (0, 0) the bias is −1, so only (1, 1) is wrong.
    expect(plotted(chart, 'misclassified')).to.eql([4, 1]);
    expect(control(chart, 'Epoch').ariaValueNow).to.equal('0.25');
  });

  it('names each learner’s loss', async () => {
    const names = { perceptron: 'Hinge loss (at zero)', svm: 'Hinge loss', adaline: 'Squared loss', logistic: 'Logistic loss' };
    for (const [algorithm, name] of Object.entries(names)) {
      expect(textOf(find((await setUp(`algorithm="${algorithm}"`)).chart, '.loss p'))).to.equal(name);
    }
  });

  it('keeps a spike in a run of any length, with a bounded number of points', () => {
    const property = fc.property(fc.integer({ min: 2, max: 8000 }), fc.nat(), (length, pick) => {
      const history = Array.from({ length }, (_, epoch) => ({ epoch, loss: epoch === pick % length ? 9 : 1 }));
      const [past] = curveOf({ history, epoch: length - 1, cursor: 0, loss: 1 }, 'loss');
      return past.length < 700 && past.some(([epoch, loss]) => epoch === pick % length && loss === 9);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  describe('banner', () => {
    it('gives the epochs and updates, once, and moves nothing', async () => {
      const { trainer, part, said } = await setUp(AND);
      const { y } = part('plots').getBoundingClientRect();
      await trainer.train(100);
      expect(await said('banner')).to.equal('Converged after 9 epochs and 18 updates: the training points are separated.');
      expect(part('plots').getBoundingClientRect().y).to.equal(y);
      let changes = 0;
      new MutationObserver(() => changes++).observe(part('banner'), { subtree: true, childList: true, characterData: true });
      await trainer.send({ type: 'highlight', row: 1 });
      await settle();
      expect(changes).to.equal(0);
    });

    it('says that XOR will never converge', async () => {
      expect(await (await setUp(XOR, 20)).said('banner')).to.equal(
        'No line gets every training point right. This run will never converge.',
      );
    });

    it('says nothing of a slow run on separable points', async () => {
      const { trainer, part } = await setUp('points="0.01 0; 0.02 1"', 30);
      await until(() => trainer.snapshot.analysis);
      await settle();
      expect(textOf(part('banner'))).to.equal('');
    });

    it('says why a network that starts from zeros gets nowhere', async () => {
      const NETWORK = 'preset="gate-xor" algorithm="network" activation="sigmoid" hidden-layers="3"';
      const { trainer, said } = await setUp(`${NETWORK} start="zeros"`, 50);
      expect(await said('banner')).to.contain('hidden units stay alike');
      const { learner, memory, job } = trainer.snapshot.current.run;
      const [first, second, ...rest] = learner.layers(memory, job)[0].weights;
      expect(rest).to.eql([first, second, first, second]);
      expect(textOf((await setUp(NETWORK, 50)).part('banner'))).to.equal('');
    });

    it('does not say “never” of a learner that can settle, or where ties may be right', async () => {
      const settling = await setUp('preset="xor" algorithm="logistic"', 12);
      expect(await settling.said('banner')).to.equal('No plane gets every training point right.');
      const tied = await setUp(`${XOR} convention="step" bias-mode="none"`, 12);
      expect(await tied.said('banner')).to.equal('With this bias, no line puts every point strictly on its own side.');
    });

    it('does not say “separated” while a point is wrong', async () => {
      const { said } = await setUp(`${XOR} order="1 2 3"`, 100);
      expect(await said('banner'))
        .to.match(/^Stopped after .* with 1 point still misclassified\./)
        .and.not.include('never');
    });

    it('explains divergence, and keeps the axes readable', async () => {
      const { chart, said } = await setUp('algorithm="adaline" learning-rate="3"', 100);
      expect(await said('banner')).to.include('η is too large');
      expect(chart.shadowRoot.innerHTML).not.to.match(/NaN|Infinity|∞/);
      expect(find(chart, '.loss text').getBoundingClientRect().left).to.be.at.least(chart.getBoundingClientRect().left);
    });
  });

  describe('scrubbing', () => {
    it('rewinds by mouse, draws the future faintly, and returns to the very end', async () => {
      const { trainer, chart } = await setUp(AND, 7);
      trainer.step();
      await drag(placeOf(chart, 6), placeOf(chart, 2));
      expect(trainer.state).to.include({ epoch: 2, examples: 8 });
      expect(find(chart, '.misclassified .future').getAttribute('d').match(/L/g)).to.have.length(5);
      await click(placeOf(chart, 10));
      expect(trainer.state.examples).to.equal(29);
    });

    it('counts every key pressed during a long rewind', async () => {
      const { trainer, part } = await setUp('preset="overlap" count="20000"', 50);
      // Every look at this clock ends a slice, however fast the machine is.
      let clock = 0;
      performance.now = () => (clock += 100);
      for (let presses = 0; presses < 5; presses++)
        part('plots').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
      delete performance.now;
      expect(trainer.state.epoch).to.equal(50);
      await trainer.ready;
      expect(trainer.state.epoch).to.equal(45);
    });

    it('rewinds by keyboard, and keeps the keys from the page', async () => {
      const { page, trainer, chart } = await setUp(AND, 100);
      let leaked = 0;
      page.addEventListener('keydown', () => leaked++);
      control(chart, 'Epoch').focus();
      await press('ArrowLeft', 'ArrowLeft');
      expect(trainer.state.epoch).to.equal(7);
      await press('Home', 'ArrowRight');
      expect(trainer.state.examples).to.equal(4);
      await press('End');
      expect(trainer.state.status).to.equal('converged');
      expect(leaked).to.equal(0);
    });
  });

  describe('bound', () => {
    it('is one click away', async () => {
      // R² = 3, and u* = (2, 2, −3)/√17 gives γ² = 1/17.
      const { chart, part } = await setUp(AND, 100);
      await click(control(chart, 'Bound on updates'));
      await until(() => part('bound') && /at most/.test(textOf(part('bound'))));
      expect(textOf(part('bound'))).to.equal('18 updates so far. Novikoff’s theorem allows at most 51.');
    });

    it('counts from the last edit, and says when there is none', async () => {
      const { trainer, part } = await setUp(AND, 100, 'show="bound"');
      await trainer.send({ type: 'set-weights', weights: [0, 0], bias: 0 });
      await until(() => /^0 updates since the last edit.* 51\.$/.test(textOf(part('bound'))));
      trainer.points = '0 0; 1 1; 2 0';
      await until(() => /There is no bound/.test(textOf(part('bound'))));
      expect(part('plots')).to.equal(undefined);
    });
  });

  it('shows the held-out points’ confusion matrix, accuracy and error', async () => {
    const { trainer, chart, said } = await setUp('preset="overlap" holdout="0.25"', 3);
    const summary = await said('confusion');
    const { held, points } = trainer.snapshot.current.run.data;
    const { weights, bias } = trainer.state;
    const cells = [0, 0, 0, 0];
    held.forEach((isHeld, row) => {
      const z = weights.reduce((sum, weight, j) => sum + weight * points.inputs[3 * row + j], bias);
      cells[2 * (points.labels[row] < 0) + (z < 0)] += isHeld;
    });
    const right = cells[0] + cells[3];
    expect(findAll(chart, 'td').map(textOf)).to.eql(cells.map(String));
    expect(summary).to.include(`${2.5 * right}% ${right} of 40 held-out points right`);
    expect(plotted(chart, 'testMisclassified').at(-1)).to.equal(100 - 2.5 * right);
  });

  it('compares runs by their misclassified points only', async () => {
    const rival = '<perceptron-trainer id="rival" mirror="own" algorithm="logistic"></perceptron-trainer>';
    const { page, chart, said } = await setUp(`id="own" ${XOR}`, 3, 'compare="rival"', rival);
    await said('legend');
    expect(findAll(chart, 'li').map(textOf)).to.eql([
      'Perceptron 4 of 4 wrong',
      `Logistic regression ${page.lastChild.state.misclassified} of 4 wrong`,
    ]);
    expect(findAll(chart, '.plot p').map(textOf)).to.eql(['Misclassified']);
    expect(findAll(chart, '.plot path[stroke]')).to.have.length(1);
    chart.compare = 'nobody';
    expect(await said('message')).to.include('id="nobody"');
  });

  it('saves a PNG with the curve where the page has it', async () => {
    const { page, chart } = await setUp(XOR, 8);
    chart.style.setProperty('--perceptron-vector', '#ff0000');
    page.style.width = '500px';
    const blob = await chart.toBlob();
    const image = await createImageBitmap(blob);
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const view = find(chart, '.view').getBoundingClientRect();
    const curve = find(chart, '.loss path:not(.future)').getBoundingClientRect();
    const pixel = (x, y) => [...context.getImageData(2 * (x - view.x + 16), 2 * (y - view.y + 16), 1, 1).data];
    expect(blob.type).to.equal('image/png');
    expect(pixel(curve.x + 50, curve.y + curve.height / 2)).to.eql([255, 0, 0, 255]);
    expect(pixel(curve.x + 50, curve.y - 15)).to.eql([255, 255, 255, 255]);
  });

  it('fits 288 px with everything on show', async () => {
    const { page, said } = await setUp('preset="xor" holdout="0.2"', 100);
    page.style.width = '288px';
    await said('banner');
    expect(page.scrollWidth).to.equal(288);
  });
});

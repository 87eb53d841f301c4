import { expect } from 'chai';
import '../../src/elements/perceptron-lab/perceptron-lab.ts';
import { click, control, find, findAll, mount, settle, textOf, typeInto, until } from '../support/page.js';
import { canvasOf, pixelsOf } from '../support/pixels.js';

const viewsOf = (lab) => [...lab.shadowRoot.querySelectorAll('.lab > [part]')].map((view) => view.getAttribute('part'));

describe('<perceptron-lab>', () => {
  it('shows the picture, the controls and the chart, and the rest one click away', async () => {
    const [lab] = (await mount('<perceptron-lab preset="gate-and"></perceptron-lab>')).children;
    expect(viewsOf(lab)).to.eql(['plane', 'panel', 'chart']);
    for (const name of ['Data table', 'Neuron', 'Formulas', 'Weight space', 'Code']) await click(control(lab, name));
    expect(viewsOf(lab).slice(3)).to.eql(['table', 'neuron', 'math', 'weight-space', 'code']);
    await until(() => !lab.shadowRoot.querySelector(':not(:defined)'));
    await click(control(lab, 'Neuron'));
    expect(viewsOf(lab)).not.to.include('neuron');
  });

  it('lays out a long page’s later labs after the first, without waiting to be seen or starting to play', async () => {
    const lab = '<perceptron-lab preset="xor" show="panel"></perceptron-lab>';
    const page = await mount('');
    page.innerHTML = `${lab}${lab}<div style="height:300vh"></div>${lab.replace('>', ' autoplay>')}`;
    const labs = [...page.querySelectorAll('perceptron-lab')];
    expect(labs.map(viewsOf)).to.eql([['panel'], ['panel'], []]);
    await until(() => find(labs[2], 'button'));
    expect(labs[2].state.examples).to.equal(0);
  });

  it('takes its views from show and its controls from controls', async () => {
    const [lab] = (await mount('<perceptron-lab show="panel" controls="step"><p>Mine</p></perceptron-lab>')).children;
    expect(viewsOf(lab)).to.eql(['panel']);
    expect(findAll(lab, 'button').map(textOf)).to.eql(['Step']);
    expect(textOf(lab)).to.contain('Mine');
    lab.show = 'plane graph';
    await settle();
    expect(textOf(find(lab, '[role=alert]')))
      .to.contain('"graph"')
      .and.contain('chart');
  });

  it('reads editable as a flag, in any case', async () => {
    const [lab] = (await mount('<perceptron-lab show="plane" preset="gate-and"></perceptron-lab>')).children;
    for (const [written, isOn] of [
      ['', true],
      ['False', false],
      [true, true],
      [false, false],
      [null, false],
    ]) {
      lab.editable = written;
      await settle();
      expect(find(lab, 'perceptron-plane').hasAttribute('editable'), String(written)).to.equal(isOn);
    }
  });

  it('trains on its own, beside another', async () => {
    const [first, second] = (await mount('<perceptron-lab></perceptron-lab><perceptron-lab></perceptron-lab>')).children;
    await click(control(second, 'Step'));
    expect([first.state.examples, second.state.examples]).to.eql([0, 1]);
  });

  for (const width of [320, 1000]) {
    it(`fits ${width} px, and keeps its height as it trains`, async () => {
      const page = await mount(`<div style="width:${width}px"><perceptron-lab></perceptron-lab></div>`);
      const lab = find(page, 'perceptron-lab');
      const { height } = lab.getBoundingClientRect();
      await lab.train(100);
      await settle();
      expect(page.firstChild.scrollWidth).to.equal(width);
      expect(lab.getBoundingClientRect().height).to.be.closeTo(height, 1);
    });
  }
});

describe('three bare tags', () => {
  it('find each other: the plane is seen to turn, and a hand edit and its rewind reach every view', async () => {
    const page = await mount(
      '<div style="display:flex"><perceptron-plane></perceptron-plane><loss-chart></loss-chart><param-panel></param-panel></div>',
    );
    const [plane, chart, panel] = page.firstChild.children;
    const { trainer } = plane.subscription;
    const seen = new Set();
    trainer.addEventListener('perceptron-change', ({ detail }) => seen.add(String(detail.weights)));
    await click(control(panel, 'Train 100 epochs'));
    await until(() => textOf(chart).includes('Converged') && canvasOf(plane).dataset.painter === 'regl');
    await settle();
    expect(seen.size).to.be.above(10);

    const picture = () => pixelsOf(plane).data.reduce((hash, byte) => (hash * 31 + byte) | 0);
    const converged = picture();
    await typeInto(control(panel, /^b\b/, 'input[type=text]'), '50');
    expect(trainer.state.misclassified).to.equal(80);
    expect(textOf(chart))
      .to.match(/Misclassified ?80/)
      .and.not.contain('Converged');
    expect(picture()).not.to.equal(converged);
    await click(control(panel, 'Back'));
    expect(textOf(chart)).to.contain('Converged');
  });
});

import { expect } from 'chai';
import '../../src/elements/perceptron-code/perceptron-code.ts';
import '../../src/elements/perceptron-math/perceptron-math.ts';
import '../../src/elements/perceptron-neuron/perceptron-neuron.ts';
import { click, control, find, findAll, mount, press, settle, textOf, typeInto, until } from '../support/page.js';

const AND = 'preset="gate-and" start="zeros" learning-rate="1"';
const WIDE = `points="${Array.from({ length: 60 }, (_, j) => j / 7).join(' ')} 1" start="random"`;
const part = (view, name) => textOf(find(view, `[part~=${name}]`));
const parts = (view, name) => findAll(view, `[part~=${name}]`).map(textOf);

async function open(tag, settings, attributes = '') {
  const page = await mount(
    `<perceptron-trainer ${settings}></perceptron-trainer><perceptron-${tag} ${attributes}></perceptron-${tag}>`,
  );
  const [trainer, view] = page.children;
  await until(() => !find(view, '.waiting'));
  return { page, trainer, view, send: (command) => trainer.send(command).then(settle) };
}

describe('<perceptron-neuron>', () => {
  for (const name of ['Height (cm)', 'flipper_length_in_millimetres', '每周复习时间']) {
    it(`writes "${name}" in full on a phone, and at any width that cuts it short`, async () => {
      const { view } = await open('neuron', `src="data:text/csv,${encodeURI(name)},age,y%0A1,2,0%0A3,5,1"`);
      for (const width of [320, 500, 700]) {
        view.style.width = `${width}px`;
        const { scrollWidth, clientWidth } = find(view, '.name');
        if (width > 320 && scrollWidth <= clientWidth) continue;
        expect(find(view, '.names').checkVisibility()).to.equal(true);
        expect(textOf(find(view, '.names'))).to.equal(`${name} · age`);
      }
    });
  }

  it('does not repeat short names', async () => {
    expect(findAll((await open('neuron', AND)).view, '.names')).to.eql([]);
  });

  it('predicts from toggled inputs, with exact ties, and trains nothing', async () => {
    const { trainer, view } = await open('neuron', 'preset="gate-and" start="0.1 0.2 -0.3"');
    const before = trainer.state;
    await click(control(view, /^Input x₀/));
    expect(part(view, 'sum')).to.include('z = −0.2');
    await press('Tab', 'Space');
    expect(part(view, 'sum')).to.match(/z = 0$/);
    expect(part(view, 'caption')).to.include('Your inputs. Prediction: Class 0.');
    expect(trainer.state).to.eql(before);
  });

  it('follows a step, with each change, and then a highlight', async () => {
    const { view, send } = await open(
      'neuron',
      'points="2 0 1; 1 3 -1" start="-1 2 0.5" learning-rate="0.1" notation="threshold"',
    );
    await typeInto(control(view, 'Input x₁'), '7');
    await send({ type: 'step' });
    expect(parts(view, 'weight')).to.eql(['w₁ = −1 +0.2 → −0.8', 'w₂ = 2 +0', 'θ = −0.5 −0.1 → −0.6']);
    expect(part(view, 'sum')).to.include('z = −1.5');
    await send({ type: 'highlight', row: 1 });
    expect(part(view, 'sum')).to.include('z = 5.8');
    expect(parts(view, 'change')).to.eql([]);
  });

  it('takes source units, and refuses an input that would overflow', async () => {
    const { view } = await open('neuron', 'points="10 0; 30 1" scale="standard" lift="squares" start="2 1 0"');
    await typeInto(control(view, 'Input x₀'), '50');
    expect(part(view, 'sum')).to.include('z = 15');
    await typeInto(control(view, 'Input x₀'), '1e300');
    expect(part(view, 'message')).to.include('too large');
    expect(part(view, 'sum')).to.include('z = 15');
  });

  it('shows a small change in the weight that it leads to', async () => {
    const { view, send } = await open('neuron', 'points="1 -1" start="1.1294321 0" learning-rate="0.003"');
    await send({ type: 'step' });
    expect(parts(view, 'weight')[0]).to.equal('w₀ ≈ 1.129 −0.003 → 1.126');
  });

  it('keeps the labels of the sum, the activation and the output apart at any width', async () => {
    const { page, view } = await open('neuron', 'points="1 -1" start="-0.001234 0" algorithm="logistic"');
    page.style.fontFamily = 'sans-serif';
    for (const width of [240, 288, 328, 460, 515, 620]) {
      page.style.width = `${width}px`;
      await settle();
      const boxes = findAll(view, '.above, .below').map((label) => label.getBoundingClientRect());
      const touch = (a, b) => a.left < b.right + 6 && b.left < a.right + 6 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
      expect(boxes).to.have.length(4);
      expect(
        boxes.filter((box, at) => boxes.slice(0, at).some((other) => touch(box, other))),
        `at ${width} px`,
      ).to.have.length(0);
    }
  });

  it('pages through many features', async () => {
    const { view } = await open('neuron', WIDE);
    await click(control(view, 'Next'));
    expect(findAll(view, 'input').map((input) => input.ariaLabel)).to.eql([...'₅₆₇₈₉'].map((index) => `Input x${index}`));
  });

  it('draws every unit of a network, and explains the kernel', async () => {
    const { view, send } = await open(
      'neuron',
      'preset="moons" algorithm="network" hidden-layers="3 2" start="zeros" activation="sigmoid"',
    );
    expect(findAll(view, 'title').map(textOf)).to.eql(Array(5).fill('0.5'));
    expect(part(view, 'output')).to.include('p = 0.5');
    await send({ type: 'configure', settings: { algorithm: 'kernel' } });
    expect(textOf(view)).to.include('no weights to draw');
  });
});

describe('<perceptron-math>', () => {
  it('says which example its numbers are for', async () => {
    const { view, send } = await open('math', AND, 'show="update"');
    expect(part(view, 'example')).to.equal('Step 1: point 1, which comes next.');
    await send({ type: 'highlight', row: 3 });
    expect(part(view, 'example')).to.equal('Point 4, if it were learned now.');
    expect(findAll(view, '.numbers .line').map(textOf)).to.eql(['w0←0+1·(1−0)·1=1', 'w1←0+1·(1−0)·1=1', 'b←0+1·(1−0)=1']);
    await send({ type: 'step' });
    expect(part(view, 'example')).to.equal('Step 1: point 1, just learned.');
    expect(find(view, 'mn')).to.be.instanceOf(MathMLElement);
  });

  it('asks for the analysis, and says where there is no bound', async () => {
    const { view, send } = await open('math', AND, 'show="bound"');
    await until(() => textOf(view).includes('≈51'));
    await send({ type: 'configure', settings: { preset: 'gate-xor' } });
    await until(() => textOf(view).includes('no bound'));
    await send({ type: 'configure', settings: { algorithm: 'network' } });
    expect(textOf(view)).to.include('for the linear learners');
  });

  it('pages through the trace', async () => {
    const { view, send } = await open('math', AND, 'show="trace"');
    const steps = () => findAll(view, 'tbody td:first-child').map((cell) => +textOf(cell));
    await send({ type: 'train', epochs: 6 });
    expect([steps()[0], steps().at(-1)]).to.eql([13, 24]);
    await click(control(view, 'Earlier'));
    expect([steps()[0], steps().at(-1)]).to.eql([1, 12]);
    await click(control(view, 'Updates only'));
    expect(steps()).to.eql([4, 5, 6, 8, 10, 11, 12, 15, 16, 18]);
    await send({ type: 'seek', examples: 5 });
    expect(steps()).to.eql([4, 5]);
  });

  it('explains a trace that is too long to save', async () => {
    const { view, send } = await open('math', 'preset="gate-xor"', 'show="trace"');
    await send({ type: 'train', epochs: 25_001 });
    await click(control(view, 'Save CSV'));
    await until(() => textOf(view).includes('100,004 steps'));
  });
});

describe('<perceptron-code>', () => {
  it('says what the program prints, before and after training', async () => {
    const { view, send } = await open('code', AND);
    expect(part(view, 'note')).to.include('6 epochs and 10 updates, and prints weights (2, 1) and bias −2');
    await send({ type: 'train', epochs: 1 });
    expect(part(view, 'listing')).to.include('MAX_EPOCHS = 1 ');
    expect(part(view, 'note')).to.include('1 epoch and 1 update, and prints weights (1, 1) and bias 1');
  });

  it('holds still during a run, and catches up with quick edits', async () => {
    const { trainer, view, send } = await open('code', 'preset="gate-xor" speed="1000"');
    const listing = part(view, 'listing');
    await send({ type: 'play' });
    await until(() => trainer.state.epoch > 2);
    expect(part(view, 'listing')).to.equal(listing);
    await send({ type: 'reset' });
    for (const bias of [7, 8, 9]) await send({ type: 'set-weights', bias });
    await until(() => part(view, 'listing').includes('b = 9 '));
  });

  it('has tabs that work by keyboard', async () => {
    const { view } = await open('code', AND, 'show="rust python"');
    expect(part(view, 'listing')).to.include('Perceptron::<2>::new(1.0)');
    control(view, 'Rust').focus();
    await press('ArrowLeft');
    expect(part(view, 'listing')).to.include('import numpy');
    expect(view.shadowRoot.activeElement).to.equal(control(view, 'Python'));
  });

  it('copies, or selects where the clipboard is refused', async () => {
    const { view } = await open('code', AND);
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    await click(control(view, 'Copy'));
    expect(copied[0]).to.match(/^import numpy as np\n[^]+\nprint\("bias:".+\n$/);
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
    await click(control(view, 'Copy'));
    delete navigator.clipboard.writeText;
    expect(getSelection().toString().trim()).to.equal(copied[0].trim());
    expect(textOf(view)).to.include('Selected.');
  });

  it('says where it cannot repeat the run', async () => {
    const cases = {
      'algorithm="pocket"': 'plain perceptron only',
      'order="random-mistake"': 'at random',
      'count="7000"': '21,000 values',
    };
    for (const [settings, line] of Object.entries(cases)) expect(textOf((await open('code', settings)).view)).to.include(line);
  });
});

it('fits the neuron, the formulas and the code in a phone', async () => {
  const views = { neuron: '', code: '', math: 'show="model loss gradient update bound trace"' };
  for (const [tag, attributes] of Object.entries(views)) {
    const { page, view, send } = await open(tag, WIDE, attributes);
    page.style.width = '288px';
    await send({ type: 'step' });
    for (const box of [page, ...findAll(view, '.lines, .diagram')])
      expect(box.scrollWidth, tag).to.be.at.most(box.clientWidth + 1);
  }
});

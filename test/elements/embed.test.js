import { expect } from 'chai';
import '../../src/index.ts';
import { decodeWidget } from '../../src/lesson/widget/encoding.ts';
import { forgedLink } from '../support/links.js';
import { control, find, findAll, mount, press, settle, textOf, until } from '../support/page.js';
import '../support/tasks.js';

const lesson = (await (await fetch('/test/fixtures/links/v1-lesson.txt')).text()).trim();
const div = (encoded, more = '') => `<div data-perceptron="${encoded}" ${more}><a href="#">Fallback</a></div>`;

async function labIn(root) {
  await until(() => root.querySelector('div perceptron-lab'));
  await settle();
  return root.querySelector('div perceptron-lab');
}

describe('<div data-perceptron>', () => {
  it('becomes the widget, with its words as text and its children hidden', async () => {
    const page = await mount(div(lesson));
    const lab = await labIn(page);
    expect(lab.state).to.deep.include({ trainCount: 4, weights: [0, 0] });
    expect(page.querySelector('h2').textContent).to.equal('AND, <by hand> & by rule');
    const tags = [...page.querySelectorAll('div article *')].map(({ localName }) => localName);
    expect(tags.join(' ')).to.equal('h2 p p perceptron-lab perceptron-task perceptron-task perceptron-score');
    expect(findAll(page, '[part=message]')).to.eql([]);
    expect(page.querySelector('a').checkVisibility()).to.equal(false);
  });

  it('does so once, whether it is moved or copied as HTML', async () => {
    const page = await mount(div(lesson));
    const lab = await labIn(page);
    page.append(page.firstChild);
    await settle();
    expect([...page.querySelectorAll('perceptron-lab')]).to.eql([lab]);
    const copy = await mount(page.innerHTML);
    await until(() => copy.firstChild.shadowRoot.querySelector('slot'));
    expect(copy.querySelectorAll('perceptron-lab')).to.have.length(1);
  });

  it('says what is wrong with a link, and keeps its children on show', async () => {
    const page = await mount(div(lesson.slice(0, -9)));
    await until(() => find(page, '[role=alert]'));
    expect(textOf(page)).to.match(/cut short.*Fallback/);
    expect(page.querySelector('a').checkVisibility()).to.equal(true);
  });

  it('is left alone in an editor', async () => {
    const page = await mount(`<section contenteditable>${div(lesson)}</section>`);
    await labIn(await mount(div(lesson)));
    expect(page.querySelector('div').children).to.have.length(1);
  });

  it('stays responsive on the heaviest settings that a link may have', async () => {
    const settings = { preset: 'overlap', count: '10000', algorithm: 'adaline', order: '1 2', learningRate: '1e-9' };
    // A change is announced from a frame, so one that tells of progress shows that frames came during the replay.
    const frames = [];
    const note = ({ target, detail }) =>
      frames.push({ status: detail.status, isPartWay: target.snapshot.progress !== undefined });
    document.addEventListener('perceptron-change', note);
    const page = await mount(div(forgedLink({ settings, show: 'panel', run: { examples: 10_000 } })));
    await until(() => page.querySelector('perceptron-lab')?.state.examples === 10_000);
    document.removeEventListener('perceptron-change', note);
    expect(frames).to.deep.include({ status: 'loading', isPartWay: true });
  });
});

describe('Copy link', () => {
  const withClipboard = (write) => Object.defineProperty(navigator.clipboard, 'write', { value: write, configurable: true });
  afterEach(() => delete navigator.clipboard.write);

  async function copyFrom(markup, prepare) {
    const lab = (await mount(markup)).firstChild;
    await prepare?.(lab);
    control(lab, 'Copy link').focus();
    await press('Enter');
    await until(() => textOf(find(lab, '.link [role=status]')));
    return [lab, textOf(find(lab, '.link [role=status]'))];
  }

  it('is offered only with a player', async () => {
    expect(textOf(await mount('<perceptron-lab show="panel"></perceptron-lab>'))).not.to.include('Copy link');
  });

  it('copies the moment that a long rewind is on its way to', async () => {
    let link;
    withClipboard(async ([item]) => (link = await (await item.getType('text/plain')).text()));
    const lab = (await mount('<perceptron-lab player="player.html" show="panel" preset="overlap" count="5000"></perceptron-lab>'))
      .firstChild;
    await lab.train(100);
    // Every look at this clock ends a slice, however fast the machine is.
    let clock = 0;
    performance.now = () => (clock += 100);
    lab.seek(400_000);
    delete performance.now;
    expect(lab.state.examples).to.equal(500_000);
    control(lab, 'Copy link').click();
    await until(() => link);
    expect((await decodeWidget(link.split('#')[1])).run.examples).to.equal(400_000);
  });

  it('copies a link that opens at the same state, with a file’s table inside it', async () => {
    let link;
    withClipboard(async ([item]) => (link = await (await item.getType('text/plain')).text()));
    const [lab, status] = await copyFrom(
      `<perceptron-lab player="kit/player.html#old" show="panel" editable src="/demo/data/penguins.csv" label-column="Species" positive="Gentoo"></perceptron-lab>`,
      async (lab) => {
        await lab.send({ type: 'remove-point', row: 3 });
        await lab.send({ type: 'step', count: 40 });
      },
    );
    expect(status).to.match(/^Link copied/);
    const [address, encoded] = link.split('#');
    expect(address).to.equal(`${location.origin}/kit/player.html`);
    expect(JSON.stringify(await decodeWidget(encoded))).not.to.include('penguins.csv');
    const copy = await labIn(await mount(div(encoded)));
    expect(copy.state).to.eql(lab.state).and.to.include({ examples: 40, trainCount: 341, leftOut: 2 });
    expect([copy.show, copy.editable]).to.eql(['panel', '']);
    expect(await copy.train(2)).to.eql(await lab.train(2));
    await settle();
    expect(textOf(lab)).not.to.include('Link copied');
  });

  it('carries the lab’s tasks that still apply, unsolved, and counts the rest', async () => {
    let link;
    withClipboard(async ([item]) => (link = await (await item.getType('text/plain')).text()));
    const task = (attributes, prompt = 'Left out') => `<perceptron-task ${attributes}>${prompt}</perceptron-task>`;
    const CHOICE = 'goal="choice" choices="A | B" answer="2"';
    const [lab, status] = await copyFrom(
      `<perceptron-lab player="p.html" show="panel" preset="gate-and"></perceptron-lab>
      ${task('goal="converge" max-epochs="99" marks="2"', 'Train\n <em>it</em>.')}${task(CHOICE, 'Which?')}
      ${task('goal="separate" preset="gate-or"')}${task('goal="margin"')}${task(CHOICE, '<math><mi>x</mi></math>')}
      <perceptron-trainer></perceptron-trainer>${task(CHOICE, 'Of another trainer')}`,
      async (lab) => {
        await lab.train(99);
        await until(() => lab.nextElementSibling.solved && textOf(lab.parentNode).includes('not showing this task’s data'));
      },
    );
    expect(status).to.match(/^Link copied.*leaves out: 3\.$/);
    const encoded = link.split('#')[1];
    expect((await decodeWidget(encoded)).tasks).to.eql([
      { prompt: 'Train it.', attributes: { goal: 'converge', marks: '2', maxEpochs: '99' } },
      { prompt: 'Which?', attributes: { goal: 'choice', choices: 'A | B', answer: '2' } },
    ]);
    const page = await mount(div(encoded));
    expect((await labIn(page)).state).to.eql(lab.state);
    await until(() => textOf(page).includes('without your work'));
    expect(page.querySelector('perceptron-score').score).to.eql({ earned: 0, total: 3, percent: 0 });
  });

  it('leaves out a prediction that would reset the run', async () => {
    withClipboard(([item]) => item.getType('text/plain'));
    const [, status] = await copyFrom(
      '<perceptron-lab player="p.html" show="panel" preset="gate-or"></perceptron-lab><perceptron-task goal="predict">Next?</perceptron-task>',
      async (lab) => {
        await until(() => find(lab.nextSibling, 'input'));
        control(lab.nextSibling, 'Give up').focus();
        await press('Enter', 'Enter');
        await lab.train(1);
      },
    );
    expect(status).to.match(/leaves out: 1\.$/);
  });

  it('shows the link, selected, if the clipboard refuses', async () => {
    withClipboard(() => Promise.reject(new DOMException('No', 'NotAllowedError')));
    const [lab] = await copyFrom('<perceptron-lab player="p.html" show="panel" preset="xor"></perceptron-lab>');
    const box = control(lab, 'Copy this link:', 'input');
    expect(box.selectionEnd - box.selectionStart).to.equal(box.value.length);
    expect((await decodeWidget(box.value.split('#')[1])).settings).to.eql({ preset: 'xor' });
  });

  it('says so if there is too much data', async () => {
    const [, status] = await copyFrom('<perceptron-lab player="p.html" show="panel" count="10001"></perceptron-lab>');
    expect(status).to.match(/at most 10,000 points/);
  });

  it('gives no link while a task keeps the run secret', async () => {
    withClipboard(([item]) => item.getType('text/plain'));
    const [lab, status] = await copyFrom(
      '<perceptron-lab player="p.html" show="panel" points="1 0 1; 0 1 0"><perceptron-task goal="predict">Next?</perceptron-task></perceptron-lab>',
    );
    expect(status).to.equal(lab.snapshot.secret.message);
  });
});

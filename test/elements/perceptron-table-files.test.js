import { expect } from 'chai';
import { withControl } from '../support/chord.js';
import { click, control, find, findAll, settle, textOf, until } from '../support/page.js';
import { mountTable } from '../support/table.js';

const PETS = 'mass,height,age,kind\n4,25,2,cat\n30,60,NA,dog\n9,35,5,fox\n25,55,7,dog\n';
const TWO = 'mass,height,kind\n4,25,cat\n?,1,cat\n30,60,dog\n';
const asUrl = (text) => `data:text/csv,${encodeURIComponent(text)}`;

function carrying(text, name) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  return transfer;
}

async function tableWith(settings = '') {
  const { page, trainer, table, data } = await mountTable(settings);
  const answered = async (act) => {
    const asked = new Promise((resolve) => table.addEventListener('perceptron-request', resolve, { once: true }));
    await act();
    await asked;
    await settle();
  };
  const drop = (dataTransfer) =>
    find(table, '.whole').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  const routes = {
    drop: (text, name = 'pets.csv') => answered(() => drop(carrying(text, name))),
    pick: (text, name = 'pets.csv') =>
      answered(() =>
        Object.assign(find(table, '[type=file]'), { files: carrying(text, name).files }).dispatchEvent(new Event('change')),
      ),
    async paste(text) {
      const sheet = page.appendChild(Object.assign(document.createElement('textarea'), { value: text.replaceAll(',', '\t') }));
      sheet.focus();
      sheet.select();
      await withControl('c');
      await click(control(table, 'Paste cells here'));
      await answered(() => withControl('v'));
    },
  };
  async function choose(name, option) {
    await until(() => find(table, 'select'));
    const menu = control(table, name, 'select');
    menu.focus();
    menu.selectedIndex = [...menu.options].map(textOf).indexOf(option);
    menu.dispatchEvent(new Event('change'));
    await settle();
  }
  const alerts = () => findAll(page, '[role=alert]').map(textOf).join();
  return { trainer, table, routes, drop, choose, alerts, data };
}

/** What a button offers for download. */
async function savedBy(button) {
  const original = HTMLAnchorElement.prototype.click;
  let url;
  HTMLAnchorElement.prototype.click = function () {
    url = this.href;
  };
  await click(button);
  await until(() => url).finally(() => (HTMLAnchorElement.prototype.click = original));
  return (await fetch(url)).text();
}

describe('files in <perceptron-table>', () => {
  const realFetch = window.fetch;
  afterEach(() => (window.fetch = realFetch));

  for (const route of ['pick', 'drop', 'paste']) {
    it(`come in by ${route}, with the rows left out`, async () => {
      const { table, routes, data } = await tableWith();
      await routes[route](TWO);
      expect([...data().inputs]).to.eql([4, 25, 30, 60]);
      expect(findAll(table, 'th').slice(1, 4).map(textOf)).to.eql(['mass', 'height', 'kind']);
      expect(findAll(table, '[role=rowheader]').map(textOf)).to.eql(['2', '4']);
      expect(textOf(table)).to.contain('1 row was left out for a missing value: row 3.');
    });
  }

  it('show which of a reader’s columns were not taken, until the menus are closed', async () => {
    const { trainer, table, routes } = await tableWith();
    await routes.drop('mass,height,kind\n4 kg,25,cat\n30 kg,60,dog');
    await until(() => find(table, 'select'));
    expect(['mass', 'height'].map((name) => control(table, name).checked)).to.eql([false, true]);
    await click(find(table, 'summary'));
    await trainer.send({ type: 'configure', settings: { learningRate: 2 } });
    await settle();
    expect(find(table, 'details').open).to.equal(false);
  });

  it('leave the run alone when refused, and say why', async () => {
    const { trainer, routes, drop, alerts } = await tableWith();
    const { weights, examples } = await trainer.train(1);
    await routes.drop(new Uint8Array([0x89, 0x50, 0, 0xff]), 'photo.png');
    expect(alerts()).to.contain('“photo.png” is not UTF-8 text');
    await routes.pick('{"rows": []}');
    expect(alerts()).to.contain('array of records');
    drop(carrying('{"format": "perceptron-kit-model", "version": 7}', 'model.json'));
    await until(() => alerts().includes('version 7'));
    expect(alerts()).not.to.contain('array of records');
    expect(trainer.state).to.deep.include({ weights, examples });
  });

  it('offer menus when ambiguous, and keep the old run until settled', async () => {
    const { trainer, table, routes, choose, data, alerts } = await tableWith();
    await routes.drop(PETS);
    expect(alerts()).to.contain('more than two labels').and.contain('Choose the positive class, or another label column.');
    expect(trainer.state.trainCount).to.equal(160);
    await choose('Positive class', 'dog');
    expect([...data().labels]).to.eql([-1, -1, 1]);
    await click(control(table, 'age'));
    expect([...data().labels]).to.eql([-1, 1, -1, 1]);
    await choose('Negative class', 'fox');
    expect([...data().inputs]).to.eql([30, 60, 9, 35, 25, 55]);
    await choose('Label', 'mass');
    await choose('Positive class', '9');
    expect(data()).to.deep.include({ names: ['height'], classNames: { positive: '9' } });
    expect(alerts()).to.equal('');
  });

  it('offer menus for an ambiguous src, with no run, and keep the focus', async () => {
    const { trainer, table, choose } = await tableWith(`src="${asUrl(PETS)}"`);
    expect(trainer.state.status).to.equal('error');
    await choose('Positive class', 'fox');
    expect(trainer.state).to.include({ status: 'idle', trainCount: 3 });
    expect(table.shadowRoot.activeElement.ariaLabel).to.equal('Positive class');
  });

  it('ask whether a doubtful first row is the header, and take either answer', async () => {
    const { trainer, table, routes, choose, alerts } = await tableWith();
    await routes.drop('Survey\n0,1\n1.5,0\n3.5,1\n');
    await until(() => alerts().includes('Row 2 (“0”, “1”) could be headings or data'));
    await choose('Header', 'None');
    await until(() => trainer.state.trainCount === 3);
    expect(alerts()).to.equal('');
    expect(textOf(find(table, '.whole'))).to.include('Rows skipped as titles or notes: 1.');
    await choose('Header', 'Row 2: 0, 1');
    await until(() => trainer.state.trainCount === 2);
  });

  it('keep their menus after a header that cannot be one', async () => {
    const { trainer, choose, alerts } = await tableWith(`src="${asUrl('Survey\n0,1\n1.5,0\n3.5,1\n')}"`);
    await choose('Header', 'Row 1: Survey');
    await until(() => alerts().includes('Row 1 has 1 heading'));
    await choose('Header', 'None');
    await until(() => trainer.state.trainCount === 3);
  });

  it('take the header from an attribute, and say which totals were skipped', async () => {
    const text = '0,1,2\nann,1,1\nbo,2,0\ncy,4,0\nTotal,7,1';
    const { trainer, table } = await tableWith(`src="${asUrl(text)}" header="1"`);
    await until(() => trainer.state.trainCount === 3);
    await until(() => textOf(find(table, '.whole')).includes('Rows skipped as totals or averages: 5.'));
    trainer.header = 'first';
    await trainer.ready;
    expect(trainer.state.message).to.include('“none” or a row’s number');
  });

  it('swap two classes from either menu, and send columns by number', async () => {
    const { trainer, table, choose, data } = await tableWith(`src="${asUrl('1,5,a\n2,6,b')}"`);
    await click(find(table, 'summary'));
    await until(() => find(table, 'select'));
    await click(control(table, 'Column 1'));
    await click(control(table, 'Column 2'));
    expect(trainer.snapshot.current.settings).to.include({ features: '2' }).and.not.have.property('positive');
    await choose('Negative class', 'b');
    expect([...data().labels]).to.eql([1, -1]);
    await choose('Positive class', 'b');
    expect([...data().labels]).to.eql([-1, 1]);
  });

  it('never let a slow src replace a later one, or a reader’s file', async () => {
    for (const later of [({ trainer }) => (trainer.src = asUrl(TWO)), ({ drop }) => drop(carrying(TWO, 'two.csv'))]) {
      const parts = await tableWith();
      let answer;
      window.fetch = (url) => (url === 'slow.csv' ? new Promise((resolve) => (answer = resolve)) : realFetch(url));
      parts.trainer.src = 'slow.csv';
      await until(() => answer);
      later(parts);
      await until(() => parts.data().names);
      answer(new Response('late,kind\n1,a\n2,b'));
      await settle();
      expect(parts.data().names).to.eql(['mass', 'height']);
    }
  });

  it('keep the data after a 404 or an HTML error page', async () => {
    const { trainer, data, alerts } = await tableWith('preset="gate-or"');
    for (const [status, cause] of [
      [404, '(404)'],
      [200, 'is a web page'],
    ]) {
      window.fetch = async () => new Response('<!doctype html><h1>Oops</h1>', { status });
      trainer.src = `${status}.csv`;
      await settle();
      expect(alerts()).to.contain(cause);
      expect([...data().labels]).to.eql([-1, 1, 1, 1]);
    }
  });

  it('keep names and labels as text, in the page and in saved data', async () => {
    const { table, routes, data } = await tableWith();
    await routes.drop('=1+1,<img src=x>,kind\n1,2,<b>a</b>\n3,4,@b', '<i>.csv');
    await until(() => find(table, 'select'));
    expect(findAll(table, 'img, b, i')).to.eql([]);
    expect(textOf(table)).to.contain('<img src=x>').and.contain('<b>a</b>').and.contain('<i>.csv');
    const before = data();
    const csv = await savedBy(control(table, 'Save data'));
    expect(csv).to.contain("'=1+1").and.contain("'@b");
    await routes.pick(csv);
    expect(data()).not.to.equal(before);
    expect(data()).to.eql(before);
  });

  it('save a model that loads again, by picker or drop', async () => {
    const from = await tableWith('preset="moons" algorithm="network"');
    await from.trainer.train(5);
    await settle();
    const json = await savedBy(control(from.table, 'Save model'));
    for (const route of ['pick', 'drop']) {
      const { trainer, routes } = await tableWith('preset="moons"');
      await routes[route](json, 'model.json');
      expect(trainer.snapshot.current.run.scores).to.eql(from.trainer.snapshot.current.run.scores);
    }
  });

  it('are refused past the row limit before their rows are parsed', async () => {
    const { routes, alerts } = await tableWith();
    const rows = (count) => `x,y\n${'1,1\r\n'.repeat(300)}1,1,too wide\n${'1,1\r\n'.repeat(count - 301)}`;
    await routes.drop(rows(1_000_001));
    expect(alerts()).to.contain('limit of 1,000,000 rows');
    await routes.drop(`${rows(1_000_000)},\n"",""\n \n`);
    expect(alerts()).to.contain('Row 302 has 3 cells');
  });
});

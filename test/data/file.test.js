import { expect } from 'chai';
import fc from 'fast-check';
import { describeChoices, fetchSheet, selectTable } from '../../src/data/file/index.ts';
import { failure, inputsOf, labelsOf, read, refuses, sheetOf } from '../support/files.js';

describe('files as people save them', () => {
  const files = 'clean.csv excel-german.csv pandas.csv r-write-csv.csv r-write-table.tsv pasted.tsv typed.csv records.json';
  for (const file of files.split(' ')) {
    it(`reads ${file}`, async () => {
      const table = await selectTable(await fetchSheet(`/test/fixtures/files/${file}`), {});
      expect([...table.inputs]).to.eql([1.5, -2.25, 3750, 0.125, 3, 4200, 12, 0.5, 980, 4.75, 1.125, 1500]);
      expect([...table.labels]).to.eql([1, -1, 1, -1]);
      expect(table).to.deep.include({
        names: ['length', 'width', 'mass'],
        labelName: 'kind',
        classNames: { positive: 'pear', negative: 'apple' },
      });
      expect(table.leftOut).to.have.length(0);
    });
  }

  it('keeps the first row of a file with no header', async () => {
    for (const text of ['0,0,no\n0,1,yes\n1,0,yes\n1,1,yes', 'Title\n0;0;0\n0;1;1\n1;0;1\n1;1;1']) {
      const table = await read(text);
      expect([...table.inputs]).to.eql([0, 0, 0, 1, 1, 0, 1, 1]);
      expect([...table.labels]).to.eql([-1, 1, 1, 1]);
      expect(table.names).to.equal(undefined);
    }
  });

  it('knows a header whose names are numbers', async () => {
    const rows = '\n5,6,0\n7,8,1\n9,3,0\n4,4,1';
    expect((await read(`2019,2020,sold${rows}`)).names).to.eql(['2019', '2020']);
    expect((await read(`0,1,2${rows}`)).names).to.eql(['0', '1']);
    expect((await read('400,500,ore\n5,6,a\n7,8,b\n9,3,a\n4,4,b')).names).to.eql(['400', '500']);
    expect((await read('ore,400,500\na,5,6\nb,7,8\na,9,3\nb,4,4', { labelColumn: '1' })).names).to.eql(['400', '500']);
    expect((await read(',ore,400\n0,a,5\n1,b,7\n2,a,9\n3,b,4', { labelColumn: '2', positive: 'a' })).names).to.eql(['400']);
    expect((await read(',0,1\n0,5,1\n1,6,0')).names).to.eql(['0']);
  });

  it('never takes pandas’ column numbers for a point', async () => {
    for (const [text, selection] of [
      ['0,1,2\n5,6,no\n7,8,yes', { positive: 'yes' }],
      ['0,1,2\n5,6,2\n7,8,0.5', { positive: '2', header: '1' }],
      ['0,1,2\n0,5,6\n1,7,8', { labelColumn: '1' }],
      [',0,1,2\n9,5,6,2\n3,7,8,1', {}],
    ]) {
      expect(await inputsOf(text, selection), text).to.eql([5, 6, 7, 8]);
    }
    expect(await inputsOf('0,1\n5,no\n6,yes\n7,no\n8,yes', { positive: 'yes' })).to.eql([5, 6, 7, 8]);
    expect(await inputsOf(',x,y\n0,1,2\n1,5,2\n2,7,1')).to.eql([1, 5, 7]);
    await refuses(read('0,1,2\n5,6,2\n7,8,1'), 'headings or data');
    expect(await inputsOf('x,z,y\n0,1,2\n5,6,2\n7,8,1')).to.eql([0, 1, 5, 6, 7, 8]);
  });

  it('never learns from a pandas index, whatever its levels and headings', async () => {
    // to_csv of a frame with a two-level index, and of two unnamed frames joined side by side.
    expect(await inputsOf(',,x,y\n0,5,1.5,a\n1,6,3,b')).to.eql([1.5, 3]);
    expect(await inputsOf(',0,1,0\n0,1.5,2.5,0\n1,3.5,4.5,1\n2,5.5,6.5,0')).to.eql([1.5, 2.5, 3.5, 4.5, 5.5, 6.5]);
    // Cells copied with an empty column beside them have no index.
    expect(await inputsOf('\t0\t1\n\t1\t0')).to.eql([0, 1]);
  });

  it('numbers rows as a spreadsheet would, and lists those left out', async () => {
    const table = await read('Title\nx,note,y\n1,"two\nlines",a\n\nNA,,b\n?,,a\nnull,,b\n,,a\n2,,\n3,,b\nSource: a survey');
    expect([...table.sourceRows]).to.eql([3, 10]);
    expect([...table.leftOut]).to.eql([5, 6, 7, 8, 9, 11]);
  });

  it('reads formatted numbers', async () => {
    const cells = ['1,234.5', '1 234.5', '1’234', '12,34,567', '$5.25', '(7)', '12.5%', '１２', '٤٢', '1E-3', '1.234'];
    const text = cells.map((cell) => `${cell}\t1`).join('\n');
    expect(await inputsOf(text)).to.eql([1234.5, 1234.5, 1234, 1234567, 5.25, -7, 0.125, 12, 42, 0.001, 1.234]);
  });

  it('reads the thousands in a price', async () => {
    expect(await inputsOf('x,y\n"$250,000",a\n"-£1,500",b\n#NULL!,a')).to.eql([250000, -1500]);
    await refuses(read('x,y\n"€1,659",a\n2,b'), 'thousands');
  });

  it('does not guess at an ambiguous number', async () => {
    await refuses(read('x;y\n5;a\n1.234;b'), 'Row 3', '1.234', 'thousands');
    await refuses(read('x,y\n"1,234",a\n5,b'), 'Row 2', '1,234');
    await refuses(read('x;y\n1.5;a\n2,5;a\n1,234;b'), 'Row 4');
    expect(await inputsOf('x,y\n1.234,a\n5,b')).to.eql([1.234, 5]);
    expect(await inputsOf('[{"x":1.234,"z":"1,5","y":1}]')).to.eql([1.234, 1.5]);
  });

  it('names a stray value, even in the first row', async () => {
    await refuses(read('x,z,y\n1,2,a\n3,4o,b\n5,6,a'), 'Row 3', '“4o”', '“z”');
    await refuses(read('x,z,y\n1,oops,c\n3,4,b\n5,6,b'), 'Row 2', 'oops');
    await refuses(read('1,oops,a\n3,4,b\n5,6,a'), 'Row 1', 'oops');
    await refuses(read('x,y\n1,a\n10²,b'), 'Row 3', '10²');
    await refuses(read('x,y\n1,a\n1e31,b'), 'Row 3', '1e31');
    await refuses(read('x,y\n1,a\n2,a\n1.2.3,b'), '1.2.3');
  });

  it('keeps JSON keys in the order written, with gaps as missing values', async () => {
    const table = await read('[{"b":1,"7":true},{"b":2,"a}":3,"7":false},{"b":NaN,"a}":null,"7":true}]');
    expect(table).to.deep.include({ names: ['b', 'a}'], labelName: '7' });
    expect([...table.inputs]).to.eql([2, 3]);
    expect([...table.leftOut]).to.eql([1, 3]);
  });

  it('finds the same points under any title, headings, index and separator', async () => {
    const value = fc.integer({ min: -999, max: 999 }).map((tenths) => tenths / 10);
    const forms = fc.record({
      points: fc.array(fc.tuple(value, value), { minLength: 8, maxLength: 30 }),
      title: fc.constantFrom([], [['Survey']], [['Survey', '', ''], []]),
      headings: fc.constantFrom(undefined, ['x', 'z', 'y'], ['0', '1', '2'], ['2019', '2020', 'sold']),
      labels: fc.constantFrom(['0', '1'], ['-1', '1'], ['False', 'True']),
      hasIndex: fc.boolean(),
      separator: fc.constantFrom(',', ';', '\t'),
    });
    const check = async ({ points, title, headings, labels, hasIndex, separator }) => {
      const rows = [...(headings ? [headings] : []), ...points.map((point, at) => [...point, labels[at % 2]])];
      if (headings && hasIndex) rows.forEach((row, at) => (rows[at] = [at ? at - 1 : '', ...row]));
      const table = await read([...title, ...rows].map((row) => row.join(separator)).join('\n'));
      expect([...table.inputs]).to.eql(points.flat());
      expect([...table.labels]).to.eql(points.map((_, at) => (at % 2 ? 1 : -1)));
    };
    await fc.assert(fc.asyncProperty(forms, check), { seed: 2, numRuns: 300 });
  });

  it('gives the same rows wherever a large file is cut into pieces', async () => {
    const forms = fc.record({ shift: fc.nat(40), end: fc.constantFrom('\n', '\r\n', '\r'), json: fc.boolean() });
    const rows = Array.from({ length: 6000 }, (_, x) => ({ x, note: '猫, "{\\\n', y: x % 2 }));
    const check = async ({ shift, end, json }) => {
      const lines = ['x,note,y', ...rows.map(({ x, y }) => `${x}, "猫, ""{${end}" ,${y}`)];
      const table = await read(' '.repeat(shift) + (json ? JSON.stringify(rows) : lines.join(end)));
      expect([...table.inputs]).to.eql(rows.map(({ x }) => x));
      expect(table.sourceRows.at(-1)).to.equal(json ? 6000 : 6001);
    };
    await fc.assert(fc.asyncProperty(forms, check), { seed: 1, numRuns: 25 });
  });
});

describe('choosing columns and classes', () => {
  const three = 'Größe,"mass, kg",Είδος\n1,2,Γάτα\n3,4,σκύλος\n5,NA,猫\n7,8,猫';

  it('matches names and labels in any case or script', async () => {
    const table = await read(three, { features: 'MASS, KG, GRÖSSE', labelColumn: 'ΕΊΔΟΣ', positive: 'ΣΚΎΛΟΣ' });
    expect([...table.inputs]).to.eql([2, 1, 4, 3, 8, 7]);
    expect([...table.labels]).to.eql([-1, 1, -1]);
    expect(table.classNames).to.eql({ positive: 'σκύλος' });
  });

  it('does not call the rows of other labels missing', async () => {
    const table = await read(three, { positive: 'γάτα', negative: 'σκύλος' });
    expect([...table.labels]).to.eql([1, -1]);
    expect(table.leftOut).to.have.length(0);
  });

  it('takes a number for a position before a name', async () => {
    expect(await inputsOf('2,2020,label\n5,6,a\n7,8,b', { features: '2' })).to.eql([6, 8]);
    expect(await inputsOf('2,2020,label\n5,6,a\n7,8,b', { features: '2020,1' })).to.eql([6, 5, 8, 7]);
  });

  it('makes the larger or later label positive, and a lone one if above zero', async () => {
    expect(await labelsOf('x,y\n1,10\n2,9\n3,10.0')).to.eql([1, -1, 1]);
    expect(await labelsOf('x,y\n1,Zebra\n2,éland')).to.eql([1, -1]);
    expect(await labelsOf('x,y\n1,+\n2,-')).to.eql([1, -1]);
    expect(await labelsOf('x,y\n1,a\n2,b', { negative: 'b' })).to.eql([1, -1]);
    expect(await labelsOf('x,y\n1,2')).to.eql([1]);
    expect(await labelsOf('x,y\n1,0')).to.eql([-1]);
  });

  it('names the cause and the choices', async () => {
    await refuses(read(three), 'positive', 'Γάτα', 'σκύλος', '猫');
    await refuses(read(three, { positive: 'dog' }), 'dog', 'Γάτα');
    await refuses(read(three, { positive: '猫', negative: '猫' }), 'both');
    await refuses(read(three, { labelColumn: '4' }), '1 to 3', 'Größe');
    await refuses(read(three, { features: '1,3' }), 'both a feature and the label');
    await refuses(read(three, { features: '1,größe' }), 'twice');
    await refuses(read('x,x,y\n1,2,a', { features: 'x' }), '1 or 2');
    await refuses(read('x,y\nred,a\nblue,b'), 'holds numbers');
    await refuses(read('x,y,note\n1,a,ok\n2,b,ok'), 'only label', 'label column');
    await refuses(read('x,y,note\n1,a,odd\n2,b,late\n3,a,\n4,b,\n5,a,'), 'mostly empty');
    await refuses(read('x,y\n1,a\n2,A'), 'case');
    await refuses(read('x,z,y\n1,NA,a\n2,NA,b', { features: 'x,z' }), 'missing', '“z”');
  });

  it('describes the choices even where it would refuse them', async () => {
    const sheet = await sheetOf(three);
    expect(describeChoices(sheet, { features: 'none', labelColumn: 'none' })).to.eql({
      features: [0, 1],
      labelColumn: 2,
      labels: ['Γάτα', 'σκύλος', '猫'],
      positive: undefined,
      negative: undefined,
    });
    const many = await sheetOf(Array.from({ length: 300 }, (_, at) => `${at % 2},${at + 5}`).join('\n'));
    expect(describeChoices(many, {}).labels).to.have.length(100);
    expect(describeChoices(many, { labelColumn: '1' })).to.deep.include({ features: [1], positive: '1', negative: '0' });
    expect((await selectTable(many, { positive: '304' })).labels.indexOf(1)).to.equal(299);
  });
});

describe('files that cannot be read', () => {
  it('refuses what is not UTF-8 text', async () => {
    const zip = [0x50, 0x4b, 3, 4, 0, 0];
    const utf16 = [0x78, 0, 0x2c, 0, 0x79, 0];
    const latin1 = [0x31, 0x2c, 0xe9, 0x0a];
    for (const bytes of [zip, utf16, [0xff, 0xfe, ...utf16], latin1, latin1.slice(0, -1)])
      await refuses(sheetOf(Uint8Array.from(bytes)), 'UTF-8');
  });

  it('says what is wrong with the text', async () => {
    for (const text of ['', ' \n', 'x,y\n', '[]']) await refuses(sheetOf(text), 'no rows');
    for (const text of ['1\n2\n3', '"x" "y"\n"1" 1.5 "a"\n']) await refuses(sheetOf(text), 'one column');
    await refuses(sheetOf('\n<!DOCTYPE html><p>Sign in, please'), 'web page');
    await refuses(sheetOf('x,y\n1,a\n2,"b\n3,a'), 'Row 3', 'quotation');
    await refuses(sheetOf('x,y\n1,a\n2,5,b\n3,a\n4,b'), 'Row 3', '3 cells');
    for (const text of ['{"data":[{"x":1}]}', '[[1,2],[3,4]]', '[1,2]']) await refuses(sheetOf(text), 'array of records');
    for (const end of ['', ',{"x":', ',{x:1}]', ',5]']) await refuses(sheetOf(`[{"x":1,"y":2}${end}`), 'record 2');
  });

  it('holds to the limits', async () => {
    const wide = (features) => `${'1,'.repeat(features)}1`;
    expect((await read(wide(256))).dimensions).to.equal(256);
    await refuses(read(wide(257)), '257', '256');
    await refuses(sheetOf(wide(4096)), '4,096');
    await refuses(sheetOf(`x,y\n1,"${'a'.repeat(2 ** 21)}`), 'Row 2', 'million');
    await refuses(sheetOf(new Uint8Array(2 ** 26 + 1)), '64 MB');
    const million = '1,a\n'.repeat(1e6);
    expect((await sheetOf(`x,y\n${million}`)).rowCount).to.equal(1e6);
    await refuses(sheetOf(`${million}1,a`), '1,000,000');
  });

  it('does not count the lines inside a cell as rows', async () => {
    const row = `1,"${'line\n'.repeat(1000)}",a\n`;
    expect((await sheetOf(`x,note,y\n${row.repeat(1100)}`)).rowCount).to.equal(1100);
  });

  it('reports progress and stops when told to', async () => {
    const stop = new AbortController();
    const onProgress = (share) => share > 0.1 && share < 1 && stop.abort();
    const error = await failure(sheetOf('1,a\n'.repeat(1e6), { signal: stop.signal, onProgress }));
    expect(error.name).to.equal('AbortError');
  });
});

describe('fetching', () => {
  const realFetch = window.fetch;
  const answer = (body, init) => (window.fetch = async () => new Response(body, init));
  afterEach(() => (window.fetch = realFetch));

  it('reads a data: URL, and never quotes one', async () => {
    expect((await fetchSheet('data:text/csv,x,y%0A1,a')).rowCount).to.equal(1);
    const error = await failure(fetchSheet(`data:text/html,<html>${'z'.repeat(5000)}`));
    expect(error.message).to.include('web page').and.not.include('zz');
  });

  it('reads a file that arrives a byte at a time', async () => {
    const bytes = [...new TextEncoder().encode('\uFEFFx;y\r\n1,5;猫\r\n2;😀\r')];
    answer(
      new ReadableStream({ pull: (stream) => (bytes.length ? stream.enqueue(Uint8Array.of(bytes.shift())) : stream.close()) }),
    );
    const table = await selectTable(await fetchSheet('a.csv'), { positive: '😀' });
    expect([...table.inputs, ...table.sourceRows]).to.eql([1.5, 2, 2, 3]);
    expect(table).to.deep.include({ names: ['x'], classNames: { positive: '😀', negative: '猫' } });
  });

  it('explains a failed request', async () => {
    answer('', { status: 404 });
    await refuses(fetchSheet('/data/my%20file.csv?key=1'), '“my file.csv”', '404');
    answer('x,y\n1,a', { status: 503 });
    await refuses(fetchSheet('a.csv'), '503');
    answer(new ReadableStream({ pull: (stream) => stream.error(new TypeError()) }));
    await refuses(fetchSheet('a.csv'), 'to the end');
    window.fetch = () => Promise.reject(new TypeError());
    await refuses(fetchSheet('a.csv'), 'CORS');
    await refuses(fetchSheet('file:///a.csv'), 'file://');
  });

  it('stops a download that is too large', async () => {
    let cancelled = 0;
    const cancel = () => void cancelled++;
    answer(new ReadableStream({ cancel }), { headers: { 'content-length': '70000000' } });
    await refuses(fetchSheet('a.csv'), '64 MB');
    const chunk = new Uint8Array(2 ** 20).fill(32);
    answer(new ReadableStream({ cancel, pull: (stream) => stream.enqueue(chunk) }));
    await refuses(fetchSheet('a.csv'), '64 MB');
    expect(cancelled).to.equal(2);
  });

  it('passes an abort on as it is', async () => {
    const error = await failure(fetchSheet('/test/fixtures/files/clean.csv', { signal: AbortSignal.abort() }));
    expect(error.name).to.equal('AbortError');
  });
});

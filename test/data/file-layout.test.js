import { expect } from 'chai';
import fc from 'fast-check';
import { read, inputsOf, refuses, sheetOf } from '../support/files.js';

const lines = (...rows) => rows.join('\n');

describe('a first row that could be headings or a point', () => {
  const doubtful = [
    [lines('0,1', '1.5,0', '3.5,1'), {}],
    [lines('1,2,c', '3,4,a', '5,6,b', '7,8,a', '9,8,b'), { positive: 'a' }],
    [lines('2023,2024,Pass', '3,1,Pass', '2,4,Fail', '5,12,Pass', '2,5,Fail'), {}],
    [lines('0,1,0', '5.1,3.5,0', '4.9,3,1', '4.7,3.2,0'), {}],
    [lines('Sex,1,2,3', 'm,4,5,3', 'f,2,1,2', 'm,5,5,3', 'f,1,3,2'), { labelColumn: '1', positive: 'm' }],
    [lines('1,2,3', '3,4,0', '5,6,1', '7,8,0', '9,8,1'), { positive: '1' }],
    [lines('1,2,sold', '3,4,0', '5,6,1', '7,8,0', '9,8,1'), { positive: '1' }],
    [lines('0,1,2', '0,5.5,6.5', '1,7.5,8.5', '0,1.5,2.5', '1,3.5,4.5'), { labelColumn: '1' }],
  ];
  for (const [text, selection] of doubtful) {
    it(`is asked about in ${JSON.stringify(text)}`, async () => {
      const rows = text.split('\n').length;
      await refuses(read(text, selection), 'Row 1', 'headings or data', '1, or none');
      expect((await read(text, { ...selection, header: 'None' })).count).to.equal(rows);
      const headed = await read(text, { ...selection, header: '1' });
      expect(headed.count).to.equal(rows - 1);
      expect([...headed.names, headed.labelName]).to.have.members(text.split('\n')[0].split(','));
    });
  }

  it('is asked about when its only number is spoilt', async () => {
    await refuses(read(lines('<0.1,a', '2,b', '3,a')), 'headings or data');
    await refuses(read(lines('<0.1,a', '2,b', '3,a'), { header: 'none' }), 'Row 1', '<0.1', 'number');
  });

  it('is a header where the numbers are years or column numbers, or far from the data', async () => {
    expect(await inputsOf(lines('2019,2020', '1.5,0', '3.5,1'))).to.eql([1.5, 3.5]);
    expect(await inputsOf(lines('700,800', '1,0', '3,1', '2,0', '4,1'))).to.eql([1, 3, 2, 4]);
    expect(await inputsOf(lines('y,0,1', '0,5,1', '1,6,0', '1,7,1'), { labelColumn: 'y' })).to.eql([5, 1, 6, 0, 7, 1]);
    expect(await inputsOf(lines('0,1,y', '5,6,0', '7,8,1'))).to.eql([5, 6, 7, 8]);
  });

  it('is a point in every truth table of one or two inputs, in either order', async () => {
    for (const inputs of [
      ['0', '1'],
      ['0,0', '0,1', '1,0', '1,1'],
    ]) {
      for (let outputs = 1; outputs < 2 ** inputs.length - 1; outputs++) {
        const rows = inputs.map((cells, at) => `${cells},${(outputs >> at) & 1}`);
        for (const text of [lines(...rows), lines(...rows.toReversed())])
          expect((await read(text)).count, text).to.equal(rows.length);
      }
    }
  });

  it('never loses or gains a point without a message', async () => {
    const value = fc.oneof(
      fc.nat(9),
      fc.integer({ min: -99, max: 99 }).map((tenths) => tenths / 10),
    );
    const files = fc.integer({ min: 1, max: 5 }).chain((width) =>
      fc.record({
        points: fc.array(fc.tuple(fc.array(value, { minLength: width, maxLength: width }), fc.nat(2)), { minLength: 2 }),
        labels: fc.constantFrom(['7', '8', '9'], ['a', 'b', 'c']),
        headings: fc.constantFrom(
          undefined,
          (at) => at,
          (at) => 1990 + at,
          (at) => `x${at}`,
        ),
      }),
    );
    let accepted = 0;
    const check = async ({ points, labels, headings }) => {
      fc.pre(new Set(points.map(([, label]) => label)).size > 1);
      const rows = points.map(([values, label]) => [...values, labels[label]]);
      const text = lines(...(headings ? [rows[0].map((_, at) => headings(at))] : []), ...rows);
      const selection = { positive: labels[points.at(-1)[1]] };
      const inputs = await inputsOf(text, selection).then(
        (values) => (accepted++, values),
        (error) => {
          expect(error.message, text).to.include('headings or data');
          return inputsOf(text, { ...selection, header: headings ? '1' : 'none' });
        },
      );
      expect(inputs, text).to.eql(points.flatMap(([values]) => values));
    };
    await fc.assert(fc.asyncProperty(files, check), { seed: 3, numRuns: 1000 });
    expect(accepted).to.be.above(850);
  });
});

describe('the rows above a table', () => {
  it('are a title if they are words, and points with gaps if not', async () => {
    const body = lines('1,2,3,4,5,a', '2,3,4,5,7,b', '3,4,5,6,9,a');
    expect([...(await read(lines('1.5,,,,,c', body), { positive: 'a' })).leftOut]).to.eql([1]);
    expect((await sheetOf(lines('Survey', '', 'of 2020', body))).top.titles).to.eql([1, 3]);
    const labelFirst = lines('Samples,150', 'kind,x,z', 'a,1,2', 'b,3,4');
    expect(await inputsOf(labelFirst, { labelColumn: 'kind' })).to.eql([1, 2, 3, 4]);
  });

  it('keep the header’s names over a row of gaps, units or codes', async () => {
    const body = ['Bob,3,5,fail', 'Cy,8,7,pass', 'Di,9,8,pass'];
    const under = {
      'Ann,NA,NA,NA': [2],
      'Ann,absent,absent,absent': [],
      '-,cm,kg,p/f': [],
      '---,---,---,---': [],
      '{a},{b},{c},{d}': [],
    };
    for (const [row, leftOut] of Object.entries(under)) {
      for (const header of [undefined, '1']) {
        const text = lines('name,t1,t2,result', row, ...body);
        const table = await read(text, { header });
        expect([table.names, [...table.inputs], [...table.leftOut]], row).to.eql([['t1', 't2'], [3, 5, 8, 7, 9, 8], leftOut]);
        expect((await sheetOf(text, { header })).top.titles, row).to.eql(leftOut.length ? [] : [2]);
      }
    }
    expect([...(await read(lines('Ann,?,?,fail', ...body))).leftOut]).to.eql([1]);
  });

  it('keep the header’s names over units when the labels are numbers', async () => {
    expect((await read(lines('length,width,ripe', 'cm,mm,y/n', '1,10,1', '2,20,0', '3,35,0'))).names).to.eql(['length', 'width']);
  });

  it('may fill every column', async () => {
    for (const header of ['score,score,pass', 'kg,height,pass']) {
      expect((await read(lines('Name:,Anna,7B', header, '1,2,a', '3,4,b'))).names).to.eql(header.split(',').slice(0, 2));
    }
  });

  it('may be pairs of a name and a number', async () => {
    expect(await inputsOf(lines('Class,9', 'Year,2026', '', 'height,team', '150,0', '180,1', '190,1', '155,0'))).to.eql([
      150, 180, 190, 155,
    ]);
  });

  it('may be many, if the header is named', async () => {
    const notes = Array.from({ length: 400 }, (_, at) => `note,${at}`);
    expect(await inputsOf(lines(...notes, 'x,z,y', '1,2,a', '3,4,b'), { header: '401' })).to.eql([1, 2, 3, 4]);
  });

  it('names a header that cannot be', async () => {
    for (const header of ['0', '-1', '1.5', 'yes', '1001']) await refuses(read('x,y\n1,a', { header }), header, 'none', '1,000');
    for (const header of ['2', '9']) await refuses(read('x,y\n\n1,a', { header }), `Row ${header} is empty`);
    await refuses(read('x,y\n1,a', { header: '2' }), 'no rows');
  });

  it('tells R’s row names from a forgotten heading', async () => {
    await refuses(read(lines('x,z', '1,2,0', '3,4,1')), 'Row 1 has 2 headings', 'row 2');
    for (const [first, second] of [
      ['"14"', '"3"'],
      ['ann', 'bo'],
    ]) {
      expect(await inputsOf(lines('x,y', `${first},2,0`, `${second},4,1`))).to.eql([2, 4]);
    }
    const long = Array.from({ length: 20 }, (_, at) => `${at + 1},0.5,${at % 2}`);
    expect((await read(lines('x,y', ...long))).names).to.eql(['x']);
  });

  it('says that JSON must stand alone', async () => {
    const records = '[\n  {"x": 1, "y": "a"}\n]';
    for (const text of [`\`\`\`json\n${records}\n\`\`\``, `// mine\n${records}`])
      await refuses(read(text), 'only an array of records');
  });
});

describe('the rows that close a table', () => {
  const table = lines('name,x,z,y', 'ann,1,10,1', 'bo,2,20,0', 'cy,3,35,0', 'di,4,45,0');
  const points = [1, 10, 2, 20, 3, 35, 4, 45];

  const totals = {
    'a total': ['Total,10,110,1'],
    'an average rounded to whole numbers, with a class filled in': ['Average,3,28,0', 'Min,1,10,0', 'Max,4,45,1'],
    'a total named in the label’s column': [',10,110,Sum'],
    'a mean and its neighbours': ['Class average,2.5,27.5,0.3', 'Standard deviation,1.29,15.5,0.5', 'Max,4,45,1'],
  };
  for (const [name, closing] of Object.entries(totals)) {
    it(`skips ${name}`, async () => {
      const text = lines(table, ...closing, 'Source: a survey');
      expect(await inputsOf(text)).to.eql(points);
      expect((await sheetOf(text)).totals).to.eql(closing.map((_, at) => 6 + at));
    });
  }

  it('asks about a total that does not add up, unless it is no point anyway', async () => {
    await refuses(read(lines(table, 'Total,7,50,1')), 'Row 6', '“Total”');
    expect([...(await read(lines(table, 'Total,7,50,'))).leftOut]).to.eql([6]);
    for (const name of ['Yhteensä', '']) await refuses(read(lines(table, `${name},10,110,1`)), 'Row 6', 'sum up');
    await refuses(read(lines(table, 'Min,1,10,0', 'Max,4,45,1', 'Average,2.5,27.5,0.25')), 'Row 6', '“Min”');
    await refuses(read(lines('name,x,y', 'Al,10,fail', 'Bo,60,pass', 'Cy,15,fail', 'Median,15,fail')), 'Row 5', '“Median”');
    await refuses(read(lines(table, 'Moyenne,2.5,27.5,0.25'), { positive: '1' }), 'Row 6', '“Moyenne”');
    await refuses(read(lines(table, 'Mean,2.5,27.5,0.25', 'Spread,3,35,1')), 'Row 7', '“Spread”');
    await refuses(read(lines('x,y', '1,a', '2,b', '4,a', '4,Max'), { positive: 'a' }), 'Row 5', '“Max”');
  });

  it('keeps a pupil called Max, a film about means, and a point that happens to be a sum', async () => {
    const pupils = lines('name,hours,sleep,result', 'Ann,2,6,fail', 'Bob,8,8,pass', 'Cy,3,5,fail', 'Di,7,9,pass');
    for (const last of ['Max,5,7,pass', 'Mean Girls,6,2,pass']) expect((await read(lines(pupils, last))).count).to.equal(5);
    expect((await read(lines(table, 'Max,4,45,1'))).count).to.equal(5);
    expect((await read(lines('-2,-1,0', '-1,-2,0', '1,2,1', '2,1,1', '3,3,1', '2,2,1', '5,5,1'))).count).to.equal(7);
  });

  it('keeps a class called “average”, and a grid’s middle or corner', async () => {
    for (const labels of ['good good average average', 'good average good average']) {
      expect((await read(lines(...labels.split(' ').map((label, at) => `${[1, 3, 2, 2][at]},${label}`)))).count).to.equal(4);
    }
    expect((await read(lines('1,1,a', '3,1,a', '1,3,a', '3,3,a', '2,2,b'))).count).to.equal(5);
    expect((await read(lines('0,0,0,a', '1,0,0,a', '0,1,0,a', '0,0,1,a', '1,1,1,b'))).count).to.equal(5);
  });

  it('keeps a second class, whatever it is called and however it adds up', async () => {
    const files = [
      lines('a,b,out', '0,0,Y', '0,1,Y', '1,0,Y', '1,1,N'),
      lines('x,y', '0,partial', '1,partial', '2,partial', '3,total'),
      lines('x,y,c', '1,1,small', '2,1,small', '1,2,small', '2,2,small', '6,6,big'),
      lines('hours,pass', '1,0', '2,0', '2,0', '3,1', '8,1', '9,1'),
    ];
    for (const text of files) expect((await read(text)).count, text).to.equal(text.split('\n').length - 1);
  });

  it('finds the total wherever a block of rows ends', async () => {
    for (let count = 2045; count < 2070; count++) {
      const rows = Array.from({ length: count }, (_, at) => `p${at},2,3,${at ? 0 : 1}`);
      expect((await read(lines(...rows, `Total,${2 * count},${3 * count},1`, 'A note'))).count).to.equal(count);
    }
  });
});

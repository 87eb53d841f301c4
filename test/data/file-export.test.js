import { expect } from 'chai';
import fc from 'fast-check';
import { readSheet, selectTable, tableToCsv } from '../../src/data/file/index.ts';

const tableOf = (rows, more) => ({
  count: rows.length,
  dimensions: rows[0].length - 1,
  inputs: Float64Array.from(rows.flatMap((row) => row.slice(0, -1))),
  labels: Int8Array.from(rows, (row) => row.at(-1)),
  ...more,
});
const rows = [
  [-1.5, 1],
  [2, -1],
];
const csvOf = async (more, convention) => (await tableToCsv(tableOf(rows, more), undefined, convention)).text();

describe('exporting CSV', () => {
  it('writes unnamed classes in the convention', async () => {
    expect(await csvOf()).to.equal('x1,label\r\n-1.5,1\r\n2,-1\r\n');
    expect(await csvOf({}, 'step')).to.equal('x1,label\r\n-1.5,1\r\n2,0\r\n');
  });

  it('names the positive class where the default would be wrong', async () => {
    expect(await csvOf({ classNames: { positive: 'cat' } })).to.equal('x1,label [positive=cat]\r\n-1.5,cat\r\n2,not cat\r\n');
  });

  it('leaves no formula for a spreadsheet to run', async () => {
    const csv = await csvOf({ names: ['=1+1'], labelName: '@a;=2', classNames: { positive: '-z', negative: '-1' } });
    expect(csv).to.equal(`'=1+1,"'@a;'=2"\r\n-1.5,'-z\r\n2,-1\r\n`);
  });

  it('takes no point of a small table for a header or a total', async () => {
    const word = fc.constantFrom('N', 'total', 'average', 'max', 'good', '1st');
    const point = fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom(-1, -1, -1, 1));
    const tables = fc.tuple(fc.array(point, { minLength: 1 }), fc.uniqueArray(word, { minLength: 2, maxLength: 2 }), word);
    const check = async ([points, [positive, negative], labelName]) => {
      const table = tableOf(points, { names: ['1st', '2nd'], labelName, classNames: { positive, negative } });
      const back = await selectTable(await readSheet(await tableToCsv(table), 'a.csv'), {});
      expect([back.inputs, back.labels]).to.eql([table.inputs, table.labels]);
    };
    await fc.assert(fc.asyncProperty(tables, check), { seed: 4, numRuns: 500 });
  });

  it('reads back as the same table', async () => {
    const scraps = [...`abz猫é0129.,;|\t\n "'=+-@[]{}<#%`, '1,5', '1.234', '2020', 'not ', 'label', '<html>', ', "'];
    const text = fc
      .array(fc.constantFrom(...scraps), { minLength: 1, maxLength: 4 })
      .map((parts) => parts.join('').trim())
      .filter((name) => name && name !== '""');
    const value = fc.oneof(
      fc.integer({ min: 0, max: 3 }),
      fc.integer({ min: -9999, max: 9999 }).map((whole) => whole / 1000),
      fc.double({ min: -1e30, max: 1e30, noNaN: true }).map((number) => number + 0),
    );
    const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
    // The letter keeps the two from being spellings of one label, such as 1 and +1.
    const classNames = fc.oneof(
      fc.record({ positive: text, negative: optional(text.map((name) => `${name}q`)) }),
      fc
        .shuffledSubarray(['-1', '0', '1', '2,5', '1.234', '+', '-'], { minLength: 2, maxLength: 2 })
        .map(([positive, negative]) => ({ positive, negative })),
    );
    const tables = fc.integer({ min: 1, max: 4 }).chain((dimensions) =>
      fc.tuple(
        fc.array(fc.tuple(...Array(dimensions).fill(value), fc.constantFrom(1, -1)), { minLength: 1 }),
        fc.record({
          names: optional(fc.tuple(...Array(dimensions).fill(text))),
          labelName: optional(text),
          classNames: optional(classNames),
        }),
      ),
    );
    const check = async ([rows, more], convention) => {
      const table = tableOf(rows, more);
      const back = await selectTable(await readSheet(await tableToCsv(table, {}, convention), 'data.csv'), {});
      expect(back.inputs).to.eql(table.inputs);
      expect(back.labels).to.eql(table.labels);
      if (table.names) expect(back.names).to.eql(table.names);
      if (table.labelName) expect(back.labelName).to.equal(table.labelName);
      if (table.classNames && new Set(table.labels).size === 2) {
        expect(back.classNames.positive).to.equal(table.classNames.positive);
        expect(back.classNames.negative).to.equal(table.classNames.negative);
      }
    };
    await fc.assert(fc.asyncProperty(tables, fc.constantFrom('sign', 'step'), check), { seed: 3, numRuns: 400 });
  });
});

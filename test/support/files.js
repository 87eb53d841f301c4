import { expect } from 'chai';
import { readSheet, selectTable } from '../../src/data/file/index.ts';
import { Problem } from '../../src/text/problem.ts';

export const sheetOf = (text, watch) => readSheet(new Blob([text]), 'data.csv', watch);
export const read = async (text, selection = {}) => selectTable(await sheetOf(text, { header: selection.header }), selection);
export const inputsOf = async (text, selection) => [...(await read(text, selection)).inputs];
export const labelsOf = async (text, selection) => [...(await read(text, selection)).labels];
export const failure = (promise) =>
  promise.then(
    () => expect.fail('It was accepted.'),
    (error) => error,
  );

export async function refuses(promise, ...words) {
  const error = await failure(promise);
  expect(error).to.be.instanceOf(Problem);
  for (const word of words) expect(error.message).to.include(word);
}

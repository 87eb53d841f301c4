import { excerpt } from '../problem.ts';
import { section } from '../section.ts';
import { counted, whole } from './grammar.ts';

const quoted = (text: string): string => `“${excerpt(text)}”`;
const choices = (texts: readonly string[]): string =>
  texts.slice(0, 12).map(quoted).join(', ') + (texts.length > 12 ? ', …' : '');

export const fileText = section('file', {
  column: (number: number) => `Column ${number}`,

  notFound: (name: string) => `There is no file at ${quoted(name)} (404). Check the address.`,
  refused: (name: string, status: number) => `The server answered the request for ${quoted(name)} with error ${status}.`,
  unreachable: (name: string) =>
    `${quoted(name)} could not be fetched. Check the address and the connection. A file on another site must allow other sites to read it (CORS).`,
  onDisk: (name: string) =>
    `A page opened from disk (file://) may not fetch ${quoted(name)}. Put both on a web server, or import the file by hand.`,
  unreadable: (name: string) => `${quoted(name)} could not be read to the end. Try again.`,
  webPage: (name: string) => `${quoted(name)} is a web page or XML, not a table. Use the raw CSV, TSV or JSON file.`,
  notText: (name: string) =>
    `${quoted(name)} is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”, or copy and paste the cells.`,

  tooLarge: (name: string, megabytes: number) => `${quoted(name)} is larger than the limit of ${whole(megabytes)} MB.`,
  tooManyRows: (limit: number) => `The file has more than the limit of ${counted(limit, 'row')}.`,
  tooManyColumns: (limit: number) => `The file has more than the limit of ${counted(limit, 'column')}.`,
  tooManyCells: (limit: number) => `The file has more than the limit of ${counted(limit, 'cell')}, counting the empty ones.`,
  tooManyFeatures: (count: number, limit: number) =>
    `There are ${counted(count, 'feature')}, and the limit is ${whole(limit)}. Choose fewer features.`,

  noRows: 'The file has no rows of data.',
  oneColumn: 'The file has only one column. It needs a feature and a label, separated by a comma, a semicolon or a tab.',
  headerOrData: (row: number, cells: readonly string[]) =>
    `Row ${row} (${choices(cells)}) could be headings or data. Choose the header: ${row}, or none.`,
  badHeader: (written: string, limit: number) =>
    `The header must be “none” or a row’s number up to ${whole(limit)}, not ${quoted(written)}.`,
  emptyHeader: (row: number) => `Row ${row} is empty, so it cannot be the header.`,
  shortHeader: (header: number, count: number, row: number) =>
    `Row ${header} has ${counted(count, 'heading')}, but row ${row} has one cell more. Add the missing heading (an empty one over row names), or put quotes round any value that contains the separator.`,
  summaryRow: (row: number, word: string) =>
    `Row ${row} says ${quoted(word)}, so it may sum up the others. Delete it, or if it is a point, change that cell.`,
  badQuote: (row: number) => `Row ${row} has a quotation mark that is not closed properly. Inside quotes, write the mark twice.`,
  longRow: (row: number) =>
    `Row ${row} runs on for more than a million characters. Check for a quotation mark that is not closed.`,
  extraCells: (row: number, found: number, expected: number) =>
    `Row ${row} has ${counted(found, 'cell')}, but the table has ${counted(expected, 'column')}. Put quotes round any value that contains the separator.`,
  notRecords:
    'A JSON file must hold only an array of records, such as [{"x": 1, "y": 2, "label": "a"}]. In pandas, use orient="records".',
  badJson: (record: number) => `The JSON is broken or cut short at record ${record}.`,

  noSuchColumn: (wanted: string, names: readonly string[]) =>
    `There is no column ${quoted(wanted)}. Give a number from 1 to ${names.length}, or one of ${choices(names)}.`,
  sharedName: (name: string, numbers: readonly number[]) =>
    `More than one column is called ${quoted(name)}. Give its number instead: ${numbers.join(' or ')}.`,
  repeatedFeature: (name: string) => `${quoted(name)} is among the features twice.`,
  labelIsFeature: (name: string) =>
    `${quoted(name)} cannot be both a feature and the label. Choose other features or another label column.`,
  noFeatures: (label: string, names: readonly string[]) =>
    `No column besides the label, ${quoted(label)}, holds numbers to learn from. The columns are ${choices(names)}.`,

  notNumber: (row: number, column: string, value: string) =>
    `Row ${row} has ${quoted(value)} in ${quoted(column)}, where a number is needed. Correct it, empty the cell, or choose other columns.`,
  ambiguousNumber: (row: number, column: string, value: string) =>
    `Row ${row} has ${quoted(value)} in ${quoted(column)}, and nothing in the file shows whether the mark separates decimals or thousands. Remove thousands separators, or give one decimal a fourth place.`,
  hugeNumber: (row: number, column: string, value: string, limit: number) =>
    `Row ${row} has ${quoted(value)} in ${quoted(column)}. Numbers must lie between −${limit} and ${limit}.`,
  nothingLeft: (row: number, column: string) =>
    `Every row of the chosen classes has a missing value, starting with ${quoted(column)} in row ${row}. Choose other columns.`,

  noLabels: (column: string) => `The label column, ${quoted(column)}, is empty. Choose another label column.`,
  loneLabel: (column: string, label: string) =>
    `The only label in ${quoted(column)} is ${quoted(label)}. Choose another label column, or make this the positive or the negative class.`,
  fewLabels: (column: string) => `The last column, ${quoted(column)}, is mostly empty. Choose the label column.`,
  manyLabels: (column: string, labels: readonly string[]) =>
    `${quoted(column)} has more than two labels: ${choices(labels)}. Choose the positive class, or another label column.`,
  noSuchLabel: (wanted: string, column: string, labels: readonly string[]) =>
    `No row has the label ${quoted(wanted)}. The labels in ${quoted(column)} are ${choices(labels)}.`,
  sameClass: (label: string) => `${quoted(label)} cannot be both the positive and the negative class.`,
  caseOnly: (labels: readonly string[]) =>
    `The only labels, ${choices(labels)}, differ just in case, so they may be one class or two. Spell them alike, or rename one.`,
});

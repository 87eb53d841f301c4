export { fetchSheet, readSheet } from './read.ts';
export { describeChoices, selectTable, type Choices } from './select.ts';
export type { Column, Sheet, Top } from './sheet.ts';
export { tableToCsv } from './write.ts';

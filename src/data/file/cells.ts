import { parseDecimal } from '../../text/numbers.ts';

export type Mark = '.' | ',';

const MISSING = /^(|#?n\/?a|<na>|nan|null|#null!|\?|"")$/i;
/** These stand for "no value" among numbers, but are fair names for a class. */
const PLACEHOLDER = /^([-–—.]+|none)$/i;

export const isMissing = (cell: string): boolean => cell.length < 7 && MISSING.test(cell);
export const isMissingNumber = (cell: string): boolean => isMissing(cell) || PLACEHOLDER.test(cell);

const PLAIN = /^-?\d+([.,]\d+)?$/;
const EITHER_WAY = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^-?[1-9]\d{0,2}(?:([ '’.,])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})(?=[.,]\d+$|$)/;

/** What a cell says about its number: `sure` is the decimal mark it proves, and `open` a mark that may be either kind. */
export interface Reading {
  /** With an open mark, the value if that is the decimal mark. */
  value: number;
  sure?: Mark;
  open?: Mark;
  /** With an open mark, the value if that separates thousands. */
  grouped?: number;
}

/** Reads a number as a spreadsheet may have formatted it. */
export function readNumber(cell: string): Reading | undefined {
  if (PLAIN.test(cell)) {
    const mark = cell.includes('.') ? '.' : cell.includes(',') ? ',' : undefined;
    const value = +(mark === ',' ? cell.replace(',', '.') : cell);
    return mark && EITHER_WAY.test(cell) ? { value, open: mark, grouped: Math.round(1000 * value) } : { value, sure: mark };
  }
  // Normalising would turn 10² into 102.
  if (cell.length > 400 || !/\p{Nd}/u.test(cell) || /\p{No}/u.test(cell)) return undefined;
  let text = cell;
  let power = '';
  if (/[^-\d.,e]/.test(text)) {
    text = text
      .normalize('NFKC')
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[−–]/g, '-')
      .replace(/^'|^="|"$| ?\p{Sc} ?/gu, '')
      .replace(/^\((.*)\)$/, '-$1')
      .replace(/^\+/, '');
    if (text.endsWith('%')) [text, power] = [text.slice(0, -1).trimEnd(), 'e-2'];
  }
  // Where prices start with these signs, a comma separates thousands.
  if (EITHER_WAY.test(text) && !/^[-(]?[$£]\d+,/.test(cell)) {
    return { value: +(text.replace(',', '.') + power), open: text.at(-4) as Mark, grouped: +(text.replace(/[.,]/, '') + power) };
  }
  const [whole = '', separator = whole && ','] = GROUPED.exec(text) ?? [];
  // In 1234.567 or 12.3456 the pattern finds no groups, so what is left has at most the decimal mark.
  const rest = text.slice(whole.length);
  const mark = /[.,]/.exec(rest)?.[0] as Mark | undefined;
  if (mark === separator || rest.endsWith(',')) return undefined;
  const value = parseDecimal(whole.replace(/[^-\d]/g, '') + rest.replace(',', '.') + power);
  if (Number.isNaN(value)) return undefined;
  return { value, sure: mark ?? (separator === '.' ? ',' : separator === ',' ? '.' : undefined) };
}

export const isText = (cell: string): boolean => !isMissingNumber(cell) && !readNumber(cell);
export const numbersIn = (cells: string[]): number[] => cells.flatMap((cell) => readNumber(cell)?.value ?? []);

/** The decimal mark to assume for each open mark, where something settles it. */
export type Marks = Partial<Record<Mark, Mark>>;

/** NaN where the reading stays ambiguous. */
export function settle({ value, open, grouped }: Reading, marks: Marks): number {
  if (!open || marks[open] === open) return value;
  return marks[open] ? grouped! : NaN;
}

/** Text with its case, spacing and Unicode form evened out. Going through capitals joins ß with ss and ς with σ. */
export const fold = (text: string): string =>
  text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').replace(/\s+/g, ' ').trim();

/** A spreadsheet set to another separator starts a new cell after a semicolon, a tab or a line end, even inside quotes. */
const FORMULA = /(^|[;\t\r\n])(?=[ "']*[-=+@＝＋－＠])/g;
const GUARD = /(^|[;\t\r\n])'(?=[ "']*[-=+@＝＋－＠])/g;

/** Puts an apostrophe before anything a spreadsheet would run. */
export const guard = (text: string): string => (Number.isNaN(parseDecimal(text)) ? text.replace(FORMULA, "$1'") : text);
export const unguard = (text: string): string => (text.includes("'") ? text.replace(GUARD, '$1') : text);

/** A label column's heading can name its positive class, as in `species [positive=Adelie]`. */
export const POSITIVE_NOTE = /^(.*?) ?\[positive=(.+)\]$/s;
export const withPositiveNote = (name: string, positive: string): string => `${name} [positive=${positive}]`;

/** The label written for "all the others". It is part of the file format, so it is not translated. */
export const opposite = (label: string): string => `not ${label}`;

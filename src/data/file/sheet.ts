import { fileText } from '../../text/en/file.ts';
import { problem } from '../../text/problem.ts';
import { LIMITS } from '../table.ts';
import { isMissing, isMissingNumber, readNumber, unguard, POSITIVE_NOTE, type Mark, type Marks } from './cells.ts';
import { judgeClosingRow, type Tally } from './summaries.ts';

export const MOST_COLUMNS = 4096;
export const MOST_LABELS = 100;
/** A block is one step of work, when it is stored and when it is read. */
const BLOCK_CELLS = 2 ** 13;
/** Even a very wide block has this many rows, so that its strings are worth their overhead. */
const BLOCK_ROWS = 8;
/** Totals are looked for among this many rows at the end. */
const CLOSING_ROWS = 12;

/** What pandas and readr call an unnamed index that they have read and written again. */
const INDEX_HEADING = /^(Unnamed: 0(\.\d+)*|\.\.\.1)$/;

export interface Column {
  /** The heading, or "Column 3" where there is none. */
  readonly name: string;
  /** Without a heading, a menu names it in the reader's language. */
  readonly hasHeading: boolean;
  /** At least half of its values are numbers. */
  readonly numeric: boolean;
  /** The row names that pandas and R write. */
  readonly isIndex: boolean;
  /** The positive class, if the heading names one. */
  readonly positive?: string;
  /** Its first distinct values: all of them, unless there are more than MOST_LABELS. */
  readonly values: readonly string[];
  readonly marks: Marks;
  /** The cells of each block joined by \0, which is far smaller than a string for each. Read them with `cellsOf`. */
  readonly blocks: readonly (string | undefined)[];
}

export interface Row {
  readonly cells: string[];
  /** As a spreadsheet shows it. */
  readonly number: number;
}

/** How the top of a CSV file was read. */
export interface Top {
  /** The rows that could hold the headings. */
  readonly rows: readonly Row[];
  /** The number of the row that was taken for the header, if any. */
  readonly header?: number;
  /** That row may as well be a point, so someone must choose. */
  readonly isInDoubt?: boolean;
  /** The other rows before the data: titles, and notes such as units. */
  readonly titles: readonly number[];
}

/** A parsed file, from which any columns can be picked. */
export interface Sheet {
  readonly name: string;
  readonly rowCount: number;
  readonly hasHeader: boolean;
  readonly columns: readonly Column[];
  /** For each block, its rows' numbers in the file. */
  readonly rowNumbers: readonly Uint32Array[];
  readonly top?: Top;
  /** The closing rows that were skipped because they sum up the others. */
  readonly totals: readonly number[];
  /** Closing rows that may do so too, each with a word that it says. */
  readonly suspects: ReadonlyMap<number, string>;
}

/** A column that first appears part-way through a file has no cells in the earlier blocks. */
export const cellsOf = (column: Column, block: number): (string | undefined)[] => column.blocks[block]?.split('\0') ?? [];

interface Draft extends Tally {
  blocks: string[];
  values: Set<string>;
  proved: Set<Mark>;
}

const isNumeric = ({ numbers, texts }: Draft): boolean => numbers > 0 && numbers >= texts;
const only = (marks: Set<Mark>): Mark | undefined => (marks.size === 1 ? [...marks][0] : undefined);

/** Turns rows of trimmed cells into columns. */
export class SheetBuilder {
  #drafts: Draft[] = [];
  #rowNumbers: Uint32Array[] = [];
  #rowCount = 0;
  #rows: string[][] = [];
  #numbers: number[] = [];

  /** Returns true when it has stored a block, which is a good time to yield. */
  add(cells: string[], number: number): boolean {
    if (++this.#rowCount > LIMITS.rows) throw problem(fileText, (t) => t.tooManyRows(LIMITS.rows));
    this.widen(cells.length);
    if (this.#rowCount * this.#drafts.length > LIMITS.bytes) throw problem(fileText, (t) => t.tooManyCells(LIMITS.bytes));
    // The newest rows wait, since the file may end with totals.
    const full = this.#rows.length >= Math.max(BLOCK_ROWS, BLOCK_CELLS / this.#drafts.length) + CLOSING_ROWS;
    if (full) this.#store(CLOSING_ROWS);
    // A lone cell, such as a footnote, can never be a point, and should not count as a label or a stray value.
    this.#rows.push(cells.findIndex(Boolean) === cells.findLastIndex(Boolean) ? [] : cells);
    this.#numbers.push(number);
    return full;
  }

  widen(width: number): void {
    if (width > MOST_COLUMNS) throw problem(fileText, (t) => t.tooManyColumns(MOST_COLUMNS));
    while (this.#drafts.length < width)
      this.#drafts.push({ blocks: [], values: new Set(), numbers: 0, sum: 0, texts: 0, proved: new Set() });
  }

  #store(waiting: number): void {
    const count = this.#rows.length - waiting;
    const rows = this.#rows.splice(0, count);
    this.#drafts.forEach((draft, at) => {
      const cells = rows.map((row) => unguard(row[at] ?? ''));
      for (const cell of cells) {
        const reading = readNumber(cell);
        if (reading) {
          draft.numbers++;
          draft.sum += reading.value;
          if (reading.sure) draft.proved.add(reading.sure);
        } else if (isMissing(cell)) continue;
        else if (!isMissingNumber(cell)) draft.texts++;
        if (draft.values.size <= MOST_LABELS) draft.values.add(cell);
      }
      draft.blocks[this.#rowNumbers.length] = cells.join('\0');
    });
    this.#rowNumbers.push(Uint32Array.from(this.#numbers.splice(0, count)));
  }

  /** Stores the last rows, without those that sum up the others. */
  #close(): Pick<Sheet, 'totals' | 'suspects'> {
    this.#store(Math.min(CLOSING_ROWS, this.#rows.length));
    const closing = [...this.#rows];
    const totals: number[] = [];
    const suspects = new Map<number, string>();
    for (const at of closing.keys()) {
      const { isTotal, suspect } = judgeClosingRow(at, closing, this.#drafts, totals.length > 0);
      if (suspect) suspects.set(this.#numbers[0], suspect);
      if (isTotal) {
        totals.push(this.#numbers.shift()!);
        this.#rows.shift();
      } else this.#store(this.#rows.length - 1);
    }
    this.#rowCount -= totals.length;
    return { totals, suspects };
  }

  /** `pointIsDecimal` is true of formats where 1.234 is a decimal unless the file shows otherwise. */
  finish(name: string, header: string[] | undefined, pointIsDecimal: boolean, order?: number[]): Sheet {
    if (!this.#rowCount) throw problem(fileText, (t) => t.noRows);
    this.widen(header?.length ?? 0);
    const closing = this.#close();
    const all = (order ?? [...this.#drafts.keys()]).map((at) => ({ ...this.#drafts[at], heading: unguard(header?.[at] ?? '') }));
    const inUse = all.map(({ heading, values }) => !!heading || values.size > 0);
    const drafts = all.slice(inUse.indexOf(true), inUse.lastIndexOf(true) + 1);
    if (drafts.length < 2) throw problem(fileText, (t) => t.oneColumn);

    const telling = drafts.filter((draft) => isNumeric(draft) && !POSITIVE_NOTE.test(draft.heading));
    const provedInFile = new Set(telling.flatMap(({ proved }) => [...proved]));
    const firstNamed = drafts.findIndex(({ heading }) => heading);
    const columns = drafts.map((draft, at): Column => {
      const [, heading = draft.heading, positive] = POSITIVE_NOTE.exec(draft.heading) ?? [];
      const proved = draft.proved.size ? draft.proved : provedInFile;
      const mark = only(proved);
      const isIndex = at < firstNamed || INDEX_HEADING.test(heading);
      return {
        name: (!isIndex && heading) || fileText('en').column(at + 1),
        hasHeading: !isIndex && !!heading,
        numeric: isNumeric(draft),
        isIndex,
        positive,
        values: [...draft.values],
        marks: { '.': mark ?? (pointIsDecimal && !draft.proved.size ? '.' : undefined), ',': mark },
        blocks: draft.blocks,
      };
    });
    return { name, rowCount: this.#rowCount, hasHeader: !!header, columns, rowNumbers: this.#rowNumbers, ...closing };
  }
}

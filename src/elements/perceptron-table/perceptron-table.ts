import { html, type PropertyDeclarations } from 'lit';
import { extentOf } from '../../core/dataset.ts';
import { settingsText } from '../../text/en/settings.ts';
import { tableText } from '../../text/en/table.ts';
import { isOn, number } from '../../training/formats.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import '../../training/point-commands.ts';
import { define } from '../base/define.ts';
import { markerStyles } from '../base/marker.ts';
import { numberBox } from '../base/number-box.ts';
import { TrainerView, type Shown } from '../base/view.ts';
import { isGate } from './columns.ts';
import { Grid } from './grid.ts';
import { ColumnMenus } from './menus.ts';
import { tableStyles } from './styles.ts';
import { renderOutcome, Transfer } from './transfer.ts';

const ROWS = number(1, 100, 'whole');
const DEFAULT_ROWS = 10;
/** With more rows than this, scrolling to one is tedious. */
const MANY_ROWS = 300;

/**
 * The data as a table, with each row's score, verdict and count of updates. For a gate it is a truth table whose outputs
 * toggle. It also opens a reader's own file, and saves the data and the model.
 *
 * @tag perceptron-table
 * @attr {string} trainer - The id of the trainer to use.
 * @attr {string} show - Any of `table`, `import`, `columns` and `export`. By default, all.
 * @attr {boolean} editable - Lets the reader change, add and delete rows.
 * @attr {number} rows - How many rows are in view at once, from 1 to 100. The default is 10.
 * @csspart view - Everything but the messages.
 * @csspart table - The box that scrolls.
 * @csspart row - A row of data.
 * @csspart tools - The buttons under the table.
 * @csspart columns - The menus for a file's features, label and classes.
 * @csspart message - The box that explains an error.
 */
export class PerceptronTable extends TrainerView {
  static override styles = [TrainerView.styles, markerStyles, tableStyles];
  static override properties: PropertyDeclarations = {
    editable: { converter: (value) => isOn(value) },
    rows: {},
  };

  /** Lets the reader change, add and delete rows. */
  declare editable?: boolean | string;
  /** How many rows are in view at once, from 1 to 100. */
  declare rows?: number | string;

  protected override readonly parts = ['table', 'import', 'columns', 'export'];
  readonly #grid = new Grid(this);
  readonly #transfer = new Transfer(this);
  readonly #menus = new ColumnMenus(this);

  protected override get mistake(): string | undefined {
    const text = settingsText(this.language);
    return super.mistake ?? (this.#page ? undefined : text.invalid('rows', String(this.rows), ROWS.accepts(text)));
  }

  protected override renderRun(shown: Shown): unknown {
    return this.#layOut(
      shown,
      shown,
      this.shows('table') ? this.#grid.render(shown, this.#isEditable, this.#page ?? DEFAULT_ROWS) : '',
    );
  }

  protected override renderWaiting(snapshot: Snapshot | undefined): unknown {
    const needsChoice = snapshot?.opened && snapshot.error && this.shows('columns');
    const waiting = needsChoice ? html`<p>${tableText(this.language).needsChoice}</p>` : super.renderWaiting(snapshot);
    return this.#layOut(snapshot, undefined, waiting);
  }

  get #page(): number | undefined {
    return ROWS.parse(String(this.rows ?? DEFAULT_ROWS));
  }

  get #isEditable(): boolean {
    return isOn(this.editable);
  }

  /** One template with or without a run, so that the menu which settles a file keeps the focus. */
  #layOut(snapshot: Snapshot | undefined, shown: Shown | undefined, body: unknown): unknown {
    const lang = this.language;
    const transfer = this.#transfer;
    const onDrag = this.shows('import') ? transfer.onDrag : undefined;
    return html`<div class="whole ${this.#isEditable ? 'editable' : ''}" @dragenter=${onDrag} @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>
      ${body} ${shown && this.shows('table') ? this.#renderCount(shown) : ''}
      <div class="row bar quiet" part="tools">
        <span class="row">${shown && this.#renderEditing(shown)}${this.shows('import') ? transfer.renderImport(lang) : ''}</span>
        <span class="row">${shown && this.shows('export') ? transfer.renderExport(shown) : ''}</span>
      </div>
      <div>
        <p class="muted quiet" role="status">${shown && renderOutcome(shown.run.data.table, lang)} ${shown?.isHoldoutOff ? tableText(lang).holdoutOff : ''}</p>
        ${snapshot && this.shows('columns') ? this.#menus.render(snapshot, lang) : ''}
        ${transfer.renderStatus(shown?.progress, lang)}
      </div>
      ${transfer.isDragging ? html`<p class="drop">${tableText(lang).drop}</p>` : ''}
    </div>`;
  }

  #renderCount({ run, state, lang }: Shown): unknown {
    const text = tableText(lang);
    const { trainCount, misclassified, testCount, testMisclassified } = state;
    const { count, sourceRows } = run.data.table;
    const onChange = (wanted: number) => {
      const row = sourceRows ? sourceRows.findIndex((number) => number >= wanted) : Math.max(0, Math.round(wanted) - 1);
      this.#grid.goTo(row < 0 ? count : row);
    };
    const value = sourceRows?.[this.#grid.row] ?? this.#grid.row + 1;
    return html`<div class="row bar quiet muted">
      <p class="count"><span>${(testCount ? text.trainCount : text.count)(trainCount, misclassified)}</span>
        <span>${testCount ? text.testCount(testCount, testMisclassified) : ''}</span>
        <span>${this.#grid.hasHiddenColumns ? text.moreColumns : ''}</span></p>
      ${count > MANY_ROWS ? html`<label class="jump">${text.goTo}${numberBox({ label: text.goTo, value, lang, onChange })}</label>` : ''}
    </div>`;
  }

  #renderEditing(shown: Shown): unknown {
    const text = tableText(shown.lang);
    const canAdd = this.#isEditable && this.shows('table');
    const undo = () => shown.canUndo && this.request({ type: 'undo' });
    // Opening a file over edited points can be undone too.
    const offersUndo = canAdd || isGate(shown) || (shown.canUndo && this.shows('import'));
    return html`${canAdd ? html`<button @click=${this.#addRow}>${text.add}</button>` : ''}
      ${offersUndo ? html`<button aria-disabled=${!shown.canUndo} @click=${undo}>${text.undo}</button>` : ''}`;
  }

  /** A new row starts at zero, or as near to it as the data goes, so that it does not stretch the plane's axes. */
  #addRow = async (): Promise<void> => {
    const { table } = this.shown!.run.data;
    const { min, max } = extentOf(table);
    this.request({ type: 'add-point', values: Array.from(min, (least, j) => Math.max(least, Math.min(0, max[j]))), label: 1 });
    this.requestUpdate();
    await this.updateComplete;
    if (this.shown!.run.data.table.count > table.count) this.#grid.goTo(table.count, 1, true);
  };
}

define('perceptron-table', PerceptronTable);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-table': PerceptronTable;
  }
}

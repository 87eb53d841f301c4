import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Choices, Sheet, Top } from '../../data/file/index.ts';
import type { Selection } from '../../data/table.ts';
import { fileText } from '../../text/en/file.ts';
import { tableText } from '../../text/en/table.ts';
import { excerpt } from '../../text/problem.ts';
import type { Opened } from '../../training/load.ts';
import { COLUMNS } from '../../training/request.ts';
import type { Written } from '../../training/settings.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import { request } from '../base/events.ts';
import { lazy } from '../base/lazy.ts';

const LISTED_TITLES = 8;

const reader = lazy(() => import('../../data/file/index.ts'));

function menu(label: string, options: string[], chosen: number, choose: (at: number) => void, none?: string): unknown {
  const onChange = ({ target }: Event) => choose(+(target as HTMLSelectElement).value);
  const option = (name: string, at: number) => html`<option value=${at} .selected=${live(at === chosen)}>${name}</option>`;
  return html`<label><span class="muted">${label}</span><select aria-label=${label} @change=${onChange}>${none && option(none, -1)}${options.map(option)}</select></label>`;
}

function headerMenu({ rows, header, isInDoubt }: Top, lang: string, choose: (header: string) => void): unknown {
  const text = tableText(lang);
  const options = rows.map(({ number, cells }) => text.headerRow(number, excerpt(cells.filter(Boolean).join(', '))));
  const chosen = isInDoubt ? -1 : rows.findIndex(({ number }) => number === header) + 1;
  const onChoose = (at: number) => choose(`${rows[at - 1]?.number ?? 'none'}`);
  return menu(text.header, [text.noHeader, ...options], chosen, onChoose, isInDoubt ? text.choose : undefined);
}

function renderSkipped({ top, totals }: Sheet, lang: string): unknown {
  const text = tableText(lang);
  const titles = top?.titles ?? [];
  const listed = (titles.length > LISTED_TITLES ? [titles[0], '…', titles.at(-1)] : titles).join(', ');
  const lines = [listed && text.titles(listed), totals.length && text.totals(totals.join(', '))].filter(Boolean);
  return lines.length ? html`<p class="muted">${lines.join(' ')}</p>` : '';
}

/** Menus for a file's header, features, label and classes. They open by themselves when a file needs a choice, or is the reader's own. */
export class ColumnMenus {
  readonly #host: ReactiveControllerHost & Element;
  #isOpen = false;
  #seen?: Opened['request'];

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
  }

  render({ opened, error, notice }: Snapshot, lang: string): unknown {
    const seen = this.#seen;
    this.#seen = opened?.request;
    if (!opened) return '';
    // A reader sees at once which columns of their file were taken, and which were not.
    const isNewFile = opened.request.file && opened.request.file !== seen?.file;
    if (isNewFile || (opened.request !== seen && (error ?? notice))) this.#isOpen = true;
    const describe = this.#isOpen ? reader(this.#host)?.describeChoices : undefined;
    const selection: Selection = Object.fromEntries(COLUMNS.map((name) => [name, opened.request[name]?.toString()]));
    // While a choice is loading, the menus keep it.
    const menus = guard(
      [opened.request, notice, describe, tableText(lang)],
      () => describe && this.#menus(opened, describe(opened.sheet, selection), lang),
    );
    return html`<details part="columns" .open=${live(this.#isOpen)}>
      <summary @click=${this.#toggle}>${tableText(lang).columns(opened.sheet.name)}</summary>${menus}</details>${renderSkipped(opened.sheet, lang)}`;
  }

  #toggle = (event: Event): void => {
    event.preventDefault();
    this.#isOpen = !this.#isOpen;
    this.#host.requestUpdate();
  };

  #menus(
    { sheet, request: asked }: Opened,
    { features, labelColumn, labels, positive, negative }: Choices,
    lang: string,
  ): unknown {
    const text = tableText(lang);
    const names = sheet.columns.map(({ name, hasHeading }, at) => (hasHeading ? name : fileText(lang).column(at + 1)));
    const configure = (settings: Written) => request(this.#host, { type: 'configure', settings });
    const numbered = (columns: number[]) => columns.map((at) => at + 1).join() || null;
    // A label can be asked for without being among the first hundred.
    const classes = [...new Set([...labels, positive, negative])].filter((label) => label !== undefined);

    const onFeature = ({ target, currentTarget }: Event) => {
      const ticked = [...(currentTarget as Element).querySelectorAll<HTMLInputElement>(':checked')].map(({ value }) => +value);
      // No features would mean the default ones.
      if (!ticked.length) (target as HTMLInputElement).checked = true;
      else configure({ features: numbered(ticked) });
    };
    const onLabel = (column: number) =>
      configure({
        labelColumn: column + 1,
        ...(asked.features != null && { features: numbered(features.filter((at) => at !== column)) }),
      });
    const onPositive = (at: number) =>
      configure({ positive: classes[at] ?? null, ...(classes[at] === negative && { negative: null }) });
    const onNegative = (at: number) =>
      configure({ negative: classes[at] ?? null, ...(classes[at] === positive && { positive: null }) });
    const feature = (name: string, at: number) =>
      html`<label><input type="checkbox" value=${at} .checked=${live(features.includes(at))}
        ?disabled=${(at === labelColumn || !sheet.columns[at].numeric) && !features.includes(at)} /><bdi>${name}</bdi></label>`;

    return html`<div class="menus">
        ${sheet.top && headerMenu(sheet.top, lang, (header) => configure({ header }))}
        ${menu(text.labelColumn, names, labelColumn, onLabel)}
        ${menu(text.positive, classes, classes.indexOf(positive!), onPositive, positive ? undefined : text.choose)}
        ${menu(text.negative, classes, classes.indexOf(negative!), onNegative, classes.length > 2 || !negative ? text.others : undefined)}
      </div>
      <fieldset @change=${onFeature}><legend class="muted">${text.features}</legend><div class="features">${names.map(feature)}</div></fieldset>`;
  }
}

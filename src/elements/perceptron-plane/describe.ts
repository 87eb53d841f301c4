import { html, type TemplateResult } from 'lit';
import { pointAt } from '../../core/dataset.ts';
import { pointNumber } from '../../data/table.ts';
import { weightsOnPaper } from '../../lesson/weights.ts';
import { planeText } from '../../text/en/plane.ts';
import { formatNumber } from '../../text/numbers.ts';
import { featureNames, NOTATIONS, signText } from '../../training/notation.ts';
import { marker } from '../base/marker.ts';
import { className, type Shown } from '../base/view.ts';

/** Beyond this many features, a list of them says little. */
const MOST_LISTED = 6;

/** The picture in words. */
export function summaryOf({ run, settings, state, lang }: Shown): string {
  const text = planeText(lang);
  const { input, vector } = NOTATIONS[settings.notation];
  const contents = text.contents(state.trainCount, run.job.data.dimensions, state.misclassified);
  if (!run.weights.length || run.weights.length > MOST_LISTED) return contents;
  const weights = weightsOnPaper(run.memory, run.job);
  const bias = weights.pop()!;
  const terms = [
    ...weights.map((weight, j) => `${formatNumber(weight, lang, 3)} ${signText(input(j))}`),
    formatNumber(bias, lang, 3),
  ];
  return `${contents} ${weights.some(Boolean) ? text.equation(terms.join(' + ').replaceAll('+ −', '− ')) : text.noBoundary(vector)}`;
}

export function pointCard(shown: Shown, row: number): TemplateResult {
  const { run, settings, lang } = shown;
  const text = planeText(lang);
  const { table, held } = run.data;
  const names = featureNames(run.data, NOTATIONS[settings.notation], lang);
  const values = [...pointAt(table, row).subarray(0, MOST_LISTED)];
  return html`<b>${text.point(pointNumber(table, row))}</b> <span>${marker(table.labels[row], held[row] > 0)} ${className(table.labels[row], shown)}</span>
    ${values.map((value, j) => html`<span class="muted">${names[j]}</span> <span>${formatNumber(value, lang, 6)}</span> `)}
    ${table.dimensions > MOST_LISTED ? html`<span>⋮</span><span></span>` : ''}
    <b>z = ${formatNumber(run.scores[row], lang)}</b> <b>${run.wrong[row] ? text.wrong : text.right}${held[row] ? ` · ${text.heldOut}` : ''}</b>`;
}

export function legendOf(shown: Shown): TemplateResult {
  const text = planeText(shown.lang);
  return html`${[1, -1].map((label) => html`<li>${marker(label)} ${className(label, shown)}</li>`)}<li>${marker(0)} ${text.wrong}</li>
    ${shown.state.testCount ? html`<li>${marker(1, true)}${marker(-1, true)} ${text.heldOut}</li>` : ''}`;
}

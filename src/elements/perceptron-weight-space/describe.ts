import { html, svg, type TemplateResult } from 'lit';
import { pointNumber } from '../../data/table.ts';
import { separatorIn, weightsOnPaper } from '../../lesson/weights.ts';
import { centroid } from '../../stage/geometry.ts';
import { cssColour } from '../../stage/scene.ts';
import { chartText } from '../../text/en/chart.ts';
import { weightSpaceText } from '../../text/en/weight-space.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Shown } from '../base/view.ts';
import type { Plot } from './composer.ts';
import { lineOf, litRow, REGION, shadeOf } from './draw.ts';
import type { Pair, Parameter } from './parameters.ts';
import { isRightAt } from './slice.ts';

const MOST_LISTED = 4;

function valuesOf(parameters: readonly Parameter[], { run, lang }: Shown): string {
  const weights = weightsOnPaper(run.memory, run.job);
  return parameters
    .map(({ name, index, factor }) => `${name} = ${formatNumber(factor * weights[index], lang)}`)
    .join(`${separatorIn(lang)} `);
}

export function positionOf(shown: Shown, pair: Pair): string {
  const { state, lang } = shown;
  return weightSpaceText(lang).position(
    valuesOf(pair, shown),
    formatNumber(state.loss, lang),
    state.misclassified,
    state.trainCount,
  );
}

/** Whether any weights get every point right, and where they are. */
export function verdictOf(
  { run, analysis, state, lang }: Shown,
  { region, visibleRegion }: Plot,
  held: readonly Parameter[],
): string {
  const text = weightSpaceText(lang);
  const { tie, biasMode } = run.job.options;
  if (!run.misclassified) return text.inside;
  if (region.used < state.trainCount) return text.roughRegion(region.used, state.trainCount);
  if (!region.isEmpty) {
    const isVisible = visibleRegion.length > (region.isSliver ? 0 : 2);
    return isVisible ? text[region.isSliver ? 'sliver' : 'outside'] : text.regionOutOfView;
  }
  if (!held.some(({ learns }) => learns)) return text.emptyEverywhere;
  if (!analysis) return text.emptyHere;
  if (analysis.separable) return text.emptyOnlyHere;
  // The analysis is of strict separation. A bias that learns can turn any right tie into that.
  return tie === 'mistake' || biasMode === 'learned' ? text.emptyEverywhere : text.emptyButForTies;
}

export function litNoteOf(shown: Shown, plot: Plot): string {
  const text = weightSpaceText(shown.lang);
  const row = litRow(shown);
  if (row === undefined) return '';
  const number = pointNumber(shown.run.data.table, row);
  if (shown.run.data.held[row]) return text.litHeldOut(number);
  const constraint = plot.slice(row);
  return lineOf(plot, row).length
    ? text.lit(number, constraint.tieIsRight)
    : text.litOutOfView(number, isRightAt(constraint, centroid(plot.corners)));
}

/** What the picture holds still, and what it leaves out. */
export function notesOf(shown: Shown, plot: Plot, held: readonly Parameter[]): string {
  const text = weightSpaceText(shown.lang);
  const { stops, lossRows, lineRows } = plot;
  const count = shown.state.trainCount;
  const notes = [
    held.length > MOST_LISTED ? text.heldMany(held.length) : held.length && text.held(valuesOf(held, shown)),
    stops.some(({ memory }) => held.some(({ index }) => memory[index] !== shown.run.memory[index])) && text.projection,
    stops.some(({ by }) => by === 'skip') && text.thinned,
    !plot.holds(plot.path.at(-1)!) && text.weightsOutOfView,
    !shown.run.misclassified && plot.region.used < count && text.roughRegion(plot.region.used, count),
    lineRows.length < count && text.lineSample(lineRows.length, count),
    lossRows < count && text.lossSample(lossRows, count),
  ];
  return notes.filter(Boolean).join(' ');
}

export function legendOf({ run, lang }: Shown, plot: Plot | undefined): TemplateResult {
  const text = weightSpaceText(lang);
  const levels = plot?.levels ?? [];
  const entry = (shape: unknown, name: string) =>
    html`<li><svg class="swatch" viewBox="-10 -7 20 14" aria-hidden="true">${shape}</svg> ${name}</li>`;
  const band = (at: number) => `background:${cssColour(shadeOf(plot!.figure.palette, at, levels.length))}`;
  return html`<ul class="legend" part="legend">
      ${entry(svg`<circle r="5" fill="currentColor"/>`, text.now)}
      ${entry(svg`<circle class="path" r="4"/>`, text.start)}
      ${entry(svg`<path class="path" d="M-9 3l6-6 5 6 7-5"/>`, text.path)}
      ${entry(svg`<path class="edit" d="M-9 0H9"/>`, text.byHand)}
      ${entry(svg`<path d="M-8-5H8V5H-8z" fill-opacity="0.36" fill=${cssColour(REGION)} stroke=${cssColour(REGION)} />`, text.region)}
      ${entry(svg`<path class="positive" d="M-10 2H-1m-2 0v-5m-5 5v-5"/><path class="negative" d="M1 2h9m-2 0v-5m-5 5v-5"/>`, text.constraint)}
    </ul>
    <div class="key" part="key"><span>${chartText(lang).losses[run.learner.loss.name]}</span>
      <div class="bands">${levels.length ? html`<i .style=${band(0)}></i>` : ''}${levels.map(({ loss }, at) => html`<i .style=${band(at + 1)}><span>${levels.length > 5 && at % 2 ? '' : formatNumber(loss, lang)}</span> </i>`)}</div>
    </div>`;
}

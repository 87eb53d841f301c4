import { html, nothing } from 'lit';
import { writtenClass } from '../../core/dialect.ts';
import { weightsOnPaper, withoutDust } from '../../lesson/weights.ts';
import { neuronText } from '../../text/en/neuron.ts';
import { formatNumber } from '../../text/numbers.ts';
import { NOTATIONS, signText } from '../../training/notation.ts';
import type { Shown } from '../base/view.ts';
import { activation, hiddenLayers, wires } from './drawing.ts';
import type { Pass } from './forward-pass.ts';

/** "= 0.3" or "≈ 0.3333". */
function equals(value: number, lang: string): string {
  const isExact = !withoutDust(+value.toPrecision(4) - value, Math.abs(value));
  return `${isExact ? '=' : '≈'} ${formatNumber(value, lang)}`;
}

/** The wires of a single neuron, each with its weight and any change to it. */
export function renderWeights({ run, settings, lang }: Shown, { memory, step, x }: Pass, features: number[]): unknown {
  const notation = NOTATIONS[settings.notation];
  const weights = weightsOnPaper(memory, run.job);
  const after = step ? weightsOnPaper(step.after, run.job) : weights;
  const biasAt = x.length;
  const factor = (j: number) => (j === biasAt ? notation.biasFactor : 1);
  const hasMoved = after.some((weight, j) => weight !== weights[j]);
  const unchanged = hasMoved ? html`<span class="change muted" part="change">+0</span>` : nothing;
  const label = (j: number) => {
    const [from, to] = [weights[j] * factor(j), after[j] * factor(j)];
    return html`<div class="weight" part="weight"><span>${signText(j === biasAt ? notation.bias : notation.weight(j))} ${equals(from, lang)}</span>
      ${to === from ? unchanged : html`<span class="change" part="change"><span>${to > from ? '+' : ''}${formatNumber(to - from, lang)}</span> <span>→ ${formatNumber(to, lang)}</span></span>`}</div>`;
  };
  const rest = x.reduce((sum, value, j) => (features.includes(j) ? sum : sum + weights[j] * value), 0);
  const rows = [
    ...features,
    ...(features.length < x.length ? [undefined] : []),
    ...(settings.biasMode === 'none' ? [] : [biasAt]),
  ];
  const others = html`<div class="weight muted"><span>${neuronText(lang).theirSum(formatNumber(rest, lang, 3))}</span></div>`;
  return html`${wires(
    rows.map((j) => (j === undefined ? j : weights[j] * factor(j))),
    Math.max(...weights.map(Math.abs)),
  )}<div class="weights">${rows.map((j) => (j === undefined ? others : label(j)))}</div>`;
}

/** How many letters are taken to fit over an input, in the narrowest figure and in the widest. */
const ROOM = { narrow: 6, wide: 14 };

/** The inputs' names in full, where the figure may have cut one short. A screen reader has them from the inputs. */
export function renderNames(names: string[]): unknown {
  // East Asian characters are twice as wide.
  const longest = Math.max(...names.map((name) => name.replace(/[\u2e80-\uffff]/g, '..').length));
  if (longest <= ROOM.narrow) return nothing;
  return html`<p class="names muted ${longest > ROOM.wide ? '' : 'narrow'}" aria-hidden="true">${names.map(
    (name, at) => html`${at ? ' · ' : ''}<bdi>${name}</bdi>`,
  )}</p>`;
}

export function renderLayers({ run, lang }: Shown, { memory, x }: Pass, features: number[]): unknown {
  const { learner, job } = run;
  const outputs = learner.activations!(memory, job, x);
  const told = outputs
    .slice(0, -1)
    .map((values, at) =>
      neuronText(lang).layerOutputs(at + 1, Array.from(values, (value) => formatNumber(value, lang, 2)).join('; ')),
    );
  return html`${hiddenLayers(learner.layers!(memory, job), outputs, features, features.length + +(features.length < x.length), lang)}
    <span class="unseen">${told.join(' ')}</span>`;
}

/** The sum, the activation and the output. */
export function renderBody({ run, settings, lang }: Shown, { z, predicted }: Pass): unknown {
  const kind = run.learner.loss.name === 'logistic' ? 'sigmoid' : run.learner.loss.name === 'squared' ? 'linear' : 'threshold';
  const probability = 1 / (1 + Math.exp(-z));
  return html`<div class="body">
    <div class="node sum" part="sum"><b aria-hidden="true">Σ</b><span class="above">z ${equals(z, lang)}</span></div><span class="link"></span>
    <div class="node activation">${activation(kind, z, predicted)}<span class="below muted">${neuronText(lang)[kind]}</span></div><span class="link"></span>
    <div class="node output ${['negative', 'zero', 'positive'][predicted + 1]}" part="output"><span class="above">ŷ</span>
      <b>${predicted ? formatNumber(writtenClass(predicted, settings.convention), lang) : '?'}</b>
      ${kind === 'sigmoid' ? html`<span class="below probability">p ${z ? '≈' : '='} ${formatNumber(probability, lang, 3)}</span>` : nothing}</div>
  </div>`;
}

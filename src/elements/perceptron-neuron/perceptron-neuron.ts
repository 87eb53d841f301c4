import { html, nothing } from 'lit';
import { transformed } from '../../data/prepare.ts';
import { pointNumber, LIMITS, type Table } from '../../data/table.ts';
import { neuronText } from '../../text/en/neuron.ts';
import { formatNumber } from '../../text/numbers.ts';
import { asProblem, problem, type Problem } from '../../text/problem.ts';
import { featureNames, NOTATIONS } from '../../training/notation.ts';
import { define } from '../base/define.ts';
import { renderMessage } from '../base/message.ts';
import { numberBox } from '../base/number-box.ts';
import { steadyHeight } from '../base/steady-height.ts';
import { className, TrainerView, type Shown } from '../base/view.ts';
import { renderBody, renderLayers, renderNames, renderWeights } from './diagram.ts';
import { forwardPass, type Pass, type Trial } from './forward-pass.ts';
import { styles } from './styles.ts';

const PAGE_INPUTS = 5;
const LARGEST_TRUTH_TABLE = 256;

/** If the data is a truth table, the value that stands for false in it. */
const falseIn = ({ inputs, count }: Table): number | undefined =>
  count && count <= LARGEST_TRUTH_TABLE
    ? [0, -1].find((low) => inputs.every((value) => value === low || value === 1))
    : undefined;

/**
 * The forward pass as a live diagram: inputs, weights, sum, activation and output, or a network's layers. It follows the
 * point that is stepped or pointed at, and the reader can set the inputs to try a prediction, which trains nothing.
 *
 * @tag perceptron-neuron
 * @csspart diagram - The whole figure.
 * @csspart weight - A weight's label.
 * @csspart change - What a step added to a weight, and the result.
 * @csspart sum - The node that adds up the score.
 * @csspart output - The node that holds the prediction.
 * @csspart caption - The lines under the figure.
 */
export class PerceptronNeuron extends TrainerView {
  static override styles = [TrainerView.styles, styles];

  #trial?: Trial;
  #refusal?: Problem;
  #page = 0;
  #beginning?: Shown['run']['beginning'];

  protected renderRun(shown: Shown): unknown {
    const { run, settings, lang } = shown;
    const text = neuronText(lang);
    if (run.learner.kind === 'kernel') return html`<p class="muted">${text.kernel}</p>`;
    if (run.beginning !== this.#beginning)
      [this.#beginning, this.#page, this.#trial, this.#refusal] = [run.beginning, 0, undefined, undefined];
    if (shown.step && shown.step !== this.#trial?.over.step) this.#trial = undefined;

    const pass = forwardPass(shown, this.#trial);
    const all = pass.x.length;
    const size = all > PAGE_INPUTS + 1 ? PAGE_INPUTS : all;
    // The last page is filled from the one before, so that the figure keeps its height.
    const first = Math.min(this.#page * size, all - size);
    const features = Array.from({ length: size }, (_, at) => first + at);
    const isNetwork = run.learner.kind === 'network';
    const low = falseIn(run.data.table);
    const notation = NOTATIONS[settings.notation];
    const names = featureNames(run.data, notation, lang);
    const given = (content: string) => html`<div class="input"><span></span><span class="given">${content}</span></div>`;
    return html`${size < all ? this.#renderPager(first, size, all) : nothing}
      <div class="scroll"><div class="diagram ${low === undefined ? 'roomy' : size < all || run.data.table.names ? '' : 'binary'}" part="diagram" role="group"
        aria-label=${isNetwork ? text.network : text.neuron}>
        <div class="inputs">
          ${features.map((j) => this.#renderInput(pass, j, names[j], low))}
          ${size < all ? given(text.others(all - size)) : nothing}
          ${isNetwork || settings.biasMode === 'none' ? nothing : given(formatNumber(notation.biasFactor, lang))}
        </div>
        <div class="middle">${(isNetwork ? renderLayers : renderWeights)(shown, pass, features)}</div>
        ${renderBody(shown, pass)}
      </div></div>
      ${steadyHeight(run.beginning, [renderNames(features.map((j) => names[j])), this.#renderCaption(shown, pass)])}${renderMessage(this.#refusal?.describe(lang), lang)}`;
  }

  #renderInput({ values, x }: Pass, j: number, name: string, low: number | undefined): unknown {
    const { run, lang } = this.shown!;
    const text = neuronText(lang);
    const label = text.input(name);
    const set = (value: number) => this.#try(values.with(j, value));
    const isLifted = j >= values.length;
    const control = isLifted
      ? html`<span class="given">${formatNumber(x[j], lang, 3)}</span>`
      : low === undefined
        ? numberBox({ label, value: values[j], lang, onChange: set })
        : html`<button aria-label="${label}: ${formatNumber(values[j], lang)}" aria-pressed=${values[j] === 1}
            @click=${() => set(values[j] === 1 ? low : 1)}>${formatNumber(values[j], lang)}</button>`;
    return html`<div class="input"><span class="name" title=${name}>${name}</span>${control}
      ${run.data.scaling && !isLifted ? html`<small class="muted">${text.seenAs(formatNumber(x[j], lang, 3))}</small>` : nothing}</div>`;
  }

  #renderPager(first: number, size: number, all: number): unknown {
    const text = neuronText(this.language);
    const button = (label: string, by: number, isOn: boolean) => {
      const turn = () => {
        if (isOn) this.#page += by;
        this.requestUpdate();
      };
      return html`<button aria-disabled=${!isOn} @click=${turn}>${label}</button>`;
    };
    return html`<div class="row pager">${button(text.previous, -1, first > 0)}
      <span role="status">${text.page(first + 1, first + size, all)}</span>${button(text.next, 1, first + size < all)}</div>`;
  }

  #renderCaption(shown: Shown, { step, row, predicted }: Pass): unknown {
    const { run, settings, lang, isRunning } = shown;
    const text = neuronText(lang);
    const numberOf = (row: number) => pointNumber(run.data.table, row);
    const subject = step
      ? text.stepped(step.example, numberOf(step.row))
      : row === undefined
        ? text.yours
        : text.point(numberOf(row));
    const verdict =
      row === undefined ? text.predicts : predicted === run.job.data.labels[row] ? text.predictsRightly : text.predictsWrongly;
    const outcome = predicted ? verdict(className(predicted, shown)) : text.tie;
    // Only the reader's own predictions are announced: steps are told by the controls that make them.
    return html`<p class="unseen" role="status">${row === undefined && !isRunning ? outcome : ''}</p><div class="caption" part="caption">
      <p><b>${subject}</b> ${outcome}</p>
      <p class="muted">${text.invitation}</p>
      ${run.learner.layers ? html`<p class="muted">${text.layers(settings.hiddenLayers, settings.activation)} ${text.networkKey}</p>` : nothing}
    </div>`;
  }

  #try(values: number[]): void {
    const { run, step, highlight } = this.shown!;
    try {
      if (values.some((value) => Math.abs(value) > LIMITS.magnitude)) throw problem(neuronText, (t) => t.tooLarge);
      // Throws if a lift would overflow.
      transformed(run.data, values);
      [this.#trial, this.#refusal] = [{ values, over: { step, highlight } }, undefined];
    } catch (error) {
      this.#refusal = asProblem(error);
    }
    this.requestUpdate();
  }
}

define('perceptron-neuron', PerceptronNeuron);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-neuron': PerceptronNeuron;
  }
}

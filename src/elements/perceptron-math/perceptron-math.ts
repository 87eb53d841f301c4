import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { pointNumber } from '../../data/table.ts';
import { bound } from '../../lesson/working/bound.ts';
import { contextOf } from '../../lesson/working/context.ts';
import { chosenExample } from '../../lesson/working/example.ts';
import type { Formula, Working } from '../../lesson/working/formula.ts';
import { gradient, loss } from '../../lesson/working/loss.ts';
import { model } from '../../lesson/working/model.ts';
import { update } from '../../lesson/working/update.ts';
import { mathText } from '../../text/en/math.ts';
import { askForAnalysis } from '../base/ask-analysis.ts';
import { define } from '../base/define.ts';
import { steadyHeight } from '../base/steady-height.ts';
import { TrainerView, type Shown } from '../base/view.ts';
import { renderLines } from './mathml.ts';
import { styles } from './styles.ts';
import { TraceTable } from './trace-table.ts';

const WORKINGS = { model, loss, gradient, update, bound };
const FORMULAS = Object.keys(WORKINGS) as (keyof typeof WORKINGS)[];

/** While a run races, numbers are redrawn only this often: laying out MathML on every frame would slow it. */
const RACING_MS = 250;

/**
 * A linear learner's formulas, in symbols and then with one example's numbers: the example just stepped, else the one
 * that the reader points at, else the one that comes next. An equation with a rounded number in it has ≈.
 * The trace saves as CSV, up to 100,000 steps or 2,000,000 cells.
 *
 * @tag perceptron-math
 * @attr {string} show - Any of `model loss gradient update bound trace`. By default, `model update`.
 * @csspart example - The line that says which example the numbers are for.
 * @csspart section - Each part. It also has that part's name, such as `update`.
 * @csspart title - A part's title.
 * @csspart symbols - A formula in symbols.
 * @csspart numbers - A formula in numbers.
 * @csspart note - The remark under a formula.
 * @csspart table - The trace.
 * @cssprop --perceptron-math-font - The formulas' font. By default, the page's.
 */
export class PerceptronMath extends TrainerView {
  static override styles = [TrainerView.styles, styles];

  protected override readonly parts = [...FORMULAS, 'trace'];
  protected override readonly defaultParts = ['model', 'update'];

  readonly #trace = new TraceTable(this);

  protected renderRun(shown: Shown): unknown {
    const { run, settings, step, highlight, analysis, canAdvance, secret, lang } = shown;
    if (run.learner.kind !== 'linear') return html`<p class="muted">${mathText(lang).notLinear}</p>`;
    const moment = shown.isRunning && !step ? Math.floor(performance.now() / RACING_MS) : run;
    const inputs = [
      moment,
      step,
      highlight,
      analysis?.separable,
      canAdvance,
      run.beginning,
      settings.notation,
      lang,
      mathText(lang),
      this.show,
      secret,
    ];
    return [
      guard(inputs, () => this.#renderFormulas(shown)),
      this.shows('trace') ? this.#renderSection('trace', this.#trace.render(shown)) : '',
    ];
  }

  protected override updated(): void {
    if (this.shows('bound') && this.shown?.run.learner.loss.name === 'perceptron') askForAnalysis(this, this.shown);
  }

  #renderFormulas(shown: Shown): unknown {
    const { run, settings, analysis, secret, lang } = shown;
    const text = mathText(lang);
    const names = FORMULAS.filter((name) => this.shows(name));
    if (!names.length) return '';
    const { why, step } = chosenExample(shown, run);
    if (!step) return html`<p class="muted">${text.noPoints}</p>`;
    const context = contextOf(run, settings, step, lang);
    const working = (name: keyof typeof WORKINGS): Working => {
      const whole = WORKINGS[name](context, analysis);
      return secret && name !== 'model' ? { symbols: whole.symbols, numbers: [], note: secret.describe(lang) } : whole;
    };
    return [
      names[0] === 'bound'
        ? ''
        : html`<p class="example" part="example">${text[why](pointNumber(run.data.table, step.row), step.example)}</p>`,
      names.map((name) => this.#renderSection(name, this.#renderWorking(working(name)))),
    ];
  }

  #renderWorking({ symbols, numbers, note }: Working): unknown {
    const text = mathText(this.language);
    const lines = (part: string, label: string, formulas: readonly Formula[]) =>
      formulas.length
        ? html`<div class="lines ${part}" part=${part} role="group" aria-label=${label}>${renderLines(formulas, this.language)}</div>`
        : '';
    return html`${lines('symbols', text.inSymbols, symbols)}${lines('numbers', text.inNumbers, numbers)}
      <p class="note muted" part="note">${note}</p>`;
  }

  #renderSection(name: keyof typeof WORKINGS | 'trace', content: unknown): unknown {
    return steadyHeight(
      this.shown!.run.beginning,
      html`<section part="section ${name}"><p class="title" part="title">${mathText(this.language)[name]}</p>${content}</section>`,
    );
  }
}

define('perceptron-math', PerceptronMath);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-math': PerceptronMath;
  }
}

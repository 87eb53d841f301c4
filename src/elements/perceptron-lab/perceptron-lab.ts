import { css, html, nothing, type TemplateResult } from 'lit';
import { nextFrame } from '../../stage/frames.ts';
import { labText } from '../../text/en/lab.ts';
import { isOn } from '../../training/formats.ts';
import { define } from '../base/define.ts';
import { keepUsedKeys } from '../base/keys.ts';
import { languageOf } from '../base/language.ts';
import { renderMessage } from '../base/message.ts';
import { unknownPart, wordsOf } from '../base/parts.ts';
import { block } from '../base/styles.ts';
import { watchVisibility } from '../base/visibility.ts';
import '../loss-chart/loss-chart.ts';
import '../param-panel/param-panel.ts';
import '../perceptron-plane/perceptron-plane.ts';
import { PerceptronTrainer } from '../perceptron-trainer/perceptron-trainer.ts';
import type { LinkCopier } from './copy-link.ts';

const MAIN_VIEWS = ['plane', 'panel', 'chart'];

/** After this many labs, each waits its turn to lay out its views, so that a long page does not hold up its first picture. */
const PROMPT_LABS = 2;
const FRAMES_TO_FIRST_PICTURE = 3;
const TURN_MS = 15;

/** These load when they are first shown. */
const OTHER_VIEWS = {
  table: () => import('../perceptron-table/perceptron-table.ts'),
  neuron: () => import('../perceptron-neuron/perceptron-neuron.ts'),
  math: () => import('../perceptron-math/perceptron-math.ts'),
  'weight-space': () => import('../perceptron-weight-space/perceptron-weight-space.ts'),
  code: () => import('../perceptron-code/perceptron-code.ts'),
};

type OtherView = keyof typeof OTHER_VIEWS;
const OTHERS = Object.keys(OTHER_VIEWS) as OtherView[];

const styles = css`
  :host { flex-basis: 100%; break-inside: auto; }
  .lab { display: grid; gap: 1em 2em; grid-template-columns: minmax(0, 1fr); }
  .queued { height: 56em; }
  .lab > * { margin: 0; align-self: start; grid-column: 1 / -1; }
  .more { padding-top: 0.7em; border-top: 1px solid var(--faint); }
  .more button[aria-pressed='false'] { border-color: transparent; background: var(--wash); }
  .link input { flex: 1 1 14em; }
  @container (min-width: 46em) {
    .beside { grid-template-columns: minmax(0, 1fr) clamp(19em, 36%, 24em); grid-template-rows: auto 1fr; }
    .beside > :is(perceptron-plane, loss-chart) { grid-column: 1; }
    .beside > param-panel { grid-area: 1 / 2 / span 2; }
  }
  @media print { .more, .link { display: none; } }
`;

/**
 * A trainer with its views laid out. Its children, such as tasks, follow them.
 *
 * @tag perceptron-lab
 * @csspart copy-link - The button that `player` adds.
 * @csspart plane - The `<perceptron-plane>`. Each other view is a part too, by its name in `show`.
 */
export class PerceptronLab extends PerceptronTrainer {
  static override styles = [...PerceptronTrainer.styles, block, styles];
  static override ownNames = [...PerceptronTrainer.ownNames, 'show', 'controls', 'editable', 'player', 'compare'];

  /** The views: any of `plane chart panel table neuron math weight-space code`. By default the first three, with buttons for the rest. */
  declare show?: string;
  /** The panel's controls, as in its own `show`. */
  declare controls?: string;
  /** Lets the reader change the points, on the plane and in the table. */
  declare editable?: boolean | string;
  /** The ids of other trainers, to draw on the plane and the chart. */
  declare compare?: string;
  /** The address of the kit's `player.html`. With it, the lab offers a link to the reader's exact state. */
  declare player?: string;

  #copier?: LinkCopier;
  readonly #opened = new Set<OtherView>();
  #queued?: AbortController;

  override connectedCallback(): void {
    const place = [...(this.getRootNode() as ParentNode).querySelectorAll(this.localName)].indexOf(this);
    if (place >= PROMPT_LABS && !this.#queued) void this.#queue(place);
    super.connectedCallback();
  }

  /** Ends early if the lab comes into sight or is printed. */
  async #queue(place: number): Promise<void> {
    const queued = (this.#queued = new AbortController());
    const { signal } = queued;
    const leave = () => {
      queued.abort();
      this.unwatch(this);
      this.redraw();
    };
    // A trainer without views counts as seen, and would autoplay.
    this.watch(this, false);
    watchVisibility(this, (isVisible) => isVisible && leave(), signal);
    window.addEventListener('beforeprint', leave, { signal });
    for (let frames = 0; frames < FRAMES_TO_FIRST_PICTURE; frames++) await new Promise(nextFrame);
    setTimeout(leave, place * TURN_MS);
  }

  protected override renderContent(): TemplateResult {
    if (this.#queued?.signal.aborted === false) return html`<div class="queued"></div><slot></slot>`;
    const lang = languageOf(this);
    const { show, compare } = this;
    const isEditable = isOn(this.editable);
    const views = show === undefined ? [...MAIN_VIEWS, ...this.#opened] : wordsOf(show);
    const ifShown = (name: string, view: TemplateResult) => (views.includes(name) ? view : nothing);
    for (const name of OTHERS) if (views.includes(name)) void OTHER_VIEWS[name]();
    return html`${renderMessage(unknownPart(this, show, [...MAIN_VIEWS, ...OTHERS], lang), lang)}
      <div class="lab ${views.includes('plane') && views.includes('panel') ? 'beside' : ''}">
        ${ifShown('plane', html`<perceptron-plane part="plane" ?editable=${isEditable} .compare=${compare}></perceptron-plane>`)}
        ${ifShown('panel', html`<param-panel part="panel" .show=${this.controls}></param-panel>`)}
        ${ifShown('chart', html`<loss-chart part="chart" .compare=${compare}></loss-chart>`)}
        ${show === undefined ? this.#renderSwitches(lang) : nothing}
        ${ifShown('table', html`<perceptron-table part="table" ?editable=${isEditable}></perceptron-table>`)}
        ${ifShown('neuron', html`<perceptron-neuron part="neuron"></perceptron-neuron>`)}
        ${ifShown('math', html`<perceptron-math part="math"></perceptron-math>`)}
        ${ifShown('weight-space', html`<perceptron-weight-space part="weight-space"></perceptron-weight-space>`)}
        ${ifShown('code', html`<perceptron-code part="code"></perceptron-code>`)}
        ${this.player ? this.#renderCopyLink(lang) : nothing}
      </div>
      <slot></slot>`;
  }

  #renderCopyLink(lang: string): TemplateResult {
    // Loaded ahead of the click, because Safari lets only the click itself write to the clipboard.
    const loading = import('./copy-link.ts').then(
      ({ LinkCopier }) => (this.#copier ??= new LinkCopier(this, () => this.redraw())),
    );
    const copy = () => void (this.#copier ? this.#copier.copy() : loading.then((copier) => copier.copy()));
    return html`<div class="view row link" @keydown=${keepUsedKeys}>
      <button part="copy-link" @click=${copy}>${labText(lang).copyLink}</button>
      <span role="status" class="muted">${this.#copier?.status(lang)}</span>${this.#copier?.renderLink(lang)}
    </div>`;
  }

  #renderSwitches(lang: string): TemplateResult {
    const text = labText(lang);
    const toggle = (name: OtherView) => {
      if (!this.#opened.delete(name)) this.#opened.add(name);
      this.redraw();
    };
    return html`<div class="view row more" role="group" aria-label=${text.moreViews} @keydown=${keepUsedKeys}>
      ${OTHERS.map((name) => html`<button aria-pressed=${this.#opened.has(name)} @click=${() => toggle(name)}>${text[name]}</button>`)}
    </div>`;
  }
}

define('perceptron-lab', PerceptronLab);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-lab': PerceptronLab;
  }
}

import { html, noChange, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { nextFrame } from '../../stage/frames.ts';
import { planeText } from '../../text/en/plane.ts';
import { weightSpaceText } from '../../text/en/weight-space.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import { askForAnalysis } from '../base/ask-analysis.ts';
import { define } from '../base/define.ts';
import { iconButton, ICONS, iconStyles } from '../base/icons.ts';
import { Picture, pictureStyles } from '../base/picture.ts';
import { remembered } from '../base/remembered.ts';
import { steadyHeight } from '../base/steady-height.ts';
import { TrainerView, type Shown } from '../base/view.ts';
import { ZOOM_STEP } from '../base/viewpoint.ts';
import { Composer, type Plot } from './composer.ts';
import { legendOf, litNoteOf, notesOf, positionOf, verdictOf } from './describe.ts';
import { draw } from './draw.ts';
import { pairNamed, parametersOf, plainName, type Pair, type Parameter } from './parameters.ts';
import { Steering } from './steering.ts';
import { weightSpaceStyles } from './styles.ts';

/**
 * The run in the space of two of its parameters: the loss, each point's constraint, the weights that get every point
 * right, and the path so far. Dragging in it sets the weights.
 *
 * @tag perceptron-weight-space
 * @cssprop --perceptron-height - The picture's height. By default it follows the width.
 * @csspart view - Everything but the messages.
 * @csspart tools - The zoom buttons.
 * @csspart legend - What the marks mean.
 * @csspart key - What the shades mean.
 * @csspart caption - The picture in words.
 */
export class PerceptronWeightSpace extends TrainerView {
  static override styles: CSSResultGroup = [TrainerView.styles, pictureStyles, iconStyles, weightSpaceStyles];
  static override properties: PropertyDeclarations = { parameters: {} };

  /** The parameters across and up, as the notation names them: `"w0 b"`, `"theta1 theta0"`. By default the first two. */
  declare parameters?: string;

  #plot?: Plot;
  /** The reader's choice, by index, which overrides `parameters`. */
  #chosen?: number[];
  readonly #parametersOf = remembered(parametersOf);
  readonly #composer = new Composer(this);
  readonly #update = (): void => this.requestUpdate();
  readonly #steering = new Steering({
    shown: () => this.shown,
    plot: () => this.#plot,
    request: (command) => this.request(command),
    update: this.#update,
  });
  readonly #picture = new Picture(this, this.#steering);

  constructor() {
    super({ hasPicture: true });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('parameters')) this.#chosen = undefined;
  }

  protected override get mistake(): string | undefined {
    const choices = this.#choices;
    if (super.mistake || choices.length < 2 || !this.parameters || this.#authorsPair) return super.mistake;
    const names = choices.map(({ name }) => plainName(name));
    const listed = names.length > 8 ? [...names.slice(0, 3), '…', ...names.slice(-2)] : names;
    return weightSpaceText(this.language).badParameters(this.parameters, listed.join(' '));
  }

  protected override renderWaiting(snapshot: Snapshot | undefined): unknown {
    return html`<div class="figure">${super.renderWaiting(snapshot)}</div>`;
  }

  protected renderRun(shown: Shown): unknown {
    const text = weightSpaceText(shown.lang);
    const choices = this.#choices;
    if (choices.length < 2) {
      this.#plot = undefined;
      return html`<p class="muted">${shown.run.learner.kind === 'linear' ? text.oneParameter : text.notLinear}</p>`;
    }
    const chosen = this.#chosen?.flatMap((index) => choices.at(index) ?? []);
    const [across, up] = chosen?.length === 2 ? chosen : (this.#authorsPair ?? choices);
    const pair: Pair = [across, up];
    const held = this.#all.filter((parameter) => !pair.includes(parameter));
    const { isDragging } = this.#steering;
    const { stage, anyStage } = this.#picture;
    // Out of sight, the words are kept true for a screen reader whenever the run rests.
    const room = stage ?? (shown.isRunning ? undefined : anyStage);
    const plot = (this.#plot = room && this.#composer.compose(shown, room, pair, isDragging));
    if (stage && plot) {
      draw(plot, shown);
      this.#picture.show(plot.figure.scene, shown.isRunning || isDragging);
      if (this.#composer.trail.isBehind) nextFrame(this.#update);
    }
    if (this.subscription.rest?.isOn) return noChange;
    const tools = planeText(shown.lang);
    const isSpoken = !shown.isRunning && !isDragging && this.shadowRoot!.activeElement === this.#picture.element;

    // The caption changes when the picture is measured. Nested deeper than the picture, it is measured in the same frame.
    return html`
      <div class="row bar">
        ${this.#renderMenu(text.across, pair, 0)} ${this.#renderMenu(text.up, pair, 1)}
        <div class="row tools" part="tools">
          ${iconButton(ICONS.zoomOut, tools.zoomOut, () => this.#zoom(1 / ZOOM_STEP))}
          ${iconButton(ICONS.zoomIn, tools.zoomIn, () => this.#zoom(ZOOM_STEP))}
          ${iconButton(ICONS.reset, tools.resetView, () => this.#composer.resetView())}
        </div>
      </div>
      <div class="figure" @keydown=${this.#onKey} @focusout=${() => this.#steering.hover(undefined)}>${this.#picture.named(text.picture)}</div>
      ${legendOf(shown, plot)}
      <div part="caption">${steadyHeight(
        shown.run.beginning,
        html`<div id="summary">
            <div aria-live=${isSpoken ? 'polite' : 'off'}>
              <p class="verdict">${plot && verdictOf(shown, plot, held)}</p>
              <p>${positionOf(shown, pair)}</p>
            </div>
            <p class="caption">${plot && notesOf(shown, plot, held)}</p>
            <p class="caption lit" aria-live=${isSpoken ? 'polite' : 'off'}>${plot && litNoteOf(shown, plot)}</p>
          </div>
          <p class="caption" id="keys">${text.keys}</p>`,
      )}</div>`;
  }

  protected override updated(): void {
    if (this.#plot?.region.isEmpty) askForAnalysis(this, this.shown);
  }

  get #all(): Parameter[] {
    const { shown } = this;
    return shown?.run.learner.kind === 'linear' ? this.#parametersOf(shown.run.job, shown.settings.notation) : [];
  }

  get #choices(): Parameter[] {
    return this.#all.filter(({ learns }) => learns);
  }

  get #authorsPair(): Pair | undefined {
    return pairNamed(this.parameters ?? '', this.#choices, this.shown!.run.job.data.dimensions);
  }

  #renderMenu(label: string, pair: Pair, axis: number): unknown {
    const choose = ({ target }: Event) => {
      const index = (target as HTMLSelectElement).selectedIndex;
      // Choosing the other axis's parameter swaps the two.
      this.#chosen = pair.map((each, at) => (at === axis ? index : each.index === index ? pair[axis].index : each.index));
      this.requestUpdate();
    };
    return html`<span><label for="axis${axis}">${label}</label> <select id="axis${axis}" @change=${choose}>
      ${this.#choices.map((each) => html`<option .selected=${live(each === pair[axis])}>${each.name}</option>`)}</select></span>`;
  }

  /** Zooms about the current weights, which so stay in view. */
  #zoom(factor: number): void {
    const plot = this.#plot;
    if (plot) this.#composer.viewpoint.zoom(plot.figure.lens, factor, plot.pixelOf(plot.path.at(-1)!));
  }

  #onKey = (event: KeyboardEvent): void => {
    const zoom = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (zoom) this.#zoom(zoom);
    else if (event.key === '0') this.#composer.resetView();
    else if (!this.#steering.onKey(event)) return;
    event.preventDefault();
  };
}

define('perceptron-weight-space', PerceptronWeightSpace);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-weight-space': PerceptronWeightSpace;
  }
}

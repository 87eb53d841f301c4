import { html, noChange, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { clamp, type Xy } from '../../stage/geometry.ts';
import { cssColour } from '../../stage/scene.ts';
import { planeText } from '../../text/en/plane.ts';
import { isOn } from '../../training/formats.ts';
import { NOTATIONS } from '../../training/notation.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import { askForAnalysis } from '../base/ask-analysis.ts';
import { define } from '../base/define.ts';
import { download } from '../base/download.ts';
import { iconButton, ICONS, iconStyles } from '../base/icons.ts';
import { lazy } from '../base/lazy.ts';
import { markerStyles } from '../base/marker.ts';
import { Picture, pictureStyles } from '../base/picture.ts';
import { TrainerView, type Shown } from '../base/view.ts';
import { ZOOM_STEP } from '../base/viewpoint.ts';
import { Composer } from './composer.ts';
import { legendOf, pointCard, summaryOf } from './describe.ts';
import type { Editor } from './editor.ts';
import type { Wishes } from './extras/index.ts';
import { canLearnFrom, handlesOf, Interaction, type Controls } from './interaction.ts';
import type { Handle, Plot } from './plot.ts';
import { dimensionsOf } from './space.ts';
import { planeStyles } from './styles.ts';

const editorModule = lazy(() => import('./editor.ts'));
const padModule = lazy(() => import('./pad.ts'));
const MOVE_ICON = 'M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6L2 8l2 2M12 6l2 2-2 2';
const BAND_ICON = 'M2 9l7-7M7 14l7-7M3 13L13 3';

const placed = ([x, y]: Xy) => `left:${x}px;top:${y}px`;

/**
 * The data and the decision boundary, in one, two or three dimensions.
 *
 * @tag perceptron-plane
 * @attr {string} show - What to add to the picture: `margin` (the widest band and its support points) and `witness` (the points that prove there is none).
 * @cssprop --perceptron-height - The picture's height. By default it follows the width.
 * @csspart view - Everything but the messages.
 * @csspart legend - The key under the picture.
 * @csspart tools - The buttons under the picture.
 */
export class PerceptronPlane extends TrainerView {
  static override styles: CSSResultGroup = [TrainerView.styles, pictureStyles, markerStyles, iconStyles, planeStyles];
  static override properties: PropertyDeclarations = { editable: {}, compare: {} };

  /** Lets the reader add, move, relabel and delete points, where there are one or two features. */
  declare editable?: boolean | string;
  /** The ids of other trainers, whose boundaries are drawn too. */
  declare compare?: string;

  protected override readonly parts = ['margin', 'witness'];
  protected override readonly defaultParts = [];

  #plot?: Plot;
  #editor?: Editor;
  /** The reader's choice, which overrides `show`. */
  #showsProof?: boolean;
  #showsPad = false;
  readonly #composer = new Composer(this);
  readonly #controls: Controls = {
    composer: this.#composer,
    plot: () => this.#plot,
    editor: () => (this.shown && this.#isEditable && this.#editor?.appliesTo(this.shown) ? this.#editor : undefined),
    request: (command) => this.request(command),
    update: () => this.requestUpdate(),
    setCursor: (cursor) => (this.#picture.element.style.cursor = cursor),
  };
  readonly #interaction: Interaction = new Interaction(this.#controls);
  readonly #picture = new Picture(this, this.#interaction);

  constructor() {
    super({ hasPicture: true });
  }

  /** The picture and its legend, as a PNG. */
  async toBlob(): Promise<Blob> {
    const { pictureOf } = await import('./png.ts');
    await this.subscription.trainer?.ready;
    const extras = await this.#composer.loadExtras();
    await this.updateComplete;
    const [{ shown }, stage, wishes] = [this, this.#picture.anyStage, this.#wishes];
    return pictureOf(shown && stage && this.#composer.compose(shown, stage, wishes), extras, wishes);
  }

  protected override get mistake(): string | undefined {
    return super.mistake ?? this.#composer.extras?.comparison.mistake(this.language);
  }

  protected override renderWaiting(snapshot: Snapshot | undefined): unknown {
    return html`<div class="figure">${super.renderWaiting(snapshot)}</div><div class="bar"><i class="icon"></i></div>`;
  }

  protected renderRun(shown: Shown): unknown {
    const text = planeText(shown.lang);
    const composer = this.#composer;
    const interaction = this.#interaction;
    const wishes = this.#wishes;
    const { stage } = this.#picture;
    composer.prepare(shown, wishes);
    if (interaction.pointedAt !== shown.highlight) interaction.pinned = interaction.pointedAt = undefined;
    if (stage) this.#plot = composer.compose(shown, stage, wishes);
    const plot = this.#plot;
    if (stage && plot) this.#picture.show(plot.figure.scene, shown.isRunning || interaction.isDragging);
    if (this.subscription.rest?.isOn) return noChange;
    const editing = this.#isEditable ? editorModule(this) : undefined;
    if (editing)
      this.#editor ??= new editing.Editor(
        this,
        (command) => this.request(command),
        (row) => this.#focusPoint(row),
      );
    const showsProof = wishes.margin || wishes.witness;

    return html`
      <div class="figure ${dimensionsOf(shown.run) === 1 ? 'line' : ''}" @keydown=${this.#onKey} .style=${plot ? `--paper:${cssColour(plot.figure.palette.paper)}` : ''}>
        ${this.#picture.named(text.picture)}
        <div class="notes">${plot?.figure.notes.map((note) => html`<p>${note}</p>`)}</div>
        ${this.#renderHandles(shown, plot)} ${plot && this.#renderCard(shown, plot)}
      </div>
      <p class="unseen" id="summary">${summaryOf(shown)}</p>
      <p hidden id="keys">${text.keys}</p>
      <div class="row bar">
        <ul class="legend" part="legend">${legendOf(shown)}${composer.extras?.legend(shown, wishes)}</ul>
        <div class="row tools" part="tools">
          ${iconButton(BAND_ICON, text.proof, () => ((this.#showsProof = !showsProof), this.requestUpdate()), showsProof)}
          ${iconButton(MOVE_ICON, text.move, () => ((this.#showsPad = !this.#showsPad), this.requestUpdate()), this.#showsPad)}
          ${iconButton(ICONS.zoomOut, text.zoomOut, () => interaction.zoom(1 / ZOOM_STEP))}
          ${iconButton(ICONS.zoomIn, text.zoomIn, () => interaction.zoom(ZOOM_STEP))}
          ${iconButton(ICONS.reset, text.resetView, () => composer.resetView())}
          ${iconButton(ICONS.save, text.save, async () => download(await this.toBlob(), 'perceptron-plane.png'))}
        </div>
      </div>
      ${this.#showsPad ? padModule(this)?.renderPad(this.#controls, interaction, shown) : ''}
      ${editing && this.#editor!.render(shown, () => this.#plot)} ${composer.extras?.captions(shown, wishes)}`;
  }

  protected override updated(): void {
    const { margin, witness } = this.#wishes;
    if (margin || witness) askForAnalysis(this, this.shown);
  }

  get #isEditable(): boolean {
    return isOn(this.editable);
  }

  get #wishes(): Wishes {
    return {
      margin: this.#showsProof ?? this.shows('margin'),
      witness: this.#showsProof ?? this.shows('witness'),
      compare: this.compare,
    };
  }

  /** What the keyboard takes hold of. The pointer goes straight to the picture. */
  #renderHandles(shown: Shown, plot: Plot | undefined): TemplateResult {
    const text = planeText(shown.lang);
    const interaction = this.#interaction;
    const row = interaction.pinned;
    const handle = (name: Handle | 'points', label: string, at: Xy | undefined, onFocus: () => void, onBlur?: () => void) =>
      html`<div class="handle" role="application" tabindex="0" data-handle=${name} aria-label=${label} aria-describedby="summary"
        .style=${placed(at ?? [20, 20])} @focus=${onFocus} @blur=${onBlur}></div>`;
    const steering = (name: Handle, label: string, at: Xy | undefined) =>
      handlesOf(plot).includes(name) || this.shadowRoot!.activeElement?.matches(`[data-handle=${name}]`)
        ? handle(
            name,
            label,
            plot?.boundary?.section.length ? at : undefined,
            () => interaction.activate(name),
            () => interaction.activate(undefined),
          )
        : nothing;
    const atPoint = plot && row !== undefined ? plot.figure.lens.project(plot.space.place(row)) : undefined;
    return html`${handle(
      'points',
      text.pointsHandle,
      atPoint,
      () => interaction.pin(row ?? 0),
      () => interaction.pin(undefined),
    )}
      ${steering('turn', text.turnHandle(NOTATIONS[shown.settings.notation].vector), plot?.boundary?.tip)}
      ${steering('shift', text.shiftHandle, plot?.boundary?.knob)}`;
  }

  #renderCard(shown: Shown, { figure, space }: Plot): TemplateResult {
    const { pointedAt: row, pinned, isDragging } = this.#interaction;
    const isShown = row !== undefined && !isDragging;
    const { width, height } = figure.stage;
    const [x, y] = isShown ? figure.lens.project(space.place(row)) : [0, 0];
    // It slides along under the point from left to right, so it never leaves the picture.
    const along = clamp(x / width, 0, 1);
    const position = `${placed([along * width, clamp(y, 0, height)])};translate:${-100 * along}% ${y > height / 2 ? 'calc(-100% - 18px)' : '18px'}`;
    const learn = () => this.request({ type: 'learn-point', row: row! });
    return html`<div role="status" aria-live=${isShown && pinned === row && !shown.isRunning ? 'polite' : 'off'}>${
      isShown
        ? html`<div class="card" .style=${position}>${pointCard(shown, row)}${
            pinned === row && canLearnFrom(shown, row)
              ? html`<button tabindex="-1" @mousedown=${(event: Event) => event.preventDefault()} @click=${learn}>${planeText(shown.lang).learn}</button>`
              : nothing
          }</div>`
        : nothing
    }</div>`;
  }

  #focusPoint(row: number | undefined): void {
    this.shadowRoot!.querySelector<HTMLElement>('[data-handle=points]')!.focus({ preventScroll: true });
    this.#interaction.pin(row);
  }

  #onKey = (event: KeyboardEvent): void => {
    const target = ((event.target as HTMLElement).dataset.handle ?? 'view') as Handle | 'points' | 'view';
    if (this.#interaction.onKey(event, target)) event.preventDefault();
  };
}

define('perceptron-plane', PerceptronPlane);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-plane': PerceptronPlane;
  }
}

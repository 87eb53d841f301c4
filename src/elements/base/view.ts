import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { writtenClass } from '../../core/dialect.ts';
import { commonText } from '../../text/en/common.ts';
import { settingsText } from '../../text/en/settings.ts';
import { formatNumber, parseDecimal } from '../../text/numbers.ts';
import type { Command } from '../../training/commands.ts';
import type { Snapshot } from '../../training/snapshot.ts';
// A view alone in a page needs the trainer's tag, to make a default one.
import '../perceptron-trainer/perceptron-trainer.ts';
import { keepSwipes, keepUsedKeys } from './keys.ts';
import { languageOf } from './language.ts';
import { renderMessage } from './message.ts';
import { unknownPart, wordsOf } from './parts.ts';
import { swallowedContent } from './self-closed.ts';
import { strayAttribute } from './stray.ts';
import { block, controls, theme } from './styles.ts';
import { Rest } from './rest.ts';
import { TrainerSubscription } from './subscription.ts';
import { withElement } from './with-element.ts';

/** A snapshot that has a run, with the language to show it in. */
export type Shown = Snapshot & NonNullable<Snapshot['current']> & { readonly lang: string };

/** A class, +1 or −1, by the source's name for it or else as the convention writes it. */
export function className(label: number, { run, settings, lang }: Shown): string {
  const text = commonText(lang);
  const { classNames } = run.data.table;
  // A bare number would not read as a name.
  const named = (name: string) => (Number.isNaN(parseDecimal(name)) ? name : text.className(name));
  if (classNames && label > 0) return named(classNames.positive);
  if (classNames) return classNames.negative === undefined ? text.otherThan(classNames.positive) : named(classNames.negative);
  return text.className(
    (settings.convention === 'sign' && label > 0 ? '+' : '') + formatNumber(writtenClass(label, settings.convention), lang),
  );
}

/** An element that shows a trainer's run and sends it requests. */
export abstract class TrainerView extends LitElement {
  static override styles: CSSResultGroup = [theme, controls, block];
  static override properties: PropertyDeclarations = { trainer: {}, show: {} };

  /** The id of the trainer to use. By default, the one around it or the closest before it. */
  declare trainer?: string;
  /** The parts to show, space-separated. */
  declare show?: string;

  protected readonly subscription = new TrainerSubscription(this);
  /** What is being rendered; undefined while the trainer has no run. */
  protected shown?: Shown;
  protected language = 'en';

  /** What `show` may name. */
  protected readonly parts: readonly string[] = [];
  protected readonly defaultParts?: readonly string[];

  constructor({ hasPicture = false } = {}) {
    super();
    this.subscription.rest = new Rest(this, hasPicture);
    this.addEventListener('keydown', this.#catchUp, { capture: true });
  }

  /** Keys can come faster than frames, and each must act on what the one before it did. */
  #catchUp = (): void => {
    const { snapshot } = this.subscription;
    if (this.shown?.run === snapshot?.current?.run && this.shown?.highlight === snapshot?.highlight) return;
    this.requestUpdate();
    this.performUpdate();
  };

  protected abstract renderRun(shown: Shown): unknown;

  protected shows(part: string): boolean {
    return (this.show == null ? (this.defaultParts ?? this.parts) : wordsOf(this.show)).includes(part);
  }

  protected request(command: Command): void {
    this.subscription.request(command);
  }

  /** What is wrong with this element's own attributes. */
  protected get mistake(): string | undefined {
    const { missingId } = this.subscription;
    const { language } = this;
    if (missingId) return settingsText(language).noTrainer(missingId);
    const known = (this.constructor as typeof TrainerView).observedAttributes;
    return unknownPart(this, this.show, this.parts, language) ?? strayAttribute(this, known, language, this);
  }

  protected override update(changed: PropertyValues): void {
    const { snapshot } = this.subscription;
    this.language = languageOf(this);
    this.shown = snapshot?.current && { ...snapshot, ...snapshot.current, lang: this.language };
    super.update(changed);
  }

  protected override render(): unknown {
    const { shown, language, mistake } = this;
    const { snapshot, trainer } = this.subscription;
    // A refused request is explained where it was made.
    const notice = trainer?.lastSender === this ? snapshot?.notice?.describe(language) : undefined;
    return html`${renderMessage(mistake, language)}
      <div class="view" part="view" lang=${commonText(language).language} @keydown=${keepUsedKeys} ${withElement(keepSwipes)} aria-busy=${snapshot?.state.status === 'loading'}>
        ${shown ? this.renderRun(shown) : this.subscription.missingId ? '' : this.renderWaiting(snapshot)}
      </div>
      ${renderMessage(notice, language, () => this.request({ type: 'dismiss' }))}
      ${swallowedContent(this)}`;
  }

  /** Stands in until there is a run. */
  protected renderWaiting(snapshot: Snapshot | undefined): unknown {
    const text = commonText(this.language);
    return html`<p class="muted waiting">${snapshot?.error ? text.nothingToShow : text.loading}
      ${snapshot?.progress === undefined ? '' : html`<progress aria-label=${text.loading} value=${snapshot.progress}></progress>`}</p>`;
  }
}

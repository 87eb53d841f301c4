import { parseTask, TASK_NAMES, type Goal, type TaskSpec } from '../../lesson/tasks/attributes.ts';
import { isFinal, type Outcome } from '../../lesson/tasks/record.ts';
import { keyOf } from '../../lesson/tasks/scene.ts';
import { announceProgress, pageProgress, PROGRESS_CHANGED } from '../../lms/progress.ts';
import { settingsText } from '../../text/en/settings.ts';
import { asProblem, type Problem } from '../../text/problem.ts';
import { withScene } from '../../training/request.ts';
import { attributeOf, SETTING_NAMES, spelled, type Written } from '../../training/settings.ts';
import { askForAnalysis } from '../base/ask-analysis.ts';
import { isPageParsed, whenPageParsed } from '../base/binding.ts';
import { define } from '../base/define.ts';
import { languageOf } from '../base/language.ts';
import { remembered } from '../base/remembered.ts';
import { SceneElement } from '../base/scene-element.ts';
import { block, controls, theme } from '../base/styles.ts';
import type { PerceptronTrainer } from '../perceptron-trainer/perceptron-trainer.ts';
import { Card } from './card.ts';
import { promptName } from './prompt.ts';
import { choiceQuestion, predictQuestion } from './questions.ts';
import { styles } from './styles.ts';
import { Umpire } from './umpire.ts';

/**
 * An exercise that checks itself. It takes any trainer setting as an attribute: its own data and settings are the
 * trainer's markup plus those, and work on any others does not count.
 *
 * @tag perceptron-task
 * @slot - The prompt.
 * @attr {string} trainer - The id of the trainer to use. By default, the one around it or the closest before it.
 * @attr {'separate' | 'converge' | 'accuracy' | 'margin' | 'inseparable' | 'predict' | 'choice'} goal - What it checks.
 * @attr {number} marks - Its share of the score: 1 by default.
 * @attr {string} hint - Hints, with `|` between them.
 * @attr {'hand'} by - Counts only work without training.
 * @attr {string} allow - The settings that the reader may change besides the hyperparameters.
 * @attr {number} max-updates - The most updates in which to converge.
 * @attr {number} max-epochs - The most epochs in which to converge.
 * @attr {string} min - The least accuracy or margin.
 * @attr {'next-update' | 'updates' | 'steps' | 'pass'} ask - What to predict.
 * @attr {number} steps - How many steps to predict.
 * @attr {string} choices - The answers to choose from, with `|` between them.
 * @attr {string} answer - The right choice's number, from 1, or several.
 * @attr {number} attempts - How many answers may be checked.
 * @csspart task - The whole task. It is also `solved` or `lost` once it is over.
 * @csspart feedback - The line that says what is still wrong.
 * @csspart hint - Each hint.
 * @csspart message - The box that explains an error.
 */
export class PerceptronTask extends SceneElement {
  static override styles = [theme, controls, block, styles];
  static override ownNames = ['trainer', ...TASK_NAMES];

  declare trainer?: string;
  declare goal?: Goal;
  /** @internal What its progress is saved under, once that is known. */
  key?: string;

  #parsed?: { spec?: TaskSpec; mistake?: Problem };
  #spelling = '';
  #umpire?: Umpire;
  readonly #card = new Card(this, () => this.subscription.request({ type: 'scene', settings: this.written }));
  readonly #onProgress = () => this.requestUpdate();

  /** Whether the reader has solved it, on this visit or an earlier one. */
  get solved(): boolean {
    return this.#outcome === 'solved';
  }

  /** @internal Its marks. */
  get worth(): number | undefined {
    return this.#read().spec?.marks;
  }

  /** @internal Whether it is sound, and asks about the data and settings that its trainer has now. */
  get fitsFigure(): boolean {
    const umpire = this.#umpire;
    return umpire ? Boolean(umpire.scene) && !umpire.stray('en') : Boolean(this.key);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(PROGRESS_CHANGED, this.#onProgress);
    void whenPageParsed().then(this.#onProgress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener(PROGRESS_CHANGED, this.#onProgress);
    this.requestUpdate();
  }

  protected changed(): void {
    this.#parsed = undefined;
    this.requestUpdate();
  }

  get #outcome(): Outcome {
    return (this.key && pageProgress().outcomes.get(this.key)) || 0;
  }

  get #isOver(): boolean {
    return isFinal(this.#outcome);
  }

  #read(): { spec?: TaskSpec; mistake?: Problem } {
    if (this.#parsed) return this.#parsed;
    const values = [...TASK_NAMES, ...SETTING_NAMES].flatMap((name) => {
      const value = (this as unknown as Record<string, Written['seed']>)[name];
      return value == null ? [] : [[attributeOf(name), spelled(value)] as const];
    });
    this.#spelling = JSON.stringify([values, this.id]);
    try {
      return (this.#parsed = { spec: parseTask(Object.fromEntries(values)) });
    } catch (error) {
      return (this.#parsed = { mistake: asProblem(error) });
    }
  }

  /** Runs again only when an argument has changed. */
  readonly #enrol = remembered<[trainer: PerceptronTrainer | undefined, ...others: unknown[]], void>((trainer) => {
    const { spec } = this.#read();
    this.#umpire?.dismiss();
    this.#umpire = this.key = undefined;
    const article = this.closest('article')?.id ?? '';
    if (spec?.goal === 'choice') {
      if (isPageParsed()) this.key = keyOf(spec, {}, `${article}/${this.id || promptName(this)}`);
    } else if (spec && trainer) {
      const request = withScene(trainer.configuration.markup, spec.settings);
      this.key = keyOf(spec, request, `${article}/${this.id}`);
      const task = { isOver: () => this.#isOver, judge: () => this.#judge('en'), changed: this.#onProgress };
      this.#umpire = new Umpire(task, spec, trainer, request);
    }
    announceProgress();
  });

  /** For a goal that is met by working the figure: records a pass, or says what is still wrong. */
  #judge(lang: string): string | undefined {
    const verdict = this.#umpire!.verdict(lang);
    if (verdict === undefined) this.#card.conclude('solved');
    return verdict;
  }

  protected redraw(): void {
    const { spec, mistake } = this.#read();
    const { trainer, missingId, snapshot } = this.subscription;
    this.#enrol(
      trainer,
      trainer?.configuration.markup,
      trainer?.mirror,
      this.#spelling,
      spec?.goal === 'choice' && isPageParsed(),
    );
    const umpire = this.#umpire;
    umpire?.guardSecret();

    const lang = languageOf(this);
    const error = missingId ? settingsText(lang).noTrainer(missingId) : (mistake ?? umpire?.mistake)?.describe(lang);
    const scene = umpire?.scene;
    const question = spec?.choices ? choiceQuestion(spec, lang) : scene?.prediction && predictQuestion(spec!, scene, lang);
    const stray = this.#isOver ? undefined : umpire?.stray(lang);
    const verdict = scene && !question && !this.#isOver ? this.#judge(lang) : stray;
    if (spec?.goal === 'inseparable' && !this.#isOver && !stray && snapshot?.current)
      askForAnalysis(this, { ...snapshot, ...snapshot.current, lang });
    this.draw(this.#card.render({ lang, spec, error, outcome: this.#outcome, question, verdict, stray }));
  }
}

define('perceptron-task', PerceptronTask);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-task': PerceptronTask;
  }
}

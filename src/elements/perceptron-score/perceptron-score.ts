import { css, html, LitElement } from 'lit';
import { MOST_SAVED } from '../../lesson/tasks/record.ts';
import { pageProgress, PROGRESS_CHANGED, type Progress } from '../../lms/progress.ts';
import { commonText } from '../../text/en/common.ts';
import { scoreText } from '../../text/en/score.ts';
import { formatNumber, formatPercent } from '../../text/numbers.ts';
import { define } from '../base/define.ts';
import { keepUsedKeys } from '../base/keys.ts';
import { languageOf, watchLanguage } from '../base/language.ts';
import { renderMessage } from '../base/message.ts';
import { swallowedContent } from '../base/self-closed.ts';
import { block, controls, theme } from '../base/styles.ts';
import { twoPressButton } from '../perceptron-task/confirm.ts';
import '../perceptron-task/perceptron-task.ts';
import { lessonOf, tally } from '../perceptron-task/tally.ts';

const styles = css`
  [part='view'] { display: grid; gap: 0.5em; padding-top: 0.8em; border-top: 1px solid var(--edge); }
  .row p { flex: 1 1 14em; }
  b { font-size: 1.3em; margin-inline-end: 0.4em; }
  .tasks { display: flex; gap: min(3px, 0.2%); }
  .tasks span { flex: 1; border-top: 0.4em solid var(--faint); }
  .tasks .solved { border-color: var(--good); }
  @media (forced-colors: active) { .tasks { display: none; } }
  @media print { button { display: none; } }
`;

function whereKept({ course, best, isStored, isUnsent, unreadable }: Progress, lang: string): string {
  const text = scoreText(lang);
  if (!course) return unreadable.size ? '' : isStored ? text.stored : text.notStored;
  if (course.state === 'review') return text.review(formatPercent(course.score / 100, lang));
  return isUnsent ? '' : (course.state === 'open' ? text.saved : text.submitted)(formatPercent(best / 100, lang));
}

/**
 * The total of the tasks in its article, or else its page. Inside a SCORM 1.2 LMS it also shows what has been saved,
 * and offers Submit.
 *
 * @tag perceptron-score
 * @csspart total - The marks and the percentage.
 * @csspart status - The line that says where progress is kept.
 * @csspart message - The box that explains a failed save.
 */
export class PerceptronScore extends LitElement {
  static override styles = [theme, controls, block, styles];

  #connection?: AbortController;

  /** The marks earned, the marks on offer, and the first as a percentage of the second. */
  get score(): { earned: number; total: number; percent: number } {
    const { earned, total, percent } = tally(lessonOf(this));
    return { earned, total, percent };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    const update = () => this.requestUpdate();
    window.addEventListener(PROGRESS_CHANGED, update, { signal });
    watchLanguage(this, update, signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override render(): unknown {
    const lang = languageOf(this);
    const text = scoreText(lang);
    const progress = pageProgress();
    const { course, isUnsent, unreadable } = progress;
    const { tasks, solved, earned, total, percent } = tally(lessonOf(this));
    const clear = () => progress.clear(tasks.map(({ key }) => key!));
    const submit = () => progress.submit(tally(this.getRootNode()).percent);
    const isEnded = course?.state === 'finished' || course?.state === 'review';
    return html`<div class="view" part="view" lang=${commonText(lang).language} role="group" aria-label=${text.score} @keydown=${keepUsedKeys}>
      <div class="row">
        <p part="total"><b>${text.marks(formatNumber(earned, lang), formatNumber(total, lang))}</b>
          <span class="muted">${formatPercent(percent / 100, lang)} · ${text.solved(solved.length, tasks.length)}</span></p>
        ${isUnsent && !isEnded ? html`<button @click=${() => progress.send()}>${text.retry}</button>` : ''}
        ${course && twoPressButton(this, text.submit, text.confirmSubmit, submit, isEnded)}
        ${twoPressButton(this, text.clear, text.confirmClear, clear, isEnded)}
      </div>
      <div class="tasks" aria-hidden="true">${tasks.map((task) => html`<span class=${task.solved ? 'solved' : ''}></span>`)}</div>
      <p class="muted" part="status" role="status">${whereKept(progress, lang)} ${course && tasks.length > MOST_SAVED ? text.tooMany(MOST_SAVED) : ''}</p>
    </div>
    ${renderMessage(isUnsent ? (isEnded ? text.closed : text.unsent) : '', lang)}${renderMessage(unreadable.size ? text.unreadable : '', lang)}
    ${swallowedContent(this)}`;
  }
}

define('perceptron-score', PerceptronScore);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-score': PerceptronScore;
  }
}

import { html, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TaskSpec } from '../../lesson/tasks/attributes.ts';
import { isFinal, type Outcome } from '../../lesson/tasks/record.ts';
import { pageProgress } from '../../lms/progress.ts';
import { scoreText } from '../../text/en/score.ts';
import { taskText } from '../../text/en/task.ts';
import { keepUsedKeys } from '../base/keys.ts';
import { renderMessage } from '../base/message.ts';
import { twoPressButton } from './confirm.ts';
import type { Question } from './questions.ts';
import { tally } from './tally.ts';

/** How a task stands. */
export interface Standing {
  lang: string;
  spec?: TaskSpec;
  /** What the author must mend. It is shown in place of the form. */
  error?: string;
  outcome: Outcome;
  question?: Question;
  /** What is still wrong with the figure. */
  verdict?: string;
  /** How the figure has left the task's own data or settings, if it has. */
  stray?: string;
}

/** The task's element. */
interface Host extends ReactiveControllerHost, Node {
  key?: string;
}

/** What a reader sees of a task and types into it: the prompt, the answer's fields, the feedback and the hints. */
export class Card {
  readonly #host: Host;
  readonly #setUp: () => void;
  #hintsShown = 0;
  #wasOver = false;
  /** The reply to the last answer, or the news that the task is solved. Only this is announced. */
  #reply = '';
  /** The text that the reply was written from, which changes with the language. */
  #text?: ReturnType<typeof taskText>;

  constructor(host: Host, setUp: () => void) {
    this.#host = host;
    this.#setUp = setUp;
  }

  /** Records an outcome that the reader has just brought about, and replies to it. */
  conclude(outcome: Outcome, reply = ''): void {
    const text = this.#text!;
    this.#reply = outcome === 'solved' ? text.done : outcome === 'lost' ? `${reply} ${text.revealed}` : reply;
    pageProgress().record(this.#host.key!, outcome, () => tally(this.#host.getRootNode()).percent);
  }

  render(standing: Standing): unknown {
    const { lang, spec, error, outcome } = standing;
    const text = taskText(lang);
    const isOver = isFinal(outcome);
    if (this.#reply && this.#text !== text) this.#reply = outcome === 'solved' ? text.done : '';
    if (this.#wasOver && !isOver) [this.#reply, this.#hintsShown] = ['', 0];
    this.#text = text;
    this.#wasOver = isOver;
    const state = isOver ? outcome : 'task';
    return html`<div part="task ${state}" role="group" aria-labelledby="name prompt">
      <p class="view" id="name"><b>${outcome === 'solved' ? html`<span aria-hidden="true">✓ </span>` : ''}${text[state]}</b>
        <span class="muted">${spec && `· ${text.marks(spec.marks)}`}</span></p>
      <slot id="prompt"></slot>
      ${error || !spec ? renderMessage(error, lang) : this.#renderForm(spec, standing, text)}
    </div>`;
  }

  #renderForm({ goal, attempts, hint: hints = [] }: TaskSpec, standing: Standing, text: ReturnType<typeof taskText>): unknown {
    const { lang, outcome, question, verdict, stray } = standing;
    const isOver = isFinal(outcome);
    const left = attempts && !isOver ? text.attemptsLeft(Math.max(1, attempts - outcome)) : '';
    // The score says so too, but it may be far down the page.
    const { isUnsent, course } = pageProgress();
    const unsent = this.#reply && outcome && isUnsent ? scoreText(lang)[course!.state === 'finished' ? 'closed' : 'unsent'] : '';
    const showHint = () => {
      this.#hintsShown++;
      this.#host.requestUpdate();
    };
    const check = (event: Event) => {
      event.preventDefault();
      if (!isOver) this.#check(event.target as HTMLFormElement, question!, outcome + 1, attempts);
    };
    return html`<form class="view" part="view" @keydown=${keepUsedKeys} @input=${this.#forgetReply} @submit=${check}>
      ${question && html`<p class="muted">${question.guide}</p>${keyed(`${this.#host.key}${isOver}`, question.fields(isOver))}`}
      <p part="feedback"><span role="status">${this.#reply} ${left}</span> ${verdict} ${unsent}</p>
      <div aria-live="polite" ?hidden=${!hints.length}>${hints.slice(0, this.#hintsShown).map((hint) => html`<p part="hint">${hint}</p>`)}</div>
      <div class="row buttons">
        ${question && html`<button class=${isOver ? '' : 'primary'} aria-disabled=${isOver}>${text.check}</button>`}
        ${goal === 'choice' ? '' : html`<button type="button" @click=${this.#setUp}>${stray || question ? text.setUp : text.startAgain}</button>`}
        ${hints.length ? html`<button type="button" aria-disabled=${this.#hintsShown >= hints.length} @click=${showHint}>${text.hint}</button>` : ''}
        ${question && goal === 'predict' ? twoPressButton(this.#host, text.giveUp, text.confirmGiveUp, () => this.conclude('lost'), isOver) : ''}
      </div>
    </form>`;
  }

  #check(form: HTMLFormElement, { fault }: Question, attempt: number, attempts?: number): void {
    const [message, isAttempt] = fault([...form.querySelectorAll('input')]) ?? [];
    const outcome = !message ? 'solved' : isAttempt && attempts ? (attempt < attempts ? attempt : 'lost') : 0;
    if (outcome) this.conclude(outcome, message);
    else this.#reply = message!;
    // The fields are about to be replaced by the answer.
    if (isFinal(outcome)) form.querySelector('button')!.focus();
    this.#host.requestUpdate();
  }

  /** It was to another answer. */
  readonly #forgetReply = ({ target }: Event): void => {
    (target as Element).ariaInvalid = null;
    this.#reply = '';
    this.#host.requestUpdate();
  };
}

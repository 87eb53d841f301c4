import { html } from 'lit';
import { pointNumber } from '../../data/table.ts';
import type { TaskSpec } from '../../lesson/tasks/attributes.ts';
import { isCloseEnough, parseAnswer } from '../../lesson/tasks/predict.ts';
import type { Scene } from '../../lesson/tasks/scene.ts';
import { separatorIn } from '../../lesson/weights.ts';
import { taskText } from '../../text/en/task.ts';
import { formatNumber } from '../../text/numbers.ts';
import { NOTATIONS } from '../../training/notation.ts';
import { parametersOf } from '../perceptron-weight-space/parameters.ts';

/** A task that is answered in a form. */
export interface Question {
  /** How to answer. */
  readonly guide: string;
  /** Once the task is over, the fields show the answer. */
  fields(isOver: boolean): unknown;
  /** What is wrong with the fields, and whether they were an answer at all; undefined if they are right. */
  fault(inputs: HTMLInputElement[]): [message: string, isAttempt?: true] | undefined;
}

export function choiceQuestion({ choices, answer }: TaskSpec, lang: string): Question {
  const text = taskText(lang);
  const isMany = new Set(answer).size > 1;
  const guide = isMany ? text.chooseAll : text.chooseOne;
  const isRight = (at: number) => answer!.includes(at + 1);
  return {
    guide,
    fields: (isOver) =>
      choices!.map(
        (choice, at) => html`<label class="choice"><input type=${isMany ? 'checkbox' : 'radio'} name="choice"
          ?disabled=${isOver} .checked=${isOver && isRight(at)} />${choice}</label>`,
      ),
    fault(inputs) {
      if (!inputs.some(({ checked }) => checked)) return [guide];
      return inputs.every(({ checked }, at) => checked === isRight(at)) ? undefined : [text.wrongChoice, true];
    },
  };
}

export function predictQuestion({ ask }: TaskSpec, { prediction, settings }: Scene, lang: string): Question {
  const text = taskText(lang);
  const { beginning, rows, visited, decimals } = prediction!;
  const { memory, job, learner, data } = beginning;
  const parameters = parametersOf(job, settings.notation);
  // A bias that is written as w₀ comes first.
  if (NOTATIONS[settings.notation].bias.index === 0 && settings.biasMode !== 'none') parameters.unshift(parameters.pop()!);
  const columns = ask === 'updates' ? [{ index: 0, name: '', factor: 1 }] : parameters;
  const written = (value: number) => formatNumber(value, lang, 10);
  const start = [
    ...(learner.kind === 'linear'
      ? parameters.map(({ index, name, factor }) => `${name} = ${written(memory[index] * factor)}`)
      : []),
    `η = ${written(settings.learningRate)}`,
  ];
  const list = (items: string[]) => items.join(`${separatorIn(lang)} `);
  const titleOf = (at: number) => (ask === 'steps' ? text.step(at + 1, pointNumber(data.table, visited[at])) : text[ask!]);
  const lines = rows.map((row, step) => columns.map(({ index, name, factor }) => ({ step, name, answer: row[index] * factor })));
  const boxes = lines.flat();
  return {
    guide: `${text.from(list(start))} ${ask === 'updates' ? '' : text.precision(decimals)}`,
    // No decimal keypad: on some phones it has no minus sign.
    fields: (isOver) =>
      lines.map(
        (line, at) =>
          html`<div class="row"><span class="title">${titleOf(at)}</span>${line.map(
            ({ name, answer }) => html`<label>${name} <input type="text" autocomplete="off" spellcheck="false"
            aria-label=${`${titleOf(at)} ${name}`.trim()} ?readonly=${isOver}
            .value=${isOver ? written(+answer.toFixed(decimals + 2)) : ''} /></label>`,
          )}</div>`,
      ),
    fault(inputs) {
      const typed = inputs.map(({ value }) => parseAnswer(value, lang));
      const blank = boxes.filter((_, at) => Number.isNaN(typed[at]));
      const wrong = boxes.filter(({ answer }, at) => !isCloseEnough(typed[at], answer, decimals));
      // Later steps follow from the first slip, so marking them would tell nothing.
      const marked = blank.length ? blank : wrong.filter(({ step }) => step === wrong[0].step);
      inputs.forEach((input, at) => (input.ariaInvalid = marked.includes(boxes[at]) ? 'true' : null));
      if (blank.length) return [text.notNumbers(written(ask === 'updates' ? 12 : -0.5))];
      if (!wrong.length) return undefined;
      if (ask === 'updates') return [text.wrongCount, true];
      const which = text.wrongWeights(list(marked.map(({ name }) => name)));
      return [ask === 'steps' ? `${text.wrongStep(wrong[0].step + 1)} ${which}` : which, true];
    },
  };
}

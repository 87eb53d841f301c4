import { settingsText } from '../../text/en/settings.ts';
import { taskAttributesText } from '../../text/en/task-attributes.ts';
import { excerpt, Problem, problem } from '../../text/problem.ts';
import { number, oneOf, positive, text, type Format } from '../../training/formats.ts';
import { parseRequest } from '../../training/request.ts';
import { attributeOf, namesWith, SETTING_NAMES, spelled, type SettingName, type Written } from '../../training/settings.ts';

export const GOALS = ['separate', 'converge', 'accuracy', 'margin', 'inseparable', 'predict', 'choice'] as const;
export type Goal = (typeof GOALS)[number];

/** The most rows of weights that a reader is asked to type. */
export const MOST_STEPS = 20;

/** A task's own attributes, by their property names. */
export interface TaskAttributes {
  /** What the task checks: `separate`, `converge`, `accuracy`, `margin`, `inseparable`, `predict` or `choice`. */
  goal: Goal;
  /** Its share of the score, from 0 to 1,000: 1 by default. */
  marks: number;
  /** Hints, with `|` between them. They are shown one at a time, on request. */
  hint?: string[];
  /** `hand` counts only work without training. */
  by?: 'hand';
  /** The settings that the reader may change besides the hyperparameters, such as `"lift algorithm"`. */
  allow?: SettingName[];
  /** The most updates in which to converge. */
  maxUpdates?: number;
  /** The most epochs in which to converge, counting the last, which makes no update. */
  maxEpochs?: number;
  /** The least accuracy (`0.9` or `90%`) or margin. */
  min?: number;
  /** What to predict: the `next-update` (the default), how many `updates`, the weights after each of the `steps`, or after a `pass`. */
  ask?: 'next-update' | 'updates' | 'steps' | 'pass';
  /** How many steps `ask="steps"` asks for, up to 20. By default, one pass. */
  steps?: number;
  /** The answers to choose from, with `|` between them. */
  choices?: string[];
  /** The right choice's number, from 1, or several. */
  answer?: number[];
  /** How many answers may be checked, from 1 to 9. By default, any number. */
  attempts?: number;
}

export interface TaskSpec extends TaskAttributes {
  /** The trainer settings written on the task. As on an action, they apply on top of the trainer's markup. */
  settings: Written;
}

interface Definition<Value> extends Omit<Format<Value>, 'accepts'> {
  accepts: (text: ReturnType<typeof settingsText>, own: ReturnType<typeof taskAttributesText>) => string;
  /** The goals that use it; absent for all. */
  goals?: readonly Goal[];
  /** Those goals cannot do without it. */
  isNeeded?: true;
}

const listOf =
  <Value>(parse: (item: string) => Value | undefined, separator: string | RegExp = /[\s,]+/) =>
  (written: string): Value[] | undefined => {
    const values = written.split(separator).map((item) => parse(item.trim()));
    return values.every((value) => value !== undefined) ? values : undefined;
  };

const phrases = listOf(text.parse, '|');

const allowable = (word: string) => namesWith('data', 'run', 'edit').find((name) => attributeOf(name) === word);
const count = (least: number, most = 1e9) => number(least, most, 'whole');

/** The one table behind the element, links and the builder. `attributeOf` turns a key into its attribute's name. */
export const TASK_ATTRIBUTES: { [Name in keyof TaskAttributes]-?: Definition<NonNullable<TaskAttributes[Name]>> } = {
  goal: oneOf(...GOALS),
  marks: number(0, 1000),
  hint: { accepts: text.accepts, parse: phrases },
  by: { ...oneOf('hand'), goals: ['separate', 'accuracy', 'margin'] },
  allow: {
    parse: listOf(allowable),
    accepts: (_, own) => own.allow,
    goals: ['separate', 'converge', 'accuracy', 'margin'],
  },
  maxUpdates: { ...count(0), goals: ['converge'] },
  maxEpochs: { ...count(1), goals: ['converge'] },
  min: {
    ...positive,
    parse: (written) => positive.parse(written.replace(/\s*%$/, 'e-2')),
    goals: ['accuracy', 'margin'],
    isNeeded: true,
  },
  ask: { ...oneOf('next-update', 'updates', 'steps', 'pass'), goals: ['predict'] },
  steps: { ...count(1, MOST_STEPS), goals: ['predict'] },
  choices: {
    parse(written) {
      const choices = phrases(written) ?? [];
      return choices.length > 1 && choices.length <= 12 && new Set(choices).size === choices.length ? choices : undefined;
    },
    accepts: (_, own) => own.choices,
    goals: ['choice'],
    isNeeded: true,
  },
  answer: {
    parse: listOf(count(1).parse),
    accepts: (_, own) => own.answer,
    goals: ['choice'],
    isNeeded: true,
  },
  attempts: { ...count(1, 9), goals: ['predict', 'choice'] },
};

export const TASK_NAMES = Object.keys(TASK_ATTRIBUTES) as (keyof TaskAttributes)[];

/** Those of `names` that have a value, each with its spelling. */
export const spellingsOf = (names: string[], valueOf: (name: string) => Written['seed']): Record<string, string> =>
  Object.fromEntries(names.flatMap((name) => (valueOf(name) == null ? [] : [[name, spelled(valueOf(name)!)]])));

type Attributes = Readonly<Record<string, string | undefined>>;

/** The trainer settings among a tag's attributes. */
export const settingsIn = (attributes: Attributes): Written =>
  spellingsOf(SETTING_NAMES, (name) => attributes[attributeOf(name)]);

/**
 * Reads a task from its attributes, named as in HTML (`max-updates`, `learning-rate`). Names that are neither the task's
 * nor a trainer setting's are ignored. Throws a Problem at the first bad one.
 */
export function parseTask(attributes: Attributes): TaskSpec {
  const written = (name: string) => attributes[attributeOf(name)];
  const invalid = (name: string, accepts: Definition<unknown>['accepts']) =>
    new Problem((lang) => {
      const text = settingsText(lang);
      return text.invalid(attributeOf(name), excerpt(written(name) ?? ''), accepts(text, taskAttributesText(lang)));
    });
  const unused = (name: string, other: string) => problem(taskAttributesText, (t) => t.unused(attributeOf(name), other));

  const spec = { marks: 1, settings: settingsIn(attributes) } as TaskSpec;
  for (const name of TASK_NAMES) {
    const { parse, accepts, goals, isNeeded } = TASK_ATTRIBUTES[name];
    const spelling = written(name);
    if (spelling == null && name !== 'goal') {
      if (isNeeded && goals!.includes(spec.goal)) throw problem(taskAttributesText, (t) => t.needs(spec.goal, name));
      continue;
    }
    if (goals && !goals.includes(spec.goal)) throw unused(name, `goal="${spec.goal}"`);
    const value = parse(spelling?.trim() ?? '');
    if (value === undefined) throw invalid(name, accepts);
    Object.assign(spec, { [name]: value });
  }
  if (spec.goal === 'predict') spec.ask ??= spec.steps ? 'steps' : 'next-update';
  if (spec.steps && spec.ask !== 'steps') throw unused('steps', `ask="${spec.ask}"`);
  if (spec.goal === 'accuracy' && spec.min! > 1) throw invalid('min', (_, own) => own.share);
  if (spec.goal === 'margin' && written('min')!.includes('%')) throw invalid('min', positive.accepts);
  if (spec.answer?.some((choice) => choice > spec.choices!.length)) throw invalid('answer', TASK_ATTRIBUTES.answer.accepts);
  parseRequest(spec.settings);
  return spec;
}

import { parseTask, settingsIn } from '../../lesson/tasks/attributes.ts';
import { packText } from '../../text/en/pack.ts';
import { asProblem, problem } from '../../text/problem.ts';
import { parseRequest } from '../../training/request.ts';
import type { Referrer } from './files.ts';
import type { Element } from './tree.ts';

/** Refuses what the tag itself would refuse, so that a teacher hears of it before the students do. */
export function checkAttributes({ tagName, attrs }: Element, by: Referrer): void {
  if (!/^perceptron-(task|trainer|lab|action)$/.test(tagName)) return;
  const written = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  try {
    if (tagName === 'perceptron-task') parseTask(written);
    else parseRequest(settingsIn(written));
  } catch (error) {
    throw problem(packText, (t) => t.badAttribute(by.label, asProblem(error).describe('en')));
  }
}

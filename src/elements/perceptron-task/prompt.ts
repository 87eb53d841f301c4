import { lessonOf, tasksIn } from './tally.ts';

const TYPESET = 'mjx-container, [class^=MathJax], .katex, .math, script';
const TEX = /\\\(.*?\\\)|\\\[.*?\\\]|\$+[^$]+\$+|\s/gs;

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  return node instanceof Element && !node.matches(TYPESET) ? [...node.childNodes].map(textOf).join('') : '';
}

const wordsIn = (task: Element) => textOf(task).replace(TEX, '');

/**
 * What tells one true-or-false question from another. Formulas are left out, because MathJax may or may not have
 * rewritten them yet; prompts that differ only there are told apart by their order.
 */
export function promptName(task: Element): string {
  const words = wordsIn(task);
  const twins: Element[] = tasksIn(lessonOf(task)).filter((other) => wordsIn(other) === words);
  return `${words}/${twins.indexOf(task)}`;
}

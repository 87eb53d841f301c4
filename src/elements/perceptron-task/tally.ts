import { percentOf } from '../../lesson/tasks/record.ts';

/** The article that an element is in, or else its page. */
export const lessonOf = (element: Element): Node => element.closest('article') ?? element.getRootNode();

export const tasksIn = (scope: Node) => [...(scope as ParentNode).querySelectorAll('perceptron-task')];

/** Totals the tasks under `scope`. One that is broken or still loading counts as unsolved, so a score is never too high. */
export function tally(scope: Node) {
  const tasks = tasksIn(scope);
  const solved = tasks.filter((task) => task.solved);
  const [earned, total] = [solved, tasks].map((some) => some.reduce((sum, task) => sum + (task.worth ?? 1), 0));
  return { tasks, solved, earned, total, percent: percentOf(earned, total) };
}

import { spellingsOf, TASK_NAMES } from '../../lesson/tasks/attributes.ts';
import { MOST, type WidgetTask } from '../../lesson/widget/widget.ts';
import { pageProgress } from '../../lms/progress.ts';
import { trainerFor } from '../base/binding.ts';
import type { PerceptronTask } from '../perceptron-task/perceptron-task.ts';
import { tasksIn } from '../perceptron-task/tally.ts';
import type { PerceptronLab } from './perceptron-lab.ts';

/** A prompt with anything else in it would not read as plain text. */
const BEYOND_TEXT = ':not(p, br, b, i, em, strong, code, var, sub, span)';

function written(task: PerceptronTask): WidgetTask {
  const values = task as unknown as Record<string, string | number | undefined>;
  return { prompt: task.innerText.replace(/\s+/g, ' ').trim(), attributes: spellingsOf(TASK_NAMES, (name) => values[name]) };
}

/** Those of a lab's tasks that would mean the same in a link to its present state, and how many would not. */
export function tasksOf(lab: PerceptronLab): { tasks: WidgetTask[]; leftOut: number } {
  const all = tasksIn(lab.getRootNode()).filter((task) => trainerFor(task) === lab);
  const isTrained = lab.state.examples > 0;
  const tasks = all
    .filter((task) => task.fitsFigure && !task.querySelector(BEYOND_TEXT))
    .map(written)
    // A prediction would reset the run, and a link must not give a student more attempts than their course does.
    .filter(({ attributes: { goal, attempts } }) => !(goal === 'predict' && isTrained) && !(attempts && pageProgress().course))
    .slice(0, MOST.tasks);
  return { tasks, leftOut: all.length - tasks.length };
}

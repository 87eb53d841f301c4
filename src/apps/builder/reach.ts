import { pointAt } from '../../core/dataset.ts';
import type { Prepared } from '../../data/prepare.ts';
import type { TaskSpec } from '../../lesson/tasks/attributes.ts';
import { reaches } from '../../lesson/tasks/judge.ts';
import { builderText } from '../../text/en/builder.ts';
import type { Setup } from '../../training/load.ts';
import { SETTINGS } from '../../training/settings.ts';
import { viewOf } from '../../training/snapshot.ts';

/** Points in one place get one prediction, so the smaller class there is wrong for any learner. */
function leastWrong({ table }: Prepared, rows: Iterable<number>): number {
  const places = new Map<string, [negative: number, positive: number]>();
  for (const row of rows) {
    const place = pointAt(table, row).join();
    const counts = places.get(place) ?? [0, 0];
    counts[+(table.labels[row] > 0)]++;
    places.set(place, counts);
  }
  return [...places.values()].reduce((sum, counts) => sum + Math.min(...counts), 0);
}

function faultInPoints({ goal, min, allow = [] }: TaskSpec, data: Prepared, lang: string): string | undefined {
  if (allow.some((name) => SETTINGS[name].effect === 'data' && name !== 'lift' && name !== 'scale')) return undefined;
  const testRows = goal === 'accuracy' ? [...data.held.keys()].filter((row) => data.held[row]) : [];
  const rows = testRows.length ? testRows : data.trainRows;
  const best = rows.length - leastWrong(data, rows);
  return reaches(best / rows.length, goal === 'accuracy' ? min! : 1)
    ? undefined
    : builderText(lang).contradictory(best, rows.length);
}

/** Whatever η is, a start with a wrong point takes one update, and then a clean epoch. Nothing more is certain. */
function faultInLimits(
  { maxUpdates, maxEpochs, allow }: TaskSpec,
  { settings, timeline }: Setup,
  lang: string,
): string | undefined {
  const { learner } = timeline.now;
  const updatesOnMistakes = learner.kind === 'linear' && learner.loss.name === 'perceptron';
  const mustUpdate = !allow && updatesOnMistakes && typeof settings.order === 'string' && viewOf(timeline).misclassified > 0;
  return mustUpdate && (maxUpdates === 0 || maxEpochs === 1) ? builderText(lang).limitTooLow : undefined;
}

/** Why no student could meet the goal, where that is certain and the task's own checks do not find it. */
export function whyOutOfReach(spec: TaskSpec, setup: Setup, lang: string): string | undefined {
  // A task for no marks may be there to be failed.
  if (!spec.marks) return undefined;
  if (spec.goal === 'converge') return faultInLimits(spec, setup, lang);
  return ['separate', 'accuracy', 'margin'].includes(spec.goal) ? faultInPoints(spec, setup.timeline.now.data, lang) : undefined;
}

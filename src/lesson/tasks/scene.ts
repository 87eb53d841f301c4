import { inSlices } from '../../core/slices.ts';
import { taskText } from '../../text/en/task.ts';
import { formatNumber } from '../../text/numbers.ts';
import { Problem, problem } from '../../text/problem.ts';
import { load, type Opened, type Setup } from '../../training/load.ts';
import type { Request } from '../../training/request.ts';
import { namesWith, spelled } from '../../training/settings.ts';
import type { TaskSpec } from './attributes.ts';
import { reaches } from './judge.ts';
import { predict, type Prediction } from './predict.ts';
import { digest } from './record.ts';

/** A task's own settings. Only a prediction keeps the data, which may be large. */
export interface Scene extends Pick<Setup, 'request' | 'settings'> {
  readonly prediction?: Prediction;
}

/** Among more numbers than this, looking for a line could keep the reader waiting. */
const MOST_CHECKED = 100_000;

/** A task needs every point right, and no line does that. */
export const IMPOSSIBLE = problem(taskText, (t) => t.impossible);

/** Whether the goal is out of reach unless a line separates the task's own points. In doubt, it is not. */
function needsLine({ goal, min, allow = [] }: TaskSpec, { settings, timeline }: Setup): boolean {
  const { learner, data, job } = timeline.now;
  const { length } = data.trainRows;
  const needsAllRight =
    goal === 'converge'
      ? learner.loss.name === 'perceptron' && typeof settings.order === 'string' && !allow.includes('order')
      : goal === 'separate' || (goal === 'accuracy' && length === data.held.length && !reaches(1 - 1 / length, min!));
  return (
    needsAllRight &&
    learner.kind === 'linear' &&
    allow.every((name) => name === 'start' || name === 'order') &&
    // Without a free bias, a tie rule can get points right that lie on every boundary.
    (settings.biasMode === 'learned' || settings.tie === 'mistake') &&
    job.data.inputs.length <= MOST_CHECKED
  );
}

/** Rejects with a Problem if the task cannot be done on this data, or is done already. */
export async function loadScene(
  spec: TaskSpec,
  request: Request,
  opened: Opened | undefined,
  signal: AbortSignal,
): Promise<Scene> {
  const setup = await load(request, { opened: [opened], onOpened() {}, signal });
  const { now, beginning } = setup.timeline;
  const { goal, by, min, allow, marks } = spec;
  const prediction = goal === 'predict' ? await inSlices(predict(spec, beginning), { signal }) : undefined;
  const isMargin = goal === 'margin' && !allow;
  if ((isMargin || (by && !allow)) && now.learner.kind !== 'linear') throw problem(taskText, (t) => t.notLinear);
  const startsSeparable = goal === 'inseparable' || isMargin;
  // A task for no marks may be there to be failed.
  if (startsSeparable || (marks && needsLine(spec, setup))) {
    const analyst = new (await import('../../training/analysis.ts')).Analyst();
    await analyst.study(now);
    const analysis = analyst.known(now)!;
    if (!analysis.separable) throw startsSeparable ? problem(taskText, (t) => t.noLine) : IMPOSSIBLE;
    const widest = analysis.margin ?? Infinity;
    if (isMargin && !reaches(widest, min!)) throw new Problem((lang) => taskText(lang).marginTooWide(formatNumber(widest, lang)));
  }
  return { request, settings: setup.settings, prediction };
}

/**
 * What progress is saved under: what the task asks, and of which data, but not where it stands, its marks or its hints.
 * `name` tells apart tasks that are otherwise alike. Saved progress depends on this, so it must never change.
 */
export function keyOf(spec: TaskSpec, request: Request, name: string): string {
  const { goal, by, allow, maxUpdates, maxEpochs, min, ask, steps, choices, answer } = spec;
  const settings = namesWith('source', 'data', 'run', 'edit')
    .sort()
    .flatMap((setting) => (request[setting] == null ? [] : [setting, spelled(request[setting])]));
  return digest(JSON.stringify([name, goal, by, allow, maxUpdates, maxEpochs, min, ask, steps, choices, answer, settings]));
}

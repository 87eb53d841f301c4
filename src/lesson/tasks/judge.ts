import type { Analysis } from '../../training/analysis.ts';
import type { Deed } from '../../training/edits.ts';
import type { Setup } from '../../training/load.ts';
import { attributeOf, namesWith, spelled, type SettingName } from '../../training/settings.ts';
import type { RunView } from '../../training/snapshot.ts';
import { taskText } from '../../text/en/task.ts';
import { formatNumber, formatPercent } from '../../text/numbers.ts';
import type { TaskSpec } from './attributes.ts';
import type { Scene } from './scene.ts';

/** These follow another setting, or mean something only under one of its values. */
const FOLLOWS: Partial<Record<SettingName, SettingName>> = {
  kernel: 'algorithm',
  degree: 'algorithm',
  hiddenLayers: 'algorithm',
  activation: 'algorithm',
  tie: 'convention',
  update: 'convention',
};

/** Rounding error must not fail a reader who is exactly on the mark. */
export const reaches = (value: number, min: number): boolean => value >= min * (1 - 1e-9);

const differs = (name: SettingName, one: Scene, other: Scene): boolean =>
  spelled(one.settings[name] ?? '') !== spelled(other.settings[name] ?? '');

export const hasOtherSource = (one: Scene, other: Scene): boolean =>
  namesWith('source').some((name) => differs(name, one, other));

/** How the run on show has left the task's `own` data and settings, if it has. */
export function strayOf({ goal, allow = [] }: TaskSpec, own: Scene, shown: Setup, lang: string): string | undefined {
  const text = taskText(lang);
  const { now, made } = shown.timeline;
  const did = (kind: Deed[0], from = 0) =>
    made.some(({ at, parts }) => at >= from && parts.some(({ deeds }) => deeds.some((deed) => deed[0] === kind)));
  if (hasOtherSource(own, shown)) return text.otherData;
  // The reader may tune a run, but a prediction is for the one that the author set.
  const fixed =
    goal === 'predict'
      ? namesWith('data', 'run', 'edit')
      : goal === 'inseparable'
        ? [...namesWith('data'), 'biasMode' as const]
        : namesWith('data', 'run');
  const isFree = (name: SettingName) => allow.includes(name) || allow.includes(FOLLOWS[name]!);
  // A learner has its own default start, which is no choice of the reader's.
  const isDefault = (name: SettingName) =>
    name === 'start' && shown.request.start == null && (own.request.start == null || now.learner.kind !== 'linear');
  const changed = fixed.find((name) => !isFree(name) && !isDefault(name) && differs(name, own, shown));
  if (changed) return text.otherSetting(attributeOf(changed));
  if (goal === 'inseparable') return undefined;
  // Points that were edited and put back may still have been learned from.
  if (now.undo || did('point', 1)) return text.otherPoints;
  const setsWeights = goal !== 'converge' && goal !== 'predict';
  if (shown.request.model || (!setsWeights && !isFree('start') && did('weights'))) return text.otherWeights;
  return goal === 'converge' && did('learn') && !isFree('order') ? text.otherOrder : undefined;
}

/** The distance from the boundary to the nearest training point. */
function marginOf({ scores, data, weights }: RunView): number {
  const nearest = data.trainRows.reduce((least, row) => Math.min(least, data.points.labels[row] * scores[row]), Infinity);
  return nearest / Math.hypot(...weights) || 0;
}

/** What is still wrong, or undefined if the run meets the goal. For the goals that are met by working the figure. */
export function shortfallOf(spec: TaskSpec, run: RunView, analysis: Analysis | undefined, lang: string): string | undefined {
  const text = taskText(lang);
  const { goal, min = 0, maxUpdates = Infinity, maxEpochs = Infinity } = spec;
  const { misclassified, data, updates, epoch, converged } = run;
  const trainCount = data.trainRows.length;
  const testCount = data.held.length - trainCount;
  if (goal === 'inseparable') {
    const { labels } = data.points;
    if (!data.trainRows.some((row) => labels[row] !== labels[data.trainRows[0]])) return text.oneClass;
    return analysis?.separable === false ? undefined : text.stillSeparable;
  }
  if (goal === 'converge') {
    if (updates > maxUpdates) return text.tooManyUpdates(maxUpdates);
    if (epoch - +converged >= maxEpochs) return text.tooManyEpochs(maxEpochs);
    if (!converged) return text.notConverged(updates, epoch);
    // With a tiny η, weights "stop moving" before they have learned anything.
    return misclassified && run.loss === run.history[0].loss ? text.stalled : undefined;
  }
  if (goal === 'accuracy') {
    const accuracy = 1 - (testCount ? run.testMisclassified / testCount : misclassified / trainCount);
    const say = testCount ? text.lowTestAccuracy : text.lowAccuracy;
    return reaches(accuracy, min) ? undefined : say(formatPercent(accuracy, lang), formatPercent(min, lang));
  }
  if (misclassified) return text.stillWrong(misclassified, trainCount);
  if (goal === 'separate') return undefined;
  if (run.learner.kind !== 'linear') return text.notLinear;
  const margin = marginOf(run);
  return reaches(margin, min) ? undefined : text.narrowMargin(formatNumber(margin, lang), formatNumber(min, lang, 12));
}

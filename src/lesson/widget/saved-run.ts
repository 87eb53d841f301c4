import { inSlices, SLICE_MS, type Watch, type Work } from '../../core/slices.ts';
import type { PointEdit } from '../../data/edit.ts';
import { prepare, rowsNotHeld } from '../../data/prepare.ts';
import { linkText } from '../../text/en/link.ts';
import { Problem, problem } from '../../text/problem.ts';
import type { Command, EditCommand } from '../../training/commands.ts';
import { editFor } from '../../training/edit-commands.ts';
import { setHyperparameters, type Deed, type Edit } from '../../training/edits.ts';
import '../../training/point-commands.ts';
import { editPoint } from '../../training/point-edits.ts';
import { load, type Setup } from '../../training/load.ts';
import { parseRequest } from '../../training/request.ts';
import { costPerExample, hasOverflowed, type Beginning, type Run } from '../../training/run.ts';
import { namesWith, picked } from '../../training/settings.ts';
import { Timeline } from '../../training/timeline.ts';
import { MOST, need, needFewPoints } from './widget.ts';

/** What a reset or a saved model can make differ from a new run on the same points. */
export const outsetOf = ({ data: { held, scaling }, job, memory }: Beginning) => ({
  held: [...held],
  order: [...job.order],
  memory: [...memory],
  scaling: scaling ? [...scaling.mean, ...scaling.deviation] : [],
});

/** How a reader got from a widget's settings to one moment of a run. Opening it replays all of this. */
export interface SavedRun extends Partial<ReturnType<typeof outsetOf>> {
  /** The rows that a file lost to missing values. */
  leftOut?: number[];
  /** Point edits that were made before this run began. */
  before?: PointEdit[];
  /** The edits made during it: the examples before each, then its parts. */
  edits?: [number, ...Deed[]][];
  examples?: number;
  diverged?: boolean;
}

/** A new run on the points that `previous` has now. */
export const setUpAgain = (previous: Omit<Setup, 'timeline'>, timeline: Timeline, watch?: Watch): Promise<Setup> =>
  load(previous.request, { signal: watch?.signal, previous: { ...previous, timeline }, opened: [], onOpened() {} });

export function needShortRun({ before = [], edits = [], examples = 0 }: SavedRun, run: Run): void {
  const parts = edits.reduce((sum, edit) => sum + edit.length - 1, before.length);
  if (parts > MOST.edits || examples > Math.min(MOST.examples, MOST.work / costPerExample(run)))
    throw problem(linkText, (t) => t.tooLong);
}

function numbers(values: unknown, field: string, length?: number): number[] {
  need(Array.isArray(values) && values.length === (length ?? values.length) && values.every(Number.isFinite), field);
  return values as number[];
}

function needOrder(order: Iterable<number>, held: Uint8Array): void {
  need(
    [...order].every((row) => held[row] === 0),
    'order',
  );
}

/** Each deed passes the checks that the reader's own command would. */
function editOf(deed: Deed, run: Run, gesture: unknown): Edit {
  const from = (command: object) => editFor({ ...command, gesture } as EditCommand, run)!;
  if (deed[0] === 'weights') return from({ type: 'set-weights', weights: deed[1].slice(0, -1), bias: deed[1].at(-1) });
  if (deed[0] === 'learn') return from({ type: 'learn-point', row: deed[1] });
  if (deed[0] === 'options') {
    const values = parseRequest(deed[1]);
    const named = namesWith('edit').filter((name) => name in values);
    return setHyperparameters(picked(values, named), gesture);
  }
  const [kind, { change, row, point }, order] = deed;
  need(kind === 'point' && Number.isInteger(row) && row >= 0 && row <= run.data.held.length, 'edits');
  from({ ...point, type: `${change}-point`, row });
  const { values = [], label, held, sourceRow } = point ?? {};
  // A change of a point cannot move it into the test set, or out of it.
  const kept = { values, label: label! > 0 ? 1 : -1, held: change === 'set' ? run.data.held[row] : +!!held, sourceRow };
  need(change === 'remove' || values.length, 'edits');
  return editPoint({ change, row, point: kept } as PointEdit, gesture, order && Uint32Array.from(numbers(order, 'order')));
}

function* replay(timeline: Timeline, saved: SavedRun): Work<void> {
  const { edits = [], examples = 0, diverged } = saved;
  for (const group of [...edits, [examples] as [number]]) {
    const [at, ...deeds] = group;
    need(Number.isInteger(at) && at <= examples, 'examples');
    needShortRun({ examples }, timeline.now);
    // The last example is learned on its own, as it is when a reader steps.
    for (const goal of [at - 1, at])
      while (!timeline.advance({ examples: goal }, performance.now() + SLICE_MS)) yield timeline.now.examples / examples;
    need(timeline.now.examples === at, 'examples');
    for (const deed of deeds) {
      timeline.edit(editOf(deed, timeline.now, deed[0] === 'learn' ? undefined : group));
      const { job, data } = timeline.now;
      if (deed[0] === 'point' && deed[2]) needOrder(job.order, data.held);
      needFewPoints(data.held.length);
      yield at / (examples || 1);
    }
  }
  if (diverged) timeline.advance({ examples: examples + 1 });
}

async function resume(first: Setup, saved: SavedRun, watch: Watch): Promise<Setup> {
  const { before = [], edits = [], leftOut, held, order, memory, scaling } = saved;
  need(Array.isArray(before) && Array.isArray(edits) && edits.every((edit) => edit?.[1]?.[1] !== undefined), 'edits');
  needShortRun(saved, first.timeline.now);
  await inSlices(replay(first.timeline, { edits: before.map((edit) => [0, ['point', edit]]) }), watch);
  const setup = await setUpAgain({ ...first, request: { ...first.request, model: undefined } }, first.timeline, watch);

  const { beginning } = setup.timeline;
  const { table } = beginning.data;
  const { count, dimensions } = table;
  const given = scaling && {
    mean: numbers(scaling, 'scaling', 2 * dimensions).slice(0, dimensions),
    deviation: scaling.slice(dimensions),
  };
  const whole = leftOut ? { ...table, leftOut: Uint32Array.from(numbers(leftOut, 'leftOut')) } : table;
  let data = await inSlices(prepare(whole, setup.settings, given), watch);
  if (held) {
    const marks = Uint8Array.from(numbers(held, 'held', count), (mark) => +!!mark);
    data = { ...data, held: marks, trainRows: rowsNotHeld(marks) };
  }
  const job = { ...beginning.job, data: data.points, ...(order && { order: Uint32Array.from(numbers(order, 'order')) }) };
  needOrder(job.order, data.held);
  const start = memory ? Float64Array.from(numbers(memory, 'memory', beginning.memory.length)) : beginning.memory;
  const timeline = new Timeline({ ...beginning, data, job, memory: start });
  need(!hasOverflowed(timeline.now), 'memory');
  await inSlices(replay(timeline, saved), watch);

  const { options } = timeline.now.job;
  const settings = { ...setup.settings, ...options };
  const edited = namesWith('edit').filter((name) => settings[name] !== setup.settings[name]);
  return { ...setup, timeline, settings, request: { ...setup.request, ...picked(settings, edited) } };
}

function asDamage(error: unknown): never {
  throw error instanceof Problem ? error : problem(linkText, (t) => t.damaged);
}

/** The command that takes a trainer, set up with a widget's settings, to the saved moment. */
export const resumeCommand = (saved: SavedRun): Command => ({
  type: 'load-model',
  settings: {},
  model: { check() {}, resume: (setup, watch) => resume(setup, saved, watch).catch(asDamage) },
});

import { evaluate, verdictsFor, type Evaluation, type Verdicts } from '../core/evaluate.ts';
import { finish, type Work } from '../core/slices.ts';
import { settingsText } from '../text/en/settings.ts';
import { problem } from '../text/problem.ts';
import { applyEdits, type Edit } from './edits.ts';
import { recorded, type Sample } from './history.ts';
import {
  canLearn,
  copyOf,
  costPerExample,
  hasOverflowed,
  learnSome,
  newRun,
  type Beginning,
  type Run,
  type Step,
} from './run.ts';

/** A run stops at the first of these that it reaches. */
export interface Goal {
  examples?: number;
  epoch?: number;
  updates?: number;
}

type Moment = Pick<Run, 'examples' | 'epoch' | 'edits'>;

/** Multiplications between two looks at the clock: well under a millisecond. */
const CHUNK = 2 ** 16;
/** An epoch this short is finished before a pause, and a longer one ends with a pause, so that views share history's evaluation. */
const CHUNKS_IN_SHORT_EPOCH = 8;
const CHUNKS_PER_CHECKPOINT = 32;
/** A replay this short is never paused, so that a rewind takes effect at once in a run of ordinary length. */
const CHUNKS_IN_SHORT_REPLAY = 8;
const MOST_CHECKPOINTS = 128;
const CHECKPOINT_BYTES = 32 * 2 ** 20;

const momentAfter = (examples: number): Moment => ({ examples, epoch: Infinity, edits: Infinity });
const changesPoints = ({ parts }: { parts: readonly Edit[] }) => parts[0].deeds[0][0] === 'point';

/** A run and its past. Runs are deterministic, so any moment is reached by replay from a checkpoint. */
export class Timeline {
  readonly beginning: Beginning;
  /** The moment on show. */
  now: Run;
  /** The furthest moment, which is later than `now` after a rewind. */
  end: Moment = { examples: 0, epoch: 0, edits: 0 };
  history: Sample[] = [];
  #overflowsAtEnd = false;
  /** Each holds one edit, or those of one gesture. */
  #edits: { at: number; parts: Edit[] }[] = [];
  #checkpoints: Run[];
  #spacing: number;
  #judged?: { run: Run; examples: number; evaluation: Evaluation; verdicts: Verdicts };

  constructor(beginning: Beginning) {
    this.beginning = beginning;
    this.now = newRun(beginning);
    this.#checkpoints = [copyOf(this.now)];
    this.#spacing = CHUNKS_PER_CHECKPOINT * this.#chunk;
  }

  get isAtEnd(): boolean {
    return this.now.examples === this.end.examples && this.now.edits === this.end.edits;
  }

  get diverged(): boolean {
    return this.#overflowsAtEnd && this.isAtEnd;
  }

  /** The edits that led to `now`, each with the number of examples before it. */
  get made(): readonly { readonly at: number; readonly parts: readonly Edit[] }[] {
    return this.#edits.slice(0, this.now.edits);
  }

  /** Whether the last thing done was to change a weight or a hyperparameter. */
  get isJustTuned(): boolean {
    const last = this.made.at(-1);
    return last?.at === this.now.examples && !changesPoints(last);
  }

  get canAdvance(): boolean {
    return canLearn(this.now) && !this.diverged;
  }

  /** Trains towards `goal`. Returns false if it paused first, as it does for a `deadline`. */
  advance({ examples = Infinity, epoch = Infinity, updates = Infinity }: Goal, deadline = Infinity): boolean {
    const run = this.now;
    const isDone = () => !this.canAdvance || run.examples >= examples || run.epoch >= epoch || run.updates >= updates;
    if (isDone()) return true;
    this.#dropFuture();
    this.#recordStart();
    const chunk = this.#chunk;
    let clockedAt = run.examples;
    do {
      const lastFinite = run.examples;
      const epochUpdates = learnSome(run, updates < Infinity ? 1 : Math.min(chunk, examples - run.examples));
      if (hasOverflowed(run) || (epochUpdates !== undefined && !this.#record(epochUpdates))) {
        this.#stopBeforeOverflow(lastFinite);
        return true;
      }
      if (run.examples - this.#checkpoints.at(-1)!.examples >= this.#spacing) this.#checkpoint();
      const isLongEpoch = run.job.order.length > CHUNKS_IN_SHORT_EPOCH * chunk;
      if (isLongEpoch && !run.cursor && deadline < Infinity) break;
      if ((isLongEpoch || !run.cursor) && run.examples - clockedAt >= chunk) {
        clockedAt = run.examples;
        if (performance.now() > deadline) break;
      }
    } while (!isDone());
    this.#endHere();
    return isDone();
  }

  /** Throws a Problem, and changes nothing, if the run cannot take the edit. */
  edit(edit: Edit): void {
    const { examples: at } = this.now;
    const run = copyOf(this.now);
    const last = this.#edits[run.edits - 1];
    const parts = edit.gesture !== undefined && last?.at === at && last.parts[0].gesture === edit.gesture ? [...last.parts] : [];
    if (parts.length) run.edits--;
    if (edit.target !== undefined && parts.at(-1)?.target === edit.target) parts.pop();
    applyEdits(run, [edit]);
    if (hasOverflowed(run)) throw problem(settingsText, (t) => t.editOverflows);
    this.#dropFuture();
    if (edit.isExample) this.#recordStart();
    this.#edits[run.edits - 1] = { at, parts: [...parts, edit] };
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.edits < run.edits);
    this.now = run;
    this.#endHere();
  }

  /**
   * Goes to an earlier or later moment of the run so far, with the edits made there unless `edits` leaves them out.
   * Racers can take an edit at different moments, so it then moves as little as it takes to have the points of `leader`.
   */
  *seek({ examples = Infinity, epoch = Infinity, edits = Infinity }: Partial<Moment>, leader?: Timeline): Work<void> {
    const from = this.now;
    const target = { examples: Math.min(examples, this.end.examples), epoch, edits };
    const run = this.#startFor(target);
    for (const share of this.#replayOn(run, target)) {
      yield share;
      // An edit came in the pause, and the moment may be gone.
      if (this.now !== from) return;
    }
    this.now = run;
    if (!leader) return;
    const count = leader.made.filter(changesPoints).length;
    const places = this.#edits.flatMap((edit, place) => (changesPoints(edit) ? [place] : []));
    const [last, next] = [places[count - 1], places[count]];
    if (this.now.edits > next) yield* this.seek({ examples: this.#edits[next].at, edits: next });
    if (this.now.edits <= last) yield* this.seek({ examples: this.#edits[last].at, edits: last + 1 });
  }

  /** Takes back the last edit, if that was the last thing done, or else the last example. */
  back(): Work<void> {
    const { examples, edits } = this.now;
    const last = this.#edits[edits - 1];
    return this.seek(last?.at === examples ? { examples, edits: edits - 1 } : { examples: Math.max(0, examples - 1) });
  }

  /** The examples after the first `from`, up to and including number `to`, as they were learned. */
  steps(from: number, to: number): Step[] {
    const steps: Step[] = [];
    const run = this.#replay(from);
    for (let examples = from + 1; examples <= Math.min(to, this.end.examples); examples++) {
      finish(this.#replayOn(run, momentAfter(examples), (step) => steps.push(step)));
    }
    return steps;
  }

  /** How the points fare now. The verdicts are the caller's to keep. */
  judgement(): { evaluation: Evaluation; verdicts: Verdicts } {
    const judged = this.#judge();
    this.#judged = undefined;
    return judged;
  }

  #judge() {
    const { now: run } = this;
    const { learner, memory, job, data, examples } = run;
    const last = this.#judged;
    if (last?.run === run && last.examples === examples) return last;
    const verdicts = last?.run === run ? last.verdicts : verdictsFor(job.data.count);
    return (this.#judged = { run, examples, verdicts, evaluation: evaluate(learner, memory, job, data.held, verdicts) });
  }

  get #chunk(): number {
    return Math.ceil(CHUNK / costPerExample(this.now));
  }

  #replay(examples: number): Run {
    const run = this.#startFor(momentAfter(examples));
    finish(this.#replayOn(run, momentAfter(examples)));
    return run;
  }

  /** A copy of the latest known moment before `target`. */
  #startFor(target: Moment): Run {
    const isBefore = (run: Run) => run.examples < target.examples && run.epoch < target.epoch && run.edits <= target.edits;
    const nearest = this.#checkpoints.findLast(isBefore) ?? this.#checkpoints[0];
    return copyOf(isBefore(this.now) && this.now.examples >= nearest.examples ? this.now : nearest);
  }

  *#replayOn(run: Run, target: Moment, onStep?: (step: Step) => void): Work<void> {
    const chunk = this.#chunk;
    for (let pauseAt = run.examples + CHUNKS_IN_SHORT_REPLAY * chunk; ;) {
      const next = this.#edits.at(run.edits);
      const hasArrived = run.examples >= target.examples || run.epoch >= target.epoch;
      if (next?.at === run.examples && run.edits < target.edits && !(hasArrived && next.parts[0].isExample))
        applyEdits(run, next.parts);
      else if (hasArrived) return;
      // The last example is learned on its own, so that views can show it.
      else learnSome(run, Math.max(1, Math.min(target.examples - 1, next?.at ?? Infinity, pauseAt) - run.examples));
      if (run.step) onStep?.(run.step);
      if (run.examples < pauseAt) continue;
      pauseAt += chunk;
      yield run.examples / target.examples;
    }
  }

  #endHere(): void {
    const { examples, epoch, edits } = this.now;
    this.end = { examples, epoch, edits };
  }

  #dropFuture(): void {
    this.#overflowsAtEnd = false;
    const { examples, epoch, edits } = this.now;
    if (examples === 0) this.history = [];
    if (this.isAtEnd) return;
    this.#edits.length = edits;
    this.#checkpoints = this.#checkpoints.filter((run) => run.examples <= examples && run.edits <= edits);
    this.history = this.history.filter((sample) => sample.epoch <= epoch);
    this.#endHere();
  }

  /** Epoch 0 is recorded as training begins, so that it includes the edits made before. */
  #recordStart(): void {
    if (this.now.examples === 0) this.#record(0);
  }

  /** False if the loss is not finite. */
  #record(updates: number): boolean {
    const { epoch } = this.now;
    const { loss, misclassified, testMisclassified } = this.#judge().evaluation;
    if (!Number.isFinite(loss)) return false;
    this.history = recorded(this.history, { epoch, loss, misclassified, testMisclassified, updates });
    return true;
  }

  #checkpoint(): void {
    const { memory, tally, data } = this.now;
    // After point edits, each checkpoint may hold its own copy of the data.
    const dataBytes = data === this.beginning.data ? 0 : 2 * data.points.inputs.byteLength;
    const affordable = CHECKPOINT_BYTES / (memory.byteLength + tally.byteLength + dataBytes);
    if (this.#checkpoints.push(copyOf(this.now)) <= Math.min(MOST_CHECKPOINTS, Math.max(8, affordable))) return;
    this.#checkpoints = this.#checkpoints.filter((_, at) => at % 2 === 0);
    this.#spacing = this.now.examples / this.#checkpoints.length;
  }

  #stopBeforeOverflow(lastFinite: number): void {
    const { examples: limit } = this.now;
    const probe = this.#replay(lastFinite);
    while (probe.examples < limit && !hasOverflowed(probe)) learnSome(probe, 1);
    this.now = this.#replay(probe.examples - 1);
    this.#endHere();
    this.#overflowsAtEnd = true;
  }
}

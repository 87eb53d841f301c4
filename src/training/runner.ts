import { breathe, SLICE_MS } from '../core/slices.ts';
import { READABLE_SPEED, type Pace } from './pace.ts';
import { viewOf, type RunView } from './snapshot.ts';
import type { Goal, Timeline } from './timeline.ts';

/** The time between views of a sprint. One at an epoch's end is cheaper, since history has just scored the points. */
const UNSEEN_MS = { atEpochEnd: 30, midEpoch: 250 };

/** Training at full speed, in slices. Later calls add to it. */
interface Sprint {
  calls: number;
  shownAt: number;
  done?: Promise<void>;
}

interface RunnerListener {
  changed(): void;
  converged(): void;
}

/** Moves a run forward, at a pace or in a sprint, and decides which of its moments are seen. */
export class Runner {
  pace?: Pace;
  /** Whether the last example is on show. */
  showsStep = false;
  /** The moment on show, which trails a sprint. Whoever changes the run otherwise clears it. */
  view?: RunView;
  #sprint?: Sprint;
  readonly #listener: RunnerListener;

  constructor(listener: RunnerListener) {
    this.#listener = listener;
  }

  get isRunning(): boolean {
    return Boolean(this.pace ?? this.#sprint);
  }

  stop(showsStep = false): void {
    if (this.#sprint) this.view = undefined;
    this.pace = this.#sprint = undefined;
    this.showsStep = showsStep;
  }

  tick(timeline: Timeline, elapsedMs: number, speed: number): void {
    const { pace } = this;
    if (!pace) return;
    const goal = pace.next(timeline.now, elapsedMs);
    if (goal.examples === timeline.now.examples && timeline.canAdvance) return;
    this.showsStep = pace.until === Infinity && speed <= READABLE_SPEED;
    this.#advance(timeline, goal);
    if (this.pace === pace && timeline.now.epoch >= pace.until) this.pace = undefined;
  }

  /** `goalFor` is asked once any earlier calls have finished. */
  sprint(timeline: Timeline, goalFor: () => Goal, showsStep = false): Promise<void> {
    const earlier = this.#sprint?.done;
    const sprint = (this.#sprint ??= { calls: 0, shownAt: performance.now() });
    this.pace = undefined;
    this.showsStep = showsStep;
    sprint.calls++;
    const run = async () => {
      if (earlier) await earlier;
      const goal = goalFor();
      while (this.#sprint === sprint && !this.#advance(timeline, goal)) await breathe();
      if (--sprint.calls === 0 && this.#sprint === sprint) this.#sprint = undefined;
    };
    return (sprint.done = run());
  }

  /** Trains for at most one slice, and tells whether that was enough. */
  #advance(timeline: Timeline, goal: Goal): boolean {
    const wasConverged = timeline.now.converged;
    const arrived = timeline.advance(goal, performance.now() + SLICE_MS);
    if (!timeline.canAdvance) this.pace = this.#sprint = undefined;
    const sprint = arrived ? undefined : this.#sprint;
    if (!sprint || performance.now() > sprint.shownAt + UNSEEN_MS[timeline.now.cursor ? 'midEpoch' : 'atEpochEnd']) {
      if (sprint) sprint.shownAt = performance.now();
      this.view = sprint && viewOf(timeline);
      this.#listener.changed();
    }
    if (timeline.now.converged && !wasConverged) this.#listener.converged();
    return arrived;
  }
}

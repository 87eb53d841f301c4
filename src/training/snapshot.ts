import { scoreAll, type Evaluation } from '../core/evaluate.ts';
import type { Problem } from '../text/problem.ts';
import type { Analysis } from './analysis.ts';
import type { Sample } from './history.ts';
import type { Opened } from './load.ts';
import { copyOf, type Run, type Step } from './run.ts';
import type { Settings } from './settings.ts';
import type { Timeline } from './timeline.ts';

export type Status = 'loading' | 'idle' | 'running' | 'converged' | 'diverged' | 'error';

/** A trainer's public state. */
export interface TrainerState {
  readonly status: Status;
  /** Whole epochs done. */
  readonly epoch: number;
  readonly examples: number;
  readonly updates: number;
  /** As the learner sees the data, after scaling and lifting. Empty for the kernel and the network. */
  readonly weights: readonly number[];
  readonly bias: number;
  /** The mean over the training points, for the current weights. */
  readonly loss: number;
  readonly misclassified: number;
  readonly testMisclassified: number;
  readonly trainCount: number;
  readonly testCount: number;
  /** Rows of a file that were left out for a missing value. */
  readonly leftOut: number;
  /** Why the status is `error` or `diverged`, or why the last request was refused; otherwise empty. */
  readonly message: string;
}

/** One moment of a run, evaluated. It is the same object until the run changes, so views can cache by it. */
export interface RunView extends Readonly<Run>, Evaluation {
  /** 1 for each point that is wrong. */
  readonly wrong: Uint8Array;
  /** Each point's score. It may be worked out on first use, so count the points by `wrong`. */
  readonly scores: Float64Array;
  /** Empty unless the learner is linear. */
  readonly weights: readonly number[];
  readonly bias: number;
  readonly history: readonly Sample[];
  /** The furthest that the run has been, which is later than this after a rewind. */
  readonly end: Timeline['end'];
  readonly isAtEnd: boolean;
  /** How the run began. It is the same object for as long as the run lasts. */
  readonly beginning: Timeline['beginning'];
  readonly made: Timeline['made'];
  /** The examples after the first `from`, up to and including number `to`, as they were learned. */
  steps(from: number, to: number): Step[];
}

/** Everything that a view may show. */
export interface Snapshot {
  readonly state: TrainerState;
  /** Absent until a first run has been set up; kept if a later setting fails. */
  readonly current?: { readonly settings: Settings; readonly run: RunView };
  /** Of this trainer or of any that mirrors it, since they share their commands. */
  readonly isRunning: boolean;
  readonly canAdvance: boolean;
  /** The example just learned, while the run moves slowly enough to show it. */
  readonly step?: Step;
  /** The row that the reader is pointing at. */
  readonly highlight?: number;
  readonly canUndo: boolean;
  /** Commands are waiting, as they do behind a long rewind, so the run on show is not yet the one asked for. */
  readonly isBehind: boolean;
  /** A hold-out was asked for, but the loaded model may have learned from any point. */
  readonly isHoldoutOff: boolean;
  /** Present once an `analyze` command has been answered for the current data. */
  readonly analysis?: Analysis;
  /** The share of a slow load that is done. */
  readonly progress?: number;
  /** The file whose columns can be chosen: the one in use, or one that still needs a choice. */
  readonly opened?: Opened;
  /** What is wrong with the trainer's attributes. */
  readonly error?: Problem;
  /** Why the last request was refused. It changed nothing. */
  readonly notice?: Problem;
  /** Present while a task asks the reader to predict the run: the line to show in place of anything that gives it away. */
  readonly secret?: Problem;
}

export function viewOf(timeline: Timeline): RunView {
  const { history, end, isAtEnd, beginning, made } = timeline;
  const run = copyOf(timeline.now);
  const { learner, memory, job } = run;
  const { evaluation, verdicts } = timeline.judgement();
  const isLinear = learner.kind === 'linear';
  // Adding zero turns −0 into 0.
  const weights = Object.freeze(isLinear ? Array.from(memory.subarray(0, job.data.dimensions), (weight) => weight + 0) : []);
  return {
    ...{ ...run, wrong: verdicts.wrong, ...evaluation },
    ...{ weights, history, end, isAtEnd, beginning, made },
    bias: isLinear ? memory[job.data.dimensions] + 0 : 0,
    get scores() {
      return verdicts.scores ?? scoreAll(learner, memory, job, verdicts);
    },
    steps: (from, to) => timeline.steps(from, to),
  };
}

export function stateOf(status: Status, message: string, run?: RunView): TrainerState {
  const {
    epoch = 0,
    examples = 0,
    updates = 0,
    weights = [],
    bias = 0,
    loss = 0,
    misclassified = 0,
    testMisclassified = 0,
  } = run ?? {};
  const trainCount = run?.data.trainRows.length ?? 0;
  return Object.freeze({
    ...{ status, epoch, examples, updates, weights, bias, loss, misclassified, testMisclassified, trainCount },
    testCount: (run?.data.held.length ?? 0) - trainCount,
    leftOut: run?.data.table.leftOut?.length ?? 0,
    message,
  });
}

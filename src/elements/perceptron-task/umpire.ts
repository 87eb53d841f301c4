import type { TaskSpec } from '../../lesson/tasks/attributes.ts';
import { hasOtherSource, shortfallOf, strayOf } from '../../lesson/tasks/judge.ts';
import { loadScene, type Scene } from '../../lesson/tasks/scene.ts';
import { taskText } from '../../text/en/task.ts';
import { asProblem, problem, type Problem } from '../../text/problem.ts';
import type { Command } from '../../training/commands.ts';
import type { Request } from '../../training/request.ts';
import type { Beginning } from '../../training/run.ts';
import type { PerceptronTrainer, Referee } from '../perceptron-trainer/perceptron-trainer.ts';

const TRAINING = ['step', 'next-mistake', 'play', 'train', 'learn-point'];
const EDITS = ['set-weights', 'add-point', 'set-point', 'remove-point', 'undo'];
const SECRET = problem(taskText, (t) => t.secret);

interface Task {
  isOver(): boolean;
  /** Judges the run as it stands. */
  judge(): void;
  changed(): void;
}

/** Watches one trainer for one task: whether the run is the task's own, and whose work it is. */
export class Umpire implements Referee {
  scene?: Scene;
  mistake?: Problem;
  readonly #trainer: PerceptronTrainer;
  readonly #spec: TaskSpec;
  readonly #task: Task;
  readonly #stop = new AbortController();
  /** The reader moved last, and from a state that did not meet the goal. */
  #isEarned = false;
  /** The task has been solved since the scene was last set, so what the figure shows may well be the reader's work. */
  #wasSolved = false;
  #wasSecret = false;
  /** Runs that no rewinding can redeem: trained where the task is by hand, or trained to the goal by the page. */
  readonly #spoiled = new WeakSet<Beginning>();

  constructor(task: Task, spec: TaskSpec, trainer: PerceptronTrainer, request: Request) {
    this.#task = task;
    this.#spec = spec;
    this.#trainer = trainer;
    trainer.referees.add(this);
    void this.#load(request);
  }

  dismiss(): void {
    this.#stop.abort();
    this.#trainer.referees.delete(this);
    this.#showSecret(false);
  }

  /** Another source of data gives nothing away, so other tasks and actions can use the figure meanwhile. */
  secret(): Problem | undefined {
    if (this.#spec.goal !== 'predict' || this.mistake || this.#task.isOver()) return undefined;
    const { scene } = this;
    const { setup, loading } = this.#trainer.configuration;
    const isElsewhere = scene && setup && !loading && !setup.request.file && hasOtherSource(scene, setup);
    return isElsewhere ? undefined : SECRET;
  }

  /** Has the views hide a prediction's answer, or show it again. */
  guardSecret(): void {
    const trainer = this.#trainer;
    const isSecret = Boolean(this.secret());
    this.#showSecret(isSecret);
    if (!isSecret || !this.scene) return;
    // The run may have been trained before the task arrived, or before its result was cleared.
    const { setup, loading } = trainer.configuration;
    if (!loading && (setup?.timeline.end.examples || trainer.snapshot.isRunning)) void trainer.send({ type: 'reset' });
  }

  hear({ type }: Command, sender?: Element): Problem | undefined {
    const isTraining = TRAINING.includes(type);
    if (this.#spec.goal === 'predict') return isTraining ? this.secret() : undefined;
    const isWork = isTraining || EDITS.includes(type) || (type === 'configure' && !this.#trainer.snapshot.isRunning);
    const isOver = this.#task.isOver();
    if (isOver || type === 'scene') this.#wasSolved = isOver;
    if (isOver || (!isWork && type !== 'scene')) return undefined;
    // A script may send its next command before a frame has shown the last.
    this.#task.judge();
    const isPage = sender?.matches('perceptron-action, perceptron-trainer, perceptron-lab');
    this.#isEarned = isWork && !isPage && this.#shortfall('en') !== undefined;
    return undefined;
  }

  stray(lang: string): string | undefined {
    const { setup } = this.#trainer.configuration;
    return this.scene && setup && strayOf(this.#spec, this.scene, setup, lang);
  }

  /** Why the task is not passed, which is empty while that cannot be told; or undefined if it is. */
  verdict(lang: string): string | undefined {
    const text = taskText(lang);
    const run = this.#trainer.snapshot.current?.run;
    if (!run || !this.scene) return '';
    const shortfall = this.#shortfall(lang);
    const { by, allow } = this.#spec;
    const unearned = this.#wasSolved ? text.cleared : text.notYours;
    if (run.end.examples && (by || (shortfall === undefined && !this.#isEarned))) this.#spoiled.add(run.beginning);
    if (this.#spoiled.has(run.beginning)) return this.stray(lang) ?? (by ? text.trained : unearned);
    // Going back to a start that met the goal is no work either.
    const hasMoved = run.edits || run.examples || allow;
    if (shortfall !== undefined || !this.#isEarned || !hasMoved) return shortfall ?? unearned;
    // The work counts once, or clearing the result would bring it straight back.
    this.#isEarned = false;
    this.#wasSolved = true;
    return undefined;
  }

  #showSecret(isSecret: boolean): void {
    const trainer = this.#trainer;
    // Either command makes the views render again.
    if (isSecret !== this.#wasSecret) void trainer.send({ type: trainer.snapshot.notice === SECRET ? 'dismiss' : 'highlight' });
    this.#wasSecret = isSecret;
  }

  #shortfall(lang: string): string | undefined {
    const { current, analysis } = this.#trainer.snapshot;
    return current ? (this.stray(lang) ?? shortfallOf(this.#spec, current.run, analysis, lang)) : '';
  }

  async #load(request: Request): Promise<void> {
    const trainer = this.#trainer;
    try {
      if (trainer.mirror) throw problem(taskText, (t) => t.onMirror);
      // So that a file which the trainer has read is not fetched again.
      await trainer.ready;
      this.scene = await loadScene(this.#spec, request, trainer.snapshot.opened, this.#stop.signal);
    } catch (error) {
      this.mistake = asProblem(error);
    }
    this.#task.changed();
  }
}

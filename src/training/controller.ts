import { inSlices, type Work } from '../core/slices.ts';
import { settingsText } from '../text/en/settings.ts';
import { asProblem, type Problem } from '../text/problem.ts';
import type { Analysis, Analyst } from './analysis.ts';
import type { Command } from './commands.ts';
import { Configuration } from './configuration.ts';
import { editsPoints, check, editFor, pointCommands } from './edit-commands.ts';
import type { Setup } from './load.ts';
import { defaultSpeed, steadyPace, watchablePace } from './pace.ts';
import { CommandQueue } from './queue.ts';
import type { Run } from './run.ts';
import { Runner } from './runner.ts';
import { SETTINGS } from './settings.ts';
import { stateOf, viewOf, type Snapshot, type Status } from './snapshot.ts';
import type { Timeline } from './timeline.ts';

export interface ControllerListener {
  /** The language of `state.message`. */
  language(): string;
  changed(): void;
  converged(): void;
  failed(problem: Problem): void;
  /** A command has been accepted, and the run is still the same one; `work` is its training, if that is still going on. The sender waits for what this returns. */
  accepted(command: Command, work: Promise<unknown> | void): Promise<unknown> | void;
}

/** Carries out commands, and tells of the results as snapshots. It has no clock of its own: its owner calls `tick`. */
export class TrainingController {
  readonly configuration: Configuration;
  readonly #listener: ControllerListener;
  #analyst?: Analyst;
  readonly #runner = new Runner({ changed: () => this.#refresh(), converged: () => this.#listener.converged() });
  #highlight?: number;
  #notice?: Problem;
  readonly #queue = new CommandQueue(
    () => this.configuration.loading?.done ?? this.#busy,
    (command) => this.#carryOut(command),
  );
  /** What commands must wait for besides a load: code that one needs, or a long rewind. */
  #busy?: Promise<void>;
  #snapshot?: Snapshot;

  constructor(listener: ControllerListener) {
    this.#listener = listener;
    this.configuration = new Configuration({
      // News of a load leaves the present run as it is, and scoring it again on every frame would slow the load.
      changed: () => (this.configuration.loading ? this.#refresh() : this.#runChanged()),
      restarted: () => {
        this.#runner.stop();
        this.#highlight = this.#notice = undefined;
        this.#runChanged();
      },
      failed: (problem, by) => this.refuse(problem, by === 'reader' ? problem : undefined),
      abandoned: () => this.#queue.drop(),
    });
  }

  get snapshot(): Snapshot {
    return (this.#snapshot ??= this.#takeSnapshot());
  }

  get isRunning(): boolean {
    return this.#runner.isRunning;
  }

  get canAdvance(): boolean {
    return this.configuration.setup?.timeline.canAdvance ?? false;
  }

  get isBehind(): boolean {
    return Boolean(this.#busy ?? this.#queue.emptied);
  }

  /** Why the last request was refused. */
  get notice(): Problem | undefined {
    return this.#notice === this.configuration.error ? undefined : this.#notice;
  }

  /** Why it wants `tick` on each frame, if it does: to `play` until paused, or to `finish` some epochs. */
  get animation(): 'play' | 'finish' | undefined {
    const { pace } = this.#runner;
    return pace && (pace.until === Infinity ? 'play' : 'finish');
  }

  /** Resolves once all that has been asked so far has taken effect or failed. */
  async settled(): Promise<void> {
    for (let pending; (pending = this.configuration.loading?.done ?? this.#queue.emptied ?? this.#busy);) await pending;
  }

  /** Never throws: a command that cannot be carried out changes nothing and leaves a notice. */
  send(command: Command): Promise<void> {
    const { type } = command;
    if (type !== 'highlight' && type !== 'analyze') this.#notice = undefined;
    const isUrgent = ['scene', 'highlight', 'dismiss'].includes(type);
    if (editsPoints(type) && !pointCommands.editFor) void this.#holdCommands(import('./point-commands.ts'));
    const mustWait = this.#queue.emptied ?? this.#busy ?? (type !== 'import' && this.configuration.loading);
    if (isUrgent || !mustWait) return this.#carryOut(command);
    if (type === 'pause') this.#runner.stop();
    this.#refresh();
    return this.#queue.add(command);
  }

  tick(elapsedMs: number): void {
    const { setup } = this.configuration;
    if (setup) this.#runner.tick(setup.timeline, elapsedMs, this.#speed);
  }

  async analyze(): Promise<Analysis> {
    for (;;) {
      await this.settled();
      const { setup, error } = this.configuration;
      if (error || !setup) throw asProblem(error);
      const known = this.#analyst?.known(setup.timeline.now);
      if (known) return known;
      await this.#study();
      this.#refresh();
    }
  }

  async #study(): Promise<void> {
    const { Analyst } = await import('./analysis.ts');
    await (this.#analyst ??= new Analyst()).study(this.configuration.setup!.timeline.now);
  }

  #refresh(): void {
    this.#snapshot = undefined;
    this.#listener.changed();
  }

  get #speed(): number {
    const { settings, timeline } = this.configuration.setup!;
    return settings.speed ?? defaultSpeed(timeline.now.job.order.length);
  }

  async #carryOut(command: Command): Promise<void> {
    const { configuration } = this;
    const timeline = configuration.setup?.timeline;
    let work: Promise<unknown> | void = undefined;
    try {
      if (command.type === 'configure' || command.type === 'scene') {
        check(Boolean(command.settings) && Object.keys(command.settings).every((name) => name in SETTINGS), command);
      }
      if (command.type === 'configure') configuration.byReader(command.settings, command.gesture);
      else if (command.type === 'scene') configuration.byScene(command.settings);
      else if (command.type === 'import') configuration.byReader({ file: command.file });
      else if (command.type === 'load-model') configuration.byReader({ ...command.settings, model: command.model });
      else if (command.type === 'highlight') this.#highlight = command.row;
      else if (command.type === 'dismiss') configuration.undecided = undefined;
      else if (configuration.setup) work = this.#drive(command, configuration.setup);
      this.#refresh();
      await Promise.all([work, configuration.setup?.timeline === timeline && this.#listener.accepted(command, work)]);
      if (work) this.#refresh();
    } catch (error) {
      this.refuse(asProblem(error), asProblem(error));
    }
  }

  #drive(command: Command, setup: Setup): Promise<unknown> | void {
    const { timeline, settings } = setup;
    const { now } = timeline;
    const runner = this.#runner;
    switch (command.type) {
      case 'analyze':
        return this.#study();
      case 'pause':
        return runner.stop(runner.showsStep);
      case 'play':
        runner.stop();
        if (timeline.canAdvance) runner.pace = steadyPace(() => this.#speed);
        return;
      case 'train': {
        const epochs = Number(command.epochs);
        check(epochs >= 0 && Math.floor(epochs) === epochs, command);
        if (!command.watch) return runner.sprint(timeline, () => ({ epoch: timeline.now.epoch + epochs }));
        // A second click adds to what the first asked for.
        const owed = runner.pace && runner.pace.until < Infinity ? runner.pace.until - now.epoch : 0;
        runner.stop();
        if (timeline.canAdvance && epochs) runner.pace = watchablePace(now, owed + epochs);
        return;
      }
      case 'step': {
        const { count = 1 } = command;
        check(Number.isInteger(count) && count >= 0, command);
        runner.stop();
        return runner.sprint(timeline, () => ({ examples: now.examples + count }), true);
      }
      case 'next-mistake':
        runner.stop();
        // Two epochs without an update would have ended the run, or show that none is coming.
        return runner.sprint(timeline, () => ({ updates: now.updates + 1, epoch: now.epoch + 2 }), true);
      case 'reset':
        return this.configuration.reset(setup);
      case 'regenerate':
        return this.configuration.byReader({ seed: nextSeed(settings.seed) });
      case 'back':
        runner.stop(true);
        return this.#rewind(timeline.back(), timeline);
      case 'seek': {
        const [examples, epoch] = [command.examples, command.epoch].map((value) => Math.max(0, Math.floor(value ?? Infinity)));
        check(!Number.isNaN(examples + epoch), command);
        runner.stop();
        return this.#rewind(timeline.seek({ examples, epoch }, this.configuration.leader), timeline);
      }
      default: {
        const edit = editFor(command as Parameters<typeof editFor>[0], now);
        if (!edit) return this.configuration.restoreReplaced();
        timeline.edit(edit);
        if (edit.isExample) runner.stop(true);
        // The last training point may have gone.
        if (!timeline.canAdvance) runner.stop();
        return this.#moved(timeline, now);
      }
    }
  }

  /** A rewind may have a long way to replay, and later commands then wait for it. */
  #rewind(replay: Work<void>, timeline: Timeline): Promise<void> | void {
    const { now } = timeline;
    const arrive = () => this.#moved(timeline, now);
    const slow = inSlices(replay);
    return slow ? this.#holdCommands(slow.then(arrive)) : arrive();
  }

  #moved(timeline: Timeline, from: Run): void {
    const { setup } = this.configuration;
    if (setup?.timeline !== timeline) return;
    if (timeline.now.data.held.length !== from.data.held.length) this.#highlight = undefined;
    this.configuration.followRun(setup);
    this.#runner.view = undefined;
  }

  #holdCommands(until: Promise<unknown>): Promise<void> {
    const busy = Promise.allSettled([this.#busy, until]).then(() => {
      if (this.#busy === busy) this.#busy = undefined;
    });
    return (this.#busy = busy);
  }

  refuse(problem: Problem, notice: Problem | undefined): void {
    this.#notice = notice;
    this.#refresh();
    this.#listener.failed(problem);
  }

  #runChanged(): void {
    this.#runner.view = undefined;
    this.#refresh();
  }

  #takeSnapshot(): Snapshot {
    const { setup, loading, undecided, replaced } = this.configuration;
    const error = loading ? undefined : this.configuration.error;
    const run = setup && (this.#runner.view ??= viewOf(setup.timeline));
    const { isRunning, canAdvance, notice } = this;
    const trained: Status = setup?.timeline.diverged ? 'diverged' : run?.converged ? 'converged' : isRunning ? 'running' : 'idle';
    const status = error ? 'error' : loading || !run ? 'loading' : trained;
    const lang = this.#listener.language();
    const message = (error ?? this.#notice)?.describe(lang) ?? (status === 'diverged' ? settingsText(lang).diverged : '');
    return {
      state: stateOf(status, message, run),
      current: run && { run, settings: { ...setup.settings, speed: this.#speed } },
      isRunning,
      canAdvance,
      step: this.#runner.showsStep ? run?.step : undefined,
      highlight: run && this.#highlight! in run.wrong ? this.#highlight : undefined,
      canUndo: Boolean(run?.undo ?? replaced),
      isBehind: this.isBehind,
      isHoldoutOff: Number(setup?.request.holdout) > 0 && !setup!.settings.holdout,
      analysis: run && this.#analyst?.known(run),
      progress: loading?.progress,
      opened: undecided ?? (setup?.sheet && { request: setup.request, sheet: setup.sheet }),
      error,
      notice,
    };
  }
}

/** "7" is followed by "8", and "monday" by "monday1". */
const nextSeed = (seed: string) => seed.replace(/\d{0,9}$/, (digits) => String(+digits + 1));

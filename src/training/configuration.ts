import type { Hyperparameters } from '../core/learner.ts';
import { asProblem, type Problem } from '../text/problem.ts';
import { setHyperparameters } from './edits.ts';
import { load, type Opened, type Setup } from './load.ts';
import {
  choosesColumns,
  parseRequest,
  withAuthorChange,
  withDefaults,
  withReaderChange,
  withScene,
  type Request,
} from './request.ts';
import { namesWith, spelled, type SettingName } from './settings.ts';
import { Timeline } from './timeline.ts';

/** Each report of progress redraws every view, which on every frame would slow the load. */
const PROGRESS_MS = 200;

interface Attempt {
  request: Request;
  /** An author's bad request is an error until corrected. A reader's is refused, and changes nothing. */
  by: 'author' | 'reader';
  /** Starts again, without the reader's point edits, even if no setting differs. */
  restart?: boolean;
  gesture?: unknown;
}

export interface ConfigurationListener {
  changed(): void;
  restarted(): void;
  failed(problem: Problem, by: Attempt['by']): void;
  /** The run that waiting commands were meant for is not coming. */
  abandoned(): void;
}

/** Turns requests into runs. Only the latest request can take effect, and one that fails leaves the run as it was. */
export class Configuration {
  setup?: Setup;
  error?: Problem;
  /** A file that was read, but whose columns still need choosing. */
  undecided?: Opened;
  loading?: Attempt & { stop: AbortController; done: Promise<void>; progress?: number };
  /** A mirrored trainer's run. */
  leader?: Timeline;
  /** The run with hand-edited points that other data last replaced, kept so that the edits can be had back. */
  replaced?: Setup;
  markup: Request = {};
  #asked: Request = {};
  readonly #listener: ConfigurationListener;

  constructor(listener: ConfigurationListener) {
    this.#listener = listener;
  }

  byAuthor(patch: Request, markup: Request): void {
    this.markup = markup;
    this.#asked = withAuthorChange(this.#asked, patch, markup);
    // What the reader has asked for, and is still waiting for, goes on.
    const { loading } = this;
    const request = loading ? withAuthorChange(loading.request, patch, markup) : this.#asked;
    this.#attempt({ request, by: 'author', restart: loading?.restart });
  }

  /** Takes on a mirrored trainer's run and the settings that go with it. With `afresh`, `changes` is all that is asked. */
  follow(leader: Timeline | undefined, changes: Request, markup: Request, afresh: boolean): void {
    const restart = afresh || leader !== this.leader || this.loading?.restart;
    if (this.leader && leader !== this.leader) this.#listener.abandoned();
    this.leader = leader;
    this.markup = markup;
    this.#asked = { ...(!afresh && this.#asked), ...changes };
    this.#attempt({ request: this.#asked, by: 'author', restart });
  }

  byReader(patch: Request, gesture?: unknown): void {
    const base = (choosesColumns(patch) && this.undecided) || (this.loading ?? this.setup);
    this.#attempt({ request: withReaderChange(base?.request ?? this.#asked, patch, this.markup), by: 'reader', gesture });
  }

  byScene(scene: Request): void {
    this.#listener.abandoned();
    this.#attempt({ request: withScene(this.markup, scene), by: 'reader', restart: true });
  }

  /** Back to the same start, with the data and hyperparameters as they are now. */
  reset({ timeline, ...setup }: Setup): void {
    const { now, beginning } = timeline;
    // Memory that has a place for each point must be laid out again if the points have changed.
    const memory = now.learner.afterPointEdit && now.data !== beginning.data ? now.learner.start(now.job, []) : beginning.memory;
    this.setup = { ...setup, timeline: new Timeline({ ...now, memory }) };
    this.#listener.restarted();
  }

  restoreReplaced(): void {
    const { replaced } = this;
    if (replaced) this.#commit(replaced);
  }

  /** A rewind can undo a change of hyperparameter, and the settings then follow the run. */
  followRun(setup: Setup): void {
    const { options } = setup.timeline.now.job;
    const changed = namesWith('edit').filter((name) => options[name as keyof Hyperparameters] !== setup.settings[name]);
    if (!changed.length) return;
    const values = Object.fromEntries(changed.map((name) => [name, options[name as keyof Hyperparameters]]));
    setup.settings = { ...setup.settings, ...values };
    setup.request = { ...setup.request, ...values };
    this.#asked = { ...this.#asked, ...values };
  }

  /** For an error that lies outside the settings. */
  refuse(problem: Problem): void {
    this.#cancel();
    this.#fail(problem, 'author');
  }

  #cancel(): void {
    this.loading?.stop.abort();
    this.loading = undefined;
  }

  #attempt(attempt: Attempt): void {
    const interrupted = this.loading;
    this.#cancel();
    const fail = (error: unknown) => {
      if (attempt.restart && attempt.by === 'reader') this.#listener.abandoned();
      this.#fail(asProblem(error), attempt.by);
      if (interrupted?.by === 'author' && attempt.by === 'reader') this.#attempt(interrupted);
    };
    try {
      if (!attempt.restart && this.#continues(attempt)) return;
    } catch (error) {
      return fail(error);
    }

    const stop = new AbortController();
    let opened: Opened | undefined;
    let quietUntil = 0;
    const { setup, undecided, leader } = this;
    // An action starts from the source's own points, but need not fetch its file again.
    const previous = attempt.restart ? undefined : setup;
    const settle = (outcome: () => void) => {
      if (stop.signal.aborted) return;
      this.loading = undefined;
      outcome();
    };
    const done = load(attempt.request, {
      ...{ previous, leader, signal: stop.signal },
      opened: [undecided, setup?.sheet && { request: setup.request, sheet: setup.sheet }],
      onOpened: (file) => (opened = file),
      onProgress: (share) => {
        if (performance.now() < quietUntil) return;
        quietUntil = performance.now() + PROGRESS_MS;
        this.loading!.progress = share;
        this.#listener.changed();
      },
    }).then(
      (loaded) => settle(() => this.#commit(loaded)),
      (error) => settle(() => ((this.undecided = opened), fail(error))),
    );
    this.loading = { ...attempt, stop, done, progress: undefined };
    this.#listener.changed();
  }

  /** Applies a request that needs no new run, and tells whether it was one. */
  #continues({ request, gesture }: Attempt): boolean {
    const { setup } = this;
    const named = parseRequest(request);
    if (!setup || request.file !== setup.request.file || request.model !== setup.request.model) return false;
    const settings = withDefaults(named, setup.timeline.now.learner);
    // While a model lasts, so does its hold-out.
    if (request.model?.split && request.holdout === setup.request.holdout) settings.holdout = setup.settings.holdout;
    const differs = (name: SettingName) => spelled(settings[name] ?? '') !== spelled(setup.settings[name] ?? '');
    if (namesWith('source', 'data', 'run').some(differs)) return false;

    const edited = namesWith('edit').filter(differs) as (keyof Hyperparameters)[];
    const values = Object.fromEntries(edited.map((name) => [name, settings[name]]));
    if (edited.length) setup.timeline.edit(setHyperparameters(values, gesture));
    this.#accept({ ...setup, request, settings });
    this.#listener.changed();
    return true;
  }

  #accept(setup: Setup): void {
    this.setup = setup;
    this.#asked = setup.request;
    this.error = this.undecided = undefined;
  }

  #commit(setup: Setup): void {
    const undo = this.setup?.timeline.now.undo;
    if (undo && undo !== setup.timeline.now.undo) this.replaced = this.setup;
    else if (setup === this.replaced) this.replaced = undefined;
    this.#accept(setup);
    this.#listener.restarted();
  }

  #fail(problem: Problem, by: Attempt['by']): void {
    if (by === 'author' || !this.setup) this.error = problem;
    this.#listener.failed(problem, by);
  }
}

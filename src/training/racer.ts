import type { Command } from './commands.ts';
import { TrainingController, type ControllerListener } from './controller.ts';
import type { Setup } from './load.ts';
import type { Request } from './request.ts';
import { namesWith } from './settings.ts';
import type { Snapshot } from './snapshot.ts';

/** A mirror takes these from the trainer that it follows, whatever its own markup says. */
export const SHARED: (keyof Request)[] = [
  ...namesWith('source', 'data').filter((name) => name !== 'lift'),
  'file',
  'start',
  'order',
  'speed',
];
/** These it takes unless it has its own. */
const INHERITED = ['lift', 'convention', 'notation', 'biasMode'] as const;

/** Whether a command is for the whole race, and not one learner's own business. */
const isForAll = (command: Command): boolean =>
  command.type === 'configure'
    ? SHARED.some((name) => name in (command.settings ?? {}))
    : !['set-weights', 'load-model', 'analyze', 'dismiss'].includes(command.type);

/** These reach a mirror as a new run to follow. */
const RESTARTS = ['configure', 'scene', 'import', 'regenerate', 'reset'];

/** A controller, with any others that mirror it: they share their data, start and commands. */
export class Racer {
  readonly controller: TrainingController;
  readonly #listener: Omit<ControllerListener, 'accepted'>;
  readonly #followers = new Set<Racer>();
  #leader?: Racer;
  #markup: Request = {};
  /** The leader's setup, as this one last took it on. */
  #followed?: Pick<Setup, 'request' | 'timeline'>;
  /** Whether to forget what the reader chose for this mirror. */
  #startsAfresh = false;
  #isMirror = false;

  constructor(listener: Omit<ControllerListener, 'accepted'>) {
    this.#listener = listener;
    this.controller = new TrainingController({
      ...listener,
      changed: () => {
        for (const member of this.members) member.#listener.changed();
        for (const follower of this.#followers) follower.#keepUp();
      },
      accepted: (command, work) => (this.#followers.size ? this.#repeat(command, work) : undefined),
    });
  }

  /** Everyone in the race, the leader first. */
  get members(): Racer[] {
    const leader = this.#leader ?? this;
    return [leader, ...leader.#followers];
  }

  get snapshot(): Snapshot {
    const own = this.controller.snapshot;
    const all = this.members.map(({ controller }) => controller);
    return all.length > 1
      ? {
          ...own,
          isRunning: all.some((one) => one.isRunning),
          canAdvance: all.some((one) => one.canAdvance),
          isBehind: all.some((one) => one.isBehind),
        }
      : own;
  }

  /** The racer that should carry out a command that was sent to this one. */
  recipientOf(command: Command): Racer {
    const undoesOwnEdit = command.type === 'back' && this.controller.configuration.setup?.timeline.isJustTuned;
    return isForAll(command) && !undoesOwnEdit ? (this.#leader ?? this) : this;
  }

  follow(leader: Racer | undefined): void {
    if (leader === this.#leader) return;
    if (this.#leader) this.#leader.#followers.delete(this);
    if (leader) leader.#followers.add(this);
    this.#leader = leader;
    this.#followed = undefined;
    this.#keepUp();
  }

  setMarkup(patch: Request, markup: Request, isMirror: boolean): void {
    const { configuration } = this.controller;
    this.#markup = markup;
    if (isMirror) this.#keepUp(patch);
    else if (this.#isMirror) configuration.follow(undefined, markup, markup, true);
    else configuration.byAuthor(patch, markup);
    this.#isMirror = isMirror;
  }

  #keepUp(patch?: Request): void {
    const { setup, error } = this.#leader?.controller.configuration ?? {};
    const { configuration } = this.controller;
    if (!setup) return error && error !== configuration.error ? configuration.refuse(error) : undefined;
    const { request, timeline } = setup;
    const followed = this.#followed;
    if (!patch && request === followed?.request && timeline === followed.timeline) return;
    this.#followed = { request, timeline };
    const isFresh = this.#startsAfresh || !followed;
    this.#startsAfresh = false;
    const taken = [
      ...INHERITED.map((name) => [name, this.#markup[name] ?? request[name]]),
      ...SHARED.map((name) => [name, request[name]]),
    ];
    const changes = { ...(isFresh ? this.#markup : patch), ...(Object.fromEntries(taken) as Request) };
    configuration.follow(timeline, changes, this.#markup, isFresh);
  }

  async #repeat(command: Command, work: Promise<unknown> | void): Promise<unknown> {
    const followers = [...this.#followers];
    if (command.type === 'scene') for (const follower of followers) follower.#startsAfresh = true;
    if (!isForAll(command) || RESTARTS.includes(command.type)) return;
    // Each learner's next mistake is its own, and so is what Back takes back, so the mirrors keep level instead.
    const keepsLevel = command.type === 'next-mistake';
    if (keepsLevel || (work && ['back', 'seek'].includes(command.type))) await work;
    const examples = ({ controller }: Racer) => controller.configuration.setup?.timeline.now.examples ?? 0;
    const send = (to: Racer) =>
      to.controller.send(
        keepsLevel
          ? { type: 'step', count: Math.max(0, examples(this) - examples(to)) }
          : command.type === 'back'
            ? { type: 'seek', examples: Math.min(examples(this), examples(to)) }
            : command,
      );
    return Promise.all(followers.map(send));
  }
}

import type { Command } from './commands.ts';

/** Holds commands that arrive during a load or a long rewind, and carries them out in order afterwards. */
export class CommandQueue {
  /** Resolves when the queue has emptied. Absent while it is empty. */
  emptied?: Promise<void>;
  #waiting: { command: Command; resolve: (outcome?: Promise<void>) => void }[] = [];
  readonly #loading: () => Promise<void> | undefined;
  readonly #carryOut: (command: Command) => Promise<void>;

  constructor(loading: () => Promise<void> | undefined, carryOut: (command: Command) => Promise<void>) {
    this.#loading = loading;
    this.#carryOut = carryOut;
  }

  add(command: Command): Promise<void> {
    return new Promise((resolve) => {
      // Scrubbing asks for moments faster than a long run can replay them, and only the last matters.
      if (command.type === 'seek' && this.#waiting.at(-1)?.command.type === 'seek') this.#waiting.pop()!.resolve();
      this.#waiting.push({ command, resolve });
      this.emptied ??= this.#drain();
    });
  }

  /** Forgets the commands that were for one particular run. */
  drop(): void {
    this.#waiting = this.#waiting.filter(({ command, resolve }) => command.type === 'analyze' || resolve());
  }

  async #drain(): Promise<void> {
    do {
      await this.#loading();
      while (this.#waiting.length && !this.#loading()) {
        const { command, resolve } = this.#waiting.shift()!;
        resolve(this.#carryOut(command));
      }
    } while (this.#waiting.length);
    this.emptied = undefined;
  }
}

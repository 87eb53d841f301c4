import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Command } from '../../training/commands.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import type { PerceptronTrainer } from '../perceptron-trainer/perceptron-trainer.ts';
import { isPageParsed, isUpgraded, namedTrainer, trainerById, trainerFor, watchTrainers } from './binding.ts';
import { request } from './events.ts';
import { watchLanguage } from './language.ts';
import type { Rest } from './rest.ts';
import { watchVisibility } from './visibility.ts';

type Host = ReactiveControllerHost & HTMLElement;

/** Keeps a Lit element bound to its trainer, and updates it when that trainer's snapshot changes. */
export class TrainerSubscription implements ReactiveController {
  trainer?: PerceptronTrainer;
  isVisible = false;
  /** Without one, the host is updated at every change that can be seen. */
  rest?: Rest;
  #hasSkipped?: boolean;
  readonly #host: Host;
  readonly #id?: string;
  #connection?: AbortController;
  #boundTo = '';

  /** With `id`, it follows that trainer in place of the host's own. */
  constructor(host: Host, id?: string) {
    this.#host = host;
    this.#id = id;
    host.addController(this);
  }

  get snapshot(): Snapshot | undefined {
    return this.trainer?.snapshot;
  }

  /** The id that was asked for, once it is certain that no trainer has it. */
  get missingId(): string | undefined {
    const id = this.#boundTo;
    return id && !this.trainer && isPageParsed() && !trainerById(this.#host, id) ? id : undefined;
  }

  request(command: Command): boolean {
    return request(this.#host, command);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    watchTrainers(this.#bind, signal);
    watchVisibility(this.#host, this.#setVisible, signal);
    const update = () => this.#host.requestUpdate();
    watchLanguage(this.#host, update, signal);
    window.addEventListener('beforeprint', update, { signal });
    // Waits, so that a trainer added in the same breath is found before a default one is made.
    queueMicrotask(this.#bind);
  }

  hostUpdate(): void {
    if (!this.trainer || this.#boundTo !== this.#wantedId) this.#bind();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#follow(undefined);
  }

  get #wantedId(): string {
    return this.#id ?? namedTrainer(this.#host);
  }

  #bind = (): void => {
    if (this.#connection?.signal.aborted !== false) return;
    this.#boundTo = this.#wantedId;
    const found = this.#id ? trainerById(this.#host, this.#id) : trainerFor(this.#host);
    const trainer = isUpgraded(found) ? found : undefined;
    if (trainer && trainer === this.trainer) return;
    this.#follow(trainer);
    this.#host.requestUpdate();
  };

  #follow(trainer: PerceptronTrainer | undefined): void {
    this.trainer?.removeEventListener('perceptron-change', this.#onChange);
    this.trainer?.unwatch(this.#host);
    this.trainer = trainer;
    trainer?.addEventListener('perceptron-change', this.#onChange);
    trainer?.watch(this.#host, this.isVisible);
  }

  #setVisible = (isVisible: boolean): void => {
    this.isVisible = isVisible;
    this.trainer?.watch(this.#host, isVisible);
    if (isVisible && this.#hasSkipped) this.#host.requestUpdate();
  };

  // Out of sight, a view skips the frames of a run, but catches up when it stops: a screen reader may be reading it.
  #onChange = (event: Event): void => {
    if (event.target !== this.trainer) return;
    const snapshot = this.snapshot!;
    this.#hasSkipped = (snapshot.isRunning && !this.isVisible) || this.rest?.skips(snapshot, event.timeStamp);
    if (!this.#hasSkipped) this.#host.requestUpdate();
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { READABLE_SPEED } from '../../training/pace.ts';
import type { Snapshot } from '../../training/snapshot.ts';

/** Nobody can read numbers at sixty a second, and laying them out is most of a frame's work. */
const REST_MS = 42;
/** Where frames are slow, a rest still lasts two of them, up to this long. */
const LONGEST_REST_MS = 250;
const FRAMES_A_SECOND = 60;

/** Spares a view some updates while the run moves too fast to follow each example. */
export class Rest implements ReactiveController {
  /** This update comes during a rest, so it may leave all but the picture as it is. */
  isOn = false;
  readonly #host: ReactiveElement;
  readonly #hasPicture: boolean;
  #beganAt = 0;
  #frames = 0;

  /** A view with a picture is updated during a rest too. */
  constructor(host: ReactiveElement, hasPicture: boolean) {
    this.#host = host;
    this.#hasPicture = hasPicture;
    host.addController(this);
  }

  /** Whether the view may leave out the update for a change at this time. */
  skips({ isRunning, current }: Snapshot, time: number): boolean {
    const speed = current?.settings.speed ?? 0;
    const length = speed > FRAMES_A_SECOND && this.#frames < 2 ? LONGEST_REST_MS : speed > READABLE_SPEED ? REST_MS : 0;
    const isTooSoon = isRunning && time - this.#beganAt < length;
    this.#frames = isTooSoon ? this.#frames + 1 : 0;
    if (!isTooSoon) this.#beganAt = time;
    // An update that is already on its way may be for more than the picture.
    this.isOn = isTooSoon && this.#hasPicture && (this.isOn || !this.#host.isUpdatePending);
    return isTooSoon && !this.#hasPicture;
  }

  hostUpdated(): void {
    this.isOn = false;
  }
}

import { html } from 'lit';
import { clamp } from '../../stage/geometry.ts';
import { isSideways } from '../../stage/gestures.ts';
import { chartText } from '../../text/en/chart.ts';
import type { TrainerSubscription } from '../base/subscription.ts';
import { lastEpochOf, positionOf, type epochScale } from './plot.ts';

/** Where the pointer went down, until it has shown that it is dragging sideways. */
let origin: [x: number, y: number] | undefined;

/** The epoch that each chart last asked for. */
const asked = new WeakMap<TrainerSubscription, number>();

/** Makes the plots a slider over the run's epochs. */
export function renderScrubber(
  subscription: TrainerSubscription,
  picture: unknown,
  x: ReturnType<typeof epochScale>,
  lang: string,
) {
  // Keys can come faster than frames, so they start from the latest run and not the one drawn.
  const latest = () => subscription.snapshot!.current!.run;
  const run = latest();
  if (!subscription.snapshot!.isBehind) asked.delete(subscription);
  const text = chartText(lang);
  const last = lastEpochOf(run);
  const seek = (wanted: number) => {
    const epoch = clamp(wanted, 0, last);
    asked.set(subscription, epoch);
    subscription.request(epoch < last ? { type: 'seek', epoch } : { type: 'seek' });
  };
  const onDown = (event: PointerEvent) => {
    if (event.button) return;
    origin = [event.clientX, event.clientY];
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const onMove = ({ currentTarget, pointerId, clientX, clientY, type }: PointerEvent) => {
    const plots = currentTarget as Element;
    if (!plots.hasPointerCapture(pointerId)) return;
    // A finger that is starting to scroll the page must not rewind the run.
    if (origin && type !== 'pointerup' && !isSideways(origin, [clientX, clientY])) return;
    origin = undefined;
    const { left, width } = plots.lastElementChild!.getBoundingClientRect();
    seek(Math.round(x.invert((100 * (clientX - left)) / width)));
  };
  const onKey = (event: KeyboardEvent) => {
    const page = Math.ceil(last / 10);
    const moves = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -page,
      PageUp: page,
      Home: -Infinity,
      End: Infinity,
    };
    const by = moves[event.key as keyof typeof moves];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const pending = subscription.snapshot!.isBehind ? asked.get(subscription) : undefined;
    seek((by < 0 ? Math.ceil : Math.floor)(pending ?? positionOf(latest())) + by);
  };
  return html`<div class="plots" part="plots" role="slider" tabindex="0" aria-label=${text.epoch} aria-describedby="summary"
      aria-valuemin="0" aria-valuemax=${last} aria-valuenow=${positionOf(run)} aria-valuetext=${text.position(run.epoch, run.misclassified)}
      @pointerdown=${onDown} @pointermove=${onMove} @pointerup=${onMove} @keydown=${onKey}>${picture}</div>`;
}

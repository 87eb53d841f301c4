import { distance, distanceToPath, type Xy } from '../../stage/geometry.ts';
import { arrowOf, type Drag, type GestureListener } from '../../stage/gestures.ts';
import type { Command } from '../../training/commands.ts';
import type { Shown } from '../base/view.ts';
import type { Composer } from './composer.ts';
import { pointNear } from './dots.ts';
import type { Editor } from './editor.ts';
import type { Handle, Plot } from './plot.ts';
import { shiftByDrag, shiftByKey, turnByDrag, turnByKey } from './steering.ts';

/** What the interaction needs of its plane. */
export interface Controls {
  readonly composer: Composer;
  plot(): Plot | undefined;
  editor(): Editor | undefined;
  request(command: Command): void;
  update(): void;
  setCursor(cursor: string): void;
}

export function handlesOf(plot: Plot | undefined): Handle[] {
  if (!plot?.boundary?.section.length || !plot.shown.run.weights.length) return [];
  return [
    ...(plot.space.kind === 'flat' ? ['turn' as const] : []),
    ...(plot.shown.settings.biasMode === 'none' ? [] : ['shift' as const]),
  ];
}

export const canLearnFrom = ({ run }: Shown, row: number): boolean => run.wrong[row] > 0 && !run.data.held[row];

/** The reader's pointer and keys on a plane. Each drag has keys that do the same. */
export class Interaction implements GestureListener {
  isDragging = false;
  /** The row whose card stays up, because it was clicked or reached by the keys. */
  pinned?: number;
  /** The row that this plane, and not another view, has highlighted. */
  pointedAt?: number;
  readonly #controls: Controls;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  press(at: Xy, reach: number): Drag {
    const { composer } = this.#controls;
    const plot = this.#controls.plot();
    if (!plot) return {};
    const { row, handle } = this.#under(plot, at, reach);
    const looking: Drag = { ...composer.viewpoint.drag(plot.figure.lens), tap: () => this.pin(row) };
    const drag = handle ? this.#steer(plot, handle) : (this.#controls.editor()?.press(plot, at, row, looking) ?? looking);
    return {
      ...drag,
      move: (to, from) => {
        if (!this.isDragging) this.pin(undefined);
        this.isDragging = true;
        drag.move?.(to, from);
      },
      end: () => {
        this.isDragging = false;
        this.#controls.update();
      },
    };
  }

  hover(at: Xy | undefined): void {
    const plot = this.#controls.plot();
    const { row, handle } = (at && plot && this.#under(plot, at, 11)) ?? {};
    this.activate(handle);
    this.#point(row ?? this.pinned);
    this.#controls.setCursor(handle ? 'move' : row !== undefined ? 'pointer' : this.#controls.editor() ? 'crosshair' : 'grab');
  }

  zoom(factor: number, at?: Xy): void {
    const plot = this.#controls.plot();
    if (plot) this.#controls.composer.viewpoint.zoom(plot.figure.lens, factor, at);
  }

  pin(row: number | undefined): void {
    this.pinned = row;
    // After a deletion the same row is another point, which is not highlighted yet.
    if (row !== undefined) this.pointedAt = undefined;
    this.#point(row);
    this.#controls.update();
  }

  activate(handle: Handle | undefined): void {
    const { composer } = this.#controls;
    if (composer.active === handle) return;
    composer.active = handle;
    this.#controls.update();
  }

  /** `target` is what has the focus. Returns whether the key was used. */
  onKey(event: KeyboardEvent, target: Handle | 'points' | 'view'): boolean {
    const plot = this.#controls.plot();
    if (!plot) return false;
    const arrow = arrowOf(event);
    const row = target === 'points' ? this.pinned : undefined;
    if (this.#controls.editor()?.onKey(event, plot, row)) return true;
    if (event.key === 'Escape' && this.pointedAt !== undefined) this.pin(undefined);
    else if (target === 'points') return this.#onPointKey(event, plot.shown, arrow);
    else if (target === 'view' || !arrow) return this.#controls.composer.viewpoint.onKey(event, plot.figure.lens);
    else if (handlesOf(plot).includes(target)) {
      this.#controls.composer.pivot = plot.boundary!.foot;
      this.#controls.request((target === 'turn' ? turnByKey : shiftByKey)(plot, arrow));
    }
    return true;
  }

  #onPointKey({ key }: KeyboardEvent, shown: Shown, arrow: Xy | undefined): boolean {
    const count = shown.run.wrong.length;
    const row = this.pinned ?? -1;
    const next = arrow ? row + arrow[0] + arrow[1] : { Home: 0, End: -1 }[key];
    if (next !== undefined && count) this.pin((next + count) % count);
    else if (key !== 'Enter') return false;
    else if (canLearnFrom(shown, row)) this.#controls.request({ type: 'learn-point', row });
    return true;
  }

  #point(row: number | undefined): void {
    if (row === this.pointedAt) return;
    this.pointedAt = row;
    this.#controls.request({ type: 'highlight', row });
  }

  /** The arrow's tip and the knob come first, then the points, then the rest of the boundary. */
  #under(plot: Plot, at: Xy, reach: number): { row?: number; handle?: Handle } {
    const handles = handlesOf(plot);
    const { boundary } = plot;
    if (handles.includes('turn') && distance(at, boundary!.tip) < reach + 3) return { handle: 'turn' };
    const canShift = handles.includes('shift');
    if (canShift && distance(at, boundary!.knob) < reach) return { handle: 'shift' };
    const isOnEdge = canShift && distanceToPath(at, boundary!.edge) < 0.6 * reach;
    const row = pointNear(plot, at, isOnEdge ? 0 : reach);
    // Points that cannot be moved never stand in the way of the boundary.
    return { row, handle: isOnEdge && (row === undefined || !this.#controls.editor()) ? 'shift' : undefined };
  }

  #steer(plot: Plot, handle: Handle): Drag {
    const gesture = {};
    return {
      grips: true,
      move: (at, from) => {
        const command = handle === 'turn' ? turnByDrag(plot, at) : shiftByDrag(plot, at, from);
        this.#controls.composer.pivot = plot.boundary!.foot;
        if (command) this.#controls.request({ ...command, gesture } as Command);
      },
    };
  }
}

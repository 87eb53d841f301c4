import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pointNumber } from '../../data/table.ts';
import { padText } from '../../text/en/pad.ts';
import { planeText } from '../../text/en/plane.ts';
import { iconButton } from '../base/icons.ts';
import type { Shown } from '../base/view.ts';
import { handlesOf, type Controls, type Interaction } from './interaction.ts';
import type { Handle } from './plot.ts';

type Subject = Handle | 'points' | 'view';

const ARROWS = [
  ['left', 'ArrowLeft', 'M13 8H3m4-4L3 8l4 4'],
  ['up', 'ArrowUp', 'M8 13V3M4 7l4-4 4 4'],
  ['down', 'ArrowDown', 'M8 3v10M4 9l4 4 4-4'],
  ['right', 'ArrowRight', 'M3 8h10M9 4l4 4-4 4'],
] as const;

/** What each plane's pad moves, and the last point that was picked among `count`. */
const choices = new WeakMap<Controls, { subject: Subject; row?: number; count?: number }>();

/** Arrow keys on the screen, so that single clicks can do whatever a drag does. */
export function renderPad(controls: Controls, interaction: Interaction, { run, lang }: Shown): TemplateResult {
  const text = padText(lang);
  const choice = choices.get(controls) ?? { subject: 'view' };
  choices.set(controls, choice);
  const canEdit = Boolean(controls.editor());
  const count = run.wrong.length;
  // Once a point has come or gone, the row may be another point's.
  if (!canEdit || choice.count !== count) choice.row = undefined;
  const { pinned } = interaction;
  if (canEdit && pinned !== undefined && pinned !== choice.row) Object.assign(choice, { subject: 'points', row: pinned, count });

  const { row } = choice;
  const subjects: Subject[] = ['view', ...handlesOf(controls.plot()), ...(canEdit ? ['points' as const] : [])];
  const subject = subjects.includes(choice.subject) ? choice.subject : 'view';
  const nameOf = (each: Subject) =>
    each !== 'points' ? text[each] : row === undefined ? text.noPoint : planeText(lang).point(pointNumber(run.data.table, row));
  const choose = ({ target }: Event) => {
    choice.subject = (target as HTMLSelectElement).value as Subject;
    controls.update();
  };
  const press = (key: string) => {
    if (subject === 'points') {
      if (row === undefined) return;
      interaction.pin(row);
    }
    interaction.onKey(new KeyboardEvent('keydown', { key, shiftKey: subject === 'points' }), subject);
  };
  return html`<div class="row tools" role="group" aria-label=${planeText(lang).move}>
    <select aria-label=${text.subject} @change=${choose}>${subjects.map(
      (each) => html`<option value=${each} .selected=${live(each === subject)}>${nameOf(each)}</option>`,
    )}</select>${ARROWS.map(([name, key, path]) => iconButton(path, text[name], () => press(key)))}</div>`;
}

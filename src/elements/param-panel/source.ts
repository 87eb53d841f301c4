import { html } from 'lit';
import { panelSettingsText } from '../../text/en/panel-settings.ts';
import { COLUMNS } from '../../training/request.ts';
import { picked, type Written } from '../../training/settings.ts';
import type { Panel } from './fields.ts';

const ownSources = new WeakMap<Element, { file?: File; source: Written; reading: Written }>();

/** The latest source that was not a preset. It stays in the picker, so that trying a preset does not lose it. */
export function ownSource({ host, settings, opened, notice, lang, send, configure }: Panel) {
  const { preset, points, src } = settings;
  // After a refusal, the opened file may be one that never came into use.
  if (!preset && !(notice && ownSources.has(host))) {
    const file = (points ?? src) ? undefined : opened?.request.file;
    ownSources.set(host, { file, source: { points, src }, reading: picked(settings, [...COLUMNS, 'scale']) });
  }
  const { file, source, reading } = ownSources.get(host) ?? {};
  return {
    name: file?.name ?? panelSettingsText(lang).ownData,
    restore() {
      if (file) send({ type: 'import', file });
      configure({ ...(!file && source), ...reading });
    },
  };
}

/** What stands in for a preset's caption, where there is none or it is no longer true. */
export function renderCaption({ run, settings, state, canUndo, lang, send }: Panel) {
  const text = panelSettingsText(lang);
  const change = run.undo ? text.edited : settings.lift === 'none' ? '' : text.lifted;
  return html`${state.leftOut ? text.leftOut(state.leftOut) : ''} ${change} ${
    canUndo && !run.undo ? html`<button @click=${() => send({ type: 'undo' })}>${text.restore}</button>` : ''
  }`;
}

import { css } from 'lit';

export const tableStyles = css`
  .whole { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.45em; --row: max(2em, 26px); }
  .box { overflow: auto; overflow-anchor: none; scroll-behavior: auto; scrollbar-width: thin; scrollbar-color: var(--edge) transparent; outline: 0;
    border-block: 1.5px solid color-mix(in srgb, currentColor 70%, transparent); }
  /* The frame gives the box its height, scrollbar aside; the extent overflows it to make the scroll range. */
  .frame { height: calc(var(--page) * var(--row)); }
  .extent { height: var(--height); width: calc(100% + var(--beyond)); }
  table { position: sticky; top: 0; inset-inline-start: 0; width: calc(100% - var(--beyond)); table-layout: fixed; border-spacing: 0; font: inherit; color: inherit; }
  table:focus-visible { outline: 0; }
  th, td { height: var(--row); padding: 0 0.45em; line-height: 1.2; text-align: end; white-space: pre; overflow: hidden; text-overflow: ellipsis; }
  th { font-weight: 600; border-bottom: 1px solid var(--edge); }
  th.gap { border-inline-end: 3px double var(--edge); }
  th.remove { text-overflow: clip; }
  th.remove bdi { opacity: 0; }
  .name { text-align: start; }
  td.name { color: var(--muted); }
  .name .wrong { margin-inline-start: 0.2em; vertical-align: baseline; }
  small { font-style: italic; font-size: 0.85em; }
  .class, .verdict { text-align: start; padding-inline: var(--gutter) 0; }
  td.value, td.score { unicode-bidi: plaintext; }
  td.remove { padding: 0; text-align: center; }
  .right { color: var(--muted); padding-inline-start: 1.38em; }
  .wrong { color: var(--bad); }
  tr.highlight { background: var(--faint); }
  tr[aria-current='step'] { background: color-mix(in srgb, var(--vector) 15%, transparent); }
  tr[aria-current='step'] .name { box-shadow: inset 3px 0 var(--vector); color: inherit; font-weight: 600; }
  table:focus-visible .active, table:focus-visible:not([aria-activedescendant]) { outline: 2px solid var(--positive); outline-offset: -2px; }
  td button { min-height: 24px; min-width: 24px; padding: 0 0.45em; overflow: hidden; text-overflow: ellipsis; vertical-align: middle; white-space: pre; }
  td.class button { margin-inline-start: -0.45em; }
  td.verdict button { font-size: 0.85em; margin-inline-start: 0.3em; border-color: var(--faint); }
  .wrong, .right { vertical-align: middle; }
  td.remove button { border-color: transparent; color: var(--muted); }
  .editable td.value { cursor: text; }
  .editable td.value:hover { box-shadow: inset 0 0 0 1px var(--edge); }
  td.value:has(input) { padding: 0; }
  td input[type='text'] { display: block; width: 100%; min-height: 24px; padding-block: 0; border-radius: 0; text-align: end; outline-offset: -2px; }

  .bar { justify-content: space-between; gap: 0.3em 1.2em; }
  .count { flex: 1 1 12em; }
  /* A line each, so that changing counts never wrap differently. */
  @container (width < 46em) { .count span { display: block; } }
  .quiet button, .quiet input[type='text'] { font-size: 0.93em; border-color: var(--faint); }
  .quiet .paste[type='text'] { width: 9.5em; border: 1px dashed var(--edge); text-align: center; }
  ::placeholder { color: var(--muted); opacity: 1; }
  .jump input { width: 6em; text-align: end; margin-inline-start: 0.4em; }
  .busy { position: absolute; inset: -0.7em 0 auto; width: 100%; height: 0.6em; }
  .drop { position: absolute; inset: -0.3em; display: grid; place-items: center; padding: 1em; text-align: center; pointer-events: none; font-weight: 600;
    border: 2px dashed var(--positive); border-radius: var(--radius); backdrop-filter: blur(8px); }
  summary { overflow-wrap: anywhere; }
  .menus { display: grid; grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); gap: 0.5em 0.8em; margin-block: 0.3em 0.6em; max-width: 44em; }
  .menus select { text-overflow: ellipsis; }
  .menus label { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.15em; }
  fieldset, legend { border: 0; margin: 0; padding: 0; min-width: 0; }
  /* Cut through a line, which shows that there is more. */
  .features { display: flex; flex-wrap: wrap; gap: 0 1.1em; max-height: 8.5em; overflow: auto; padding: 0 4px; margin-inline: -4px; }
  .features label { display: flex; gap: 0.4em; align-items: center; min-height: max(1.9em, 24px); overflow-wrap: anywhere; }
  .features label:has(:disabled) { color: var(--muted); }
  @media (forced-colors: active) { tr.highlight, tr[aria-current='step'] { outline: 2px solid Highlight; outline-offset: -2px; } }
  @media print { .quiet, .jump { display: none; } }
`;

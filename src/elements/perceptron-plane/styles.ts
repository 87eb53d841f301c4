import { css } from 'lit';

export const planeStyles = css`
  .figure { margin-bottom: 1.1em; }
  .figure.line { height: var(--perceptron-height, 11em); }
  .handle { position: absolute; width: 26px; height: 26px; margin: -13px; border-radius: 50%; pointer-events: none; }
  .notes { position: absolute; bottom: -1.25em; display: flex; flex-wrap: wrap; gap: 0 0.5em; line-height: 1.25; font-weight: 600; pointer-events: none; }
  .notes, .card { border-radius: var(--radius); background: var(--paper, Canvas); font-size: 0.9em; }
  .card {
    position: absolute; z-index: 1; display: grid; grid-template-columns: auto auto; gap: 0.1em 1em; width: max-content; max-width: min(22em, 100%);
    padding: 0.45em 0.6em; border: 1px solid var(--edge); box-shadow: 0 2px 10px #0002; overflow-wrap: anywhere; pointer-events: none;
  }
  .card > :nth-child(even) { text-align: end; }
  .card button { grid-column: span 2; margin-top: 0.3em; pointer-events: auto; }
  .bar { gap: 0 1em; }
  .legend { flex: 1 1 16em; }
  .tools { gap: 0; justify-content: end; margin-inline-start: auto; }
  .caption { font-size: 0.93em; margin-top: 0.2em; color: var(--muted); }
  .caption button { margin-inline-end: 0.4em; }
  /* Only by touch: under a mouse, a line that went with the focus would move what is being clicked. */
  @media (pointer: coarse) {
    .view:not(:has(:focus-visible)) .for-keys { position: absolute; clip-path: inset(50%); width: 1px; height: 1px; overflow: hidden; }
  }
  .swatch { width: 2em; height: 1em; vertical-align: -0.15em; }
  .swatch.vector { color: var(--vector); }
  @media print { .tools, .editor, .card { display: none; } }
`;

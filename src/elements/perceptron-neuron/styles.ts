import { css } from 'lit';

export const styles = css`
  .scroll { overflow-x: auto; padding: 3px; }
  .diagram { display: grid; grid-template-columns: var(--inputs) minmax(6.4em, 1fr) auto; max-width: 44em; margin-inline: auto; direction: ltr; --inputs: 4.4em; --link: 0.4em; --node: 2.1em; }
  .inputs, .weights { display: grid; grid-template-columns: 100%; grid-auto-rows: minmax(4em, 1fr); }
  .roomy .inputs, .roomy .weights { grid-auto-rows: minmax(5.2em, 1fr); }
  .input { display: grid; grid-template: 1fr auto 1fr / 100%; justify-items: end; font-size: 0.93em; }
  .name { align-self: end; max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .input small { height: 0; font-size: 0.8em; line-height: 1.05; padding-top: 0.15em; text-align: right; }
  .input input { width: 100%; text-align: right; padding-inline: 0.3em; }
  .input button, .given { min-width: 2.5em; height: 2.5em; padding: 0 0.3em; border: 1.5px solid; border-radius: 1.25em; font-weight: 600; }
  .input button[aria-pressed='true'] { background: var(--accent); border-color: var(--accent); color: var(--perceptron-on-accent, #fff); }
  .given { display: grid; place-items: center; border-color: transparent; background: var(--wash); font-weight: 400; white-space: nowrap; }
  .binary .name { min-width: 2.5em; text-align: center; }
  .middle { position: relative; display: grid; }
  .weight { display: grid; grid-template-rows: 1fr 1fr; gap: 0.5em; padding-left: 0.4em; font-size: 0.86em; line-height: 1.15; min-height: 0; }
  .weight > :first-child { align-self: end; white-space: nowrap; }
  .change { color: var(--vector); font-weight: 600; width: 76%; height: 0; }
  .change.muted { color: var(--muted); font-weight: 400; }
  .change span { display: inline-block; white-space: nowrap; }
  .wires { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; forced-color-adjust: preserve-parent-color; }
  .wire { fill: none; vector-effect: non-scaling-stroke; stroke: var(--colour); }
  .positive { --colour: var(--positive); }
  .negative { --colour: var(--negative); }
  .zero { --colour: color-mix(in srgb, currentColor 55%, transparent); }
  .wire.negative { stroke-dasharray: 7 3; }
  .wire.zero { stroke-dasharray: 1.5 3; }
  .fill { fill: var(--colour); }
  .unit { fill: var(--wash); stroke: currentColor; stroke-width: 1.2; }
  .body { display: flex; align-items: center; min-height: calc(var(--node) + 6em); }
  .link { width: var(--link); border-top: 1.5px solid; }
  .node { position: relative; display: grid; place-items: center; width: var(--node); height: var(--node); border: 1.5px solid; border-radius: 50%; }
  .node > b { font-size: 1.2em; font-weight: 500; }
  .activation { border-radius: var(--radius); }
  .activation svg { width: 100%; height: 100%; forced-color-adjust: preserve-parent-color; }
  .curve { fill: none; stroke: currentColor; stroke-width: 0.45; stroke-linejoin: round; }
  .axis { stroke: var(--faint); stroke-width: 0.3; }
  .output { border: 2px solid var(--colour); background: color-mix(in srgb, var(--colour) 14%, transparent); }
  .above, .below { position: absolute; white-space: nowrap; font-size: 0.93em; }
  .above { bottom: calc(100% + 0.35em); }
  .below { top: calc(100% + 0.35em); }
  /* Until the nodes are far apart, the longest labels keep to rows of their own. */
  .sum .above { left: 0.3em; bottom: calc(100% + 1.5em); }
  .probability { top: calc(100% + 1.7em); right: 0; }
  .pager { justify-content: center; margin-bottom: 0.5em; }
  .caption { margin-top: 0.4em; text-align: center; text-wrap: balance; }
  .names { text-align: center; overflow-wrap: anywhere; }
  .names bdi { display: inline-block; }
  .names, .caption .muted { font-size: 0.93em; }
  @container (min-width: 28em) { .sum .above { bottom: calc(100% + 0.35em); } .diagram { --inputs: 6em; --link: 1.6em; --node: 3em; } .weight { padding-left: 1em; font-size: 1em; } }
  @container (min-width: 38em) { .names.narrow { display: none; } .diagram { --inputs: 9em; --link: 3em; --node: 3.4em; } .input input { max-width: 6em; } .probability { top: calc(100% + 0.35em); right: -0.2em; } }
  /* Too narrow for one line, as with enlarged text on a phone: the wire turns back, and the neuron follows below. */
  @container (width < 16.5em) {
    .diagram { grid-template-columns: var(--inputs) minmax(0, 1fr); }
    .weight > :first-child { white-space: normal; }
    .middle::after { content: ''; position: absolute; inset: 50% 0 0; border-right: 1.5px solid; }
    .body { grid-column: 1 / -1; border-top: 1.5px solid; }
    .body::before { content: ''; align-self: start; flex: 0 1 1em; height: 50%; border: solid; border-width: 0 0 1.5px 1.5px; }
    .link { flex: 0 1 1.6em; }
  }
  .diagram.binary { --inputs: 3.2em; }
`;

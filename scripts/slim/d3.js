// The charts scale numbers between two ends, format their own ticks, and join points with straight lines.
import { cut } from './cut.js';

const CUTS = {
  'd3-scale': {
    transformer$2: {
      never: ['n > 2', 'clamp !== identity$1'],
      without: ['rangeRound', 'clamp', 'interpolate', 'unknown'].map((method) => `scale.${method} =`),
    },
    linearish: { without: ['scale.tickFormat'] },
    linear: { without: ['scale.copy'] },
  },
  'd3-shape': {
    line: { without: ['line.x', 'line.y', 'line.defined', 'line.curve', 'line.context'] },
  },
  'd3-path': {
    constructor: { always: ['digits == null'] },
    '*': { without: ['arc', 'quadraticCurveTo(', 'bezierCurveTo(', 'rect('] },
  },
};

/** d3's packages are single files, whose top-level statements only make values. Saying so lets the unused ones go. */
function markPure(code, { body }) {
  const insertions = body.flatMap(({ declarations = [], type, id, start }, at) => {
    const next = body[at + 1];
    if (
      type === 'FunctionDeclaration' &&
      next &&
      code.slice(next.start, next.end).replace(/^\(/, '').startsWith(`${id.name}.prototype`)
    ) {
      return [
        [start, `var ${id.name} = /* @__PURE__ */ (() => {`],
        [next.end, `return ${id.name}; })();`],
      ];
    }
    return declarations
      .filter(({ init }) => /Call|New|Member|Binary|Unary/.test(init?.type))
      .flatMap(({ init }) => [
        [init.start, '/* @__PURE__ */ (() => '],
        [init.end, ')()'],
      ]);
  });
  return insertions.reduceRight((text, [at, words]) => text.slice(0, at) + words + text.slice(at), code);
}

export function slimD3(name, code, parse) {
  const slim = cut(name, code, parse(code), CUTS[name] ?? {});
  return markPure(slim, parse(slim));
}

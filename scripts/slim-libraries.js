// What is shipped of each library that is built into dist/. test/node/script.test.js checks that it draws the same picture.
import { minify } from 'terser';
import { cut, each, MISSING } from './slim/cut.js';
import { slimRegl } from './slim/regl.js';

const missing = (names) => `const missing = () => { ${MISSING} }; export { ${names.replace(/\w+/g, 'missing as $&')} };`;

// The charts scale numbers and format their own ticks, so d3-scale can do without colours, dates and format strings.
const FOR_D3_SCALE = {
  'd3-interpolate':
    "export { interpolateNumber, interpolateNumber as interpolate, interpolateRound, piecewise } from 'd3-interpolate';",
  'd3-format': missing('format, formatPrefix, formatSpecifier, precisionFixed, precisionPrefix, precisionRound'),
};

// The file reader feeds Papa Parse's own parser, and needs none of its streams or workers.
const PAPA = each(
  'CsvToJson ChunkStreamer NetworkStreamer FileStreamer StringStreamer ReadableStreamStreamer DuplexStreamStreamer ParserHandle workerThreadReceivedMessage',
  MISSING,
);

/** d3's packages are single files, whose top-level calls and prototypes only make values. Saying so lets the unused ones go. */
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
    return declarations.filter(({ init }) => /Call|New/.test(init?.type)).map(({ init }) => [init.start, '/* @__PURE__ */ ']);
  });
  return insertions.reduceRight((text, [at, words]) => text.slice(0, at) + words + text.slice(at), code);
}

/** d3-shape's lines and areas draw no arcs. */
function withoutArcs(code, { body }) {
  const methods = body.find(({ id }) => id?.name === 'Path').body.body.filter(({ key }) => key.name.startsWith('arc'));
  return methods.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code);
}

const PREFIX = '\0slim-';

export const slimLibraries = {
  name: 'slim-libraries',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source === 'regl') return this.resolve('regl/dist/regl.unchecked.js', importer);
    if (source === 'papaparse') return this.resolve('papaparse/papaparse.js', importer);
    if (source in FOR_D3_SCALE && importer?.includes('/d3-scale/')) return { id: PREFIX + source, moduleSideEffects: false };
    return null;
  },
  load: (id) => (id.startsWith(PREFIX) ? FOR_D3_SCALE[id.slice(PREFIX.length)] : null),
  async transform(code, id) {
    if (id.endsWith('/regl.unchecked.js'))
      return minify(slimRegl(code, this.parse(code)), { module: true, compress: { passes: 3, pure_getters: true } });
    if (id.endsWith('/papaparse.js')) return cut('Papa Parse', code, this.parse(code), PAPA);
    if (id.includes('/node_modules/d3-path/')) return withoutArcs(code, this.parse(code));
    if (!id.includes('/node_modules/d3-')) return null;
    const slim = id.includes('/d3-scale/') ? cut('d3-scale', code, this.parse(code), { tickFormat: MISSING }) : code;
    return markPure(slim, this.parse(slim));
  },
};

// What is shipped of each library that is built into dist/. test/node/slim.test.js and script.test.js compare it with the whole.
import { minify } from 'terser';
import { MISSING } from './slim/cut.js';
import { slimD3 } from './slim/d3.js';
import { slimPapa } from './slim/papa.js';
import { slimRegl } from './slim/regl.js';

const missing = (names) => `const missing = () => { ${MISSING} }; export { ${names.replace(/\w+/g, 'missing as $&')} };`;

// The charts scale numbers and format their own ticks, so d3-scale can do without colours, dates and format strings.
const FOR_D3_SCALE = {
  'd3-interpolate':
    "export { interpolateNumber, interpolateNumber as interpolate, interpolateRound, piecewise } from 'd3-interpolate';",
  'd3-format': missing('format, formatPrefix, formatSpecifier, precisionFixed, precisionPrefix, precisionRound'),
};

const withoutDeadCode = (code) => minify(code, { module: true, compress: { passes: 3, pure_getters: true } });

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
    if (id.endsWith('/regl.unchecked.js')) return withoutDeadCode(slimRegl(code, this.parse(code)));
    if (id.endsWith('/papaparse.js')) return withoutDeadCode(slimPapa(code, this.parse(code)));
    const [, d3] = /\/node_modules\/(d3-\w+)\//.exec(id) ?? [];
    return d3 ? slimD3(d3, code, (text) => this.parse(text)) : null;
  },
};

// The kit feeds Papa Parse's own parser a delimiter and text, and has it write rows of strings. It needs no stream, worker or other option.
import { cut } from './cut.js';

const PAPA = {
  Parser: {
    never: [
      ...['comments', 'preview', 'fastMode', 'stepIsFunction', 'config.header'],
      ...['config.escapeChar !== undefined', 'quoteChar !== escapeChar'],
    ],
    always: ['config.quoteChar === undefined', 'fastMode !== false', 'quoteChar === escapeChar'],
    without: [
      'if (typeof delim',
      'if (typeof input',
      'if (comments === delim',
      'this.abort',
      'this.getCharIndex',
      'type:',
      'code:',
      'message:',
      'renamedHeaders:',
    ],
    instead: { 'var inputLen': 'var inputLen = input.length, delimLen = delim.length, newlineLen = newline.length;' },
  },
  unpackConfig: '_quotes = _config.quotes',
  JsonToCsv: {
    never: [
      ...["typeof _input === 'string'", "typeof fields === 'string'", "typeof data === 'string'", '!_input.length', 'hasHeader'],
      ...['skipEmptyLines', "skipEmptyLines === 'greedy'", '_escapeFormulae', 'str.constructor === Date'],
    ],
    always: ['Array.isArray(_input)', 'Array.isArray(_input[0])'],
    without: ['var hasHeader'],
  },
  '*': {
    without: [
      ...['var global', 'var IS_WORKER', 'if (IS_PAPA_WORKER)', 'if (typeof PAPA_BROWSER_CONTEXT'],
      ...'parse RECORD_SEP UNIT_SEP WORKERS NODE Local Remote Default ParserHandle Network File String Readable'
        .split(' ')
        .map((name) => `Papa.${name}`),
      ...'Network File String ReadableStream'.split(' ').map((name) => `${name}Streamer.prototype`),
    ],
  },
};

/** As a module, which needs none of the bundler's helpers for CommonJS. */
export const slimPapa = (code, tree) =>
  cut('Papa Parse', code, tree, PAPA).replace(
    /\(function\(root, factory\)[^]*?'use strict';([^]*)return Papa;[^]*$/,
    '$1export default Papa;',
  );

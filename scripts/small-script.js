// Two ways to make the one-file script smaller that leave its behaviour alone.
import { minify } from 'terser';

/** Gzip finds a repeat only within 32 kB, and codes one kind of text at a time best. None of these modules defines a view. */
const KINDS = [
  /node_modules\/@?lit/,
  /node_modules\//,
  /\/src\/.*styles\.ts$/,
  ...'text core data training lms lesson stage'.split(' ').map((folder) => new RegExp(`/src/${folder}/`)),
  /\/src\/elements\/perceptron-(plane|weight-space)\/(?!perceptron-)/,
];

/** Puts modules of a kind side by side, by importing them first. `moduleIds` are those that the script has anyway. */
export function likeWithLike(entry, moduleIds) {
  const first = KINDS.flatMap((kind) => moduleIds.filter((id) => !id.startsWith('\0') && kind.test(id)));
  const imports = first.map((id) => `import ${JSON.stringify(id)};`).join('');
  return { name: 'like-with-like', transform: (code, id) => (id === entry ? imports + code : null) };
}

/** Terser finds savings that Vite's minifier, which follows it, does not. Inlined functions would be made anew in hot loops. */
export const terserFirst = {
  name: 'terser-first',
  renderChunk: (code) => minify(code, { ecma: 2022, compress: { passes: 2, reduce_funcs: false } }),
};

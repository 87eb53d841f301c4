// Cuts a library down inside its functions, where no bundler can. A minifier then drops what can no longer be reached.

export const MISSING = "throw new Error('This part of the library is left out of perceptron-kit.')";

/** The same rules for each of these functions. */
export const each = (names, rules) => Object.fromEntries(names.split(' ').map((name) => [name, rules]));

const squeezed = (text) => text.replace(/\s+/g, '');
const nameOf = (node) => (node.id ?? node.key)?.name;
const bodyOf = (node) => (node.type === 'FunctionDeclaration' ? node : (node.init ?? node.value))?.body;

/** The rules for one function, each as what it looks for, a test of a node and its text, and what replaces that node. */
function listed({ never = [], always = [], absent = [], without = [], instead = {} }) {
  const settled = (value) => (code) => ({ code, fits: (node, text) => node.isTest && text === squeezed(code), value });
  const isPart = ({ type }) => /Statement|Declaration|Property|Definition|Case/.test(type);
  const part = (code, value) => ({ code, fits: (node, text) => isPart(node) && text.startsWith(squeezed(code)), value });
  return [
    ...never.map(settled('false')),
    ...always.map(settled('true')),
    ...absent.map((code) => ({ code, fits: (node) => node.operator === 'in' && node.left.value === code, value: 'false' })),
    ...without.map((code) => part(code, '')),
    ...Object.entries(instead).map(([code, value]) => part(code, value)),
  ];
}

/**
 * `functions` has, by a function's name, either its new body or rules that hold anywhere inside it:
 * - `never` and `always`: conditions that are settled
 * - `absent`: options that are not given, so that `'name' in options` is false
 * - `without`: how each statement, case, method or property to leave out begins
 * - `instead`: how a statement begins, and what takes its place
 *
 * The name `*` is the whole file. A rule that finds nothing throws, so a new version cannot be half cut unnoticed.
 */
export function cut(library, code, tree, functions) {
  const rules = new Map(
    Object.entries(functions).map(([name, given]) => [
      name,
      typeof given === 'string' ? [{ code: 'body', body: given }] : listed(given),
    ]),
  );
  const used = new Set();

  function* edits(node, inForce) {
    const text = squeezed(code.slice(node.start, Math.min(node.end, node.start + 200)));
    const rule = inForce.find(({ fits }) => fits(node, text));
    const own = (bodyOf(node) && rules.get(nameOf(node))) || [];
    if (rule) {
      used.add(rule);
      const comma = node.type === 'Property' && code[node.end] === ',';
      yield [node.start, node.end + comma, rule.value || (/Statement|Declaration/.test(node.type) ? ';' : '')];
    } else if (own[0]?.body !== undefined) {
      used.add(own[0]);
      yield [bodyOf(node).start, bodyOf(node).end, `{${own[0].body}}`];
    } else {
      for (const [role, value] of Object.entries(node)) {
        const isTest = node.type !== 'SwitchCase' && (role === 'test' || (node.isTest && node.type === 'LogicalExpression'));
        for (const child of [value].flat()) if (child?.type) yield* edits({ ...child, isTest }, [...inForce, ...own]);
      }
    }
  }

  const found = [...edits(tree, rules.get('*') ?? [])].sort(([a], [b]) => a - b);
  const lost = [...rules].flatMap(([name, all]) => all.filter((rule) => !used.has(rule)).map((rule) => `${name}: ${rule.code}`));
  if (lost.length) throw new Error(`This version of ${library} lacks what scripts/slim/ cuts:\n${lost.join('\n')}`);
  return found.reduceRight((text, [start, end, stub]) => text.slice(0, start) + stub + text.slice(end), code);
}

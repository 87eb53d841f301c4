// The build cuts libraries down. Whatever the kit asks of them must come out as it does from the whole ones.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { build, parseAst } from 'vite';
import { inRepository } from '../../scripts/paths.js';
import { launchBrowser } from '../../scripts/serve.js';
import { slimLibraries } from '../../scripts/slim-libraries.js';
import { cut } from '../../scripts/slim/cut.js';

const LIBRARIES = inRepository('test/support/libraries.js');

const browser = await launchBrowser();
after(() => browser.close());

/** What `use` gives in a page where `kit` is this module: first with whole libraries, then with the slim ones. */
async function withBoth(file, use, ...values) {
  const results = [];
  for (const plugins of [[], [slimLibraries]]) {
    const lib = { entry: file, formats: ['iife'], name: 'kit' };
    const [{ output }] = await build({ configFile: false, logLevel: 'error', plugins, build: { lib, write: false } });
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    results.push(await page.evaluate(use, ...values));
    await page.close();
  }
  return results;
}

/** Runs in the page. */
async function paintEveryMark() {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl', { antialias: false });
  const painter = new window.kit.GlPainter(gl);
  const freed = [];
  for (const name of ['deleteBuffer', 'deleteTexture']) {
    const free = gl[name].bind(gl);
    gl[name] = (object) => freed.push(name) && free(object);
  }

  const [red, blue] = [
    [255, 0, 0, 1],
    [0, 0, 255, 0.6],
  ];
  const image = (x, y) => {
    const pixels = Object.assign(document.createElement('canvas'), { width: 3, height: 2 });
    Object.assign(pixels.getContext('2d'), { fillStyle: `rgba(${x},200,0,0.5)` }).fillRect(0, 0, 2, 1);
    return { kind: 'image', pixels, rect: { x, y, width: 30, height: 20 } };
  };
  const dots = {
    kind: 'dots',
    positions: Float32Array.of(30, 30, 1, 34, 32, -1, 60, 40, 0),
    styles: Uint8Array.of(0, 1, 0),
    sprites: [
      { shape: 'disc', fill: red, outline: blue },
      { shape: 'triangle', fill: blue, outline: red },
    ],
    matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    radius: 6,
  };
  const marks = {
    fill: [
      {
        kind: 'fill',
        polygons: [
          [
            [0, 0],
            [90, 20],
            [40, 70],
          ],
        ],
        colour: blue,
      },
    ],
    line: [
      {
        kind: 'line',
        paths: [
          [
            [0, 60],
            [50, 10],
            [99, 50],
          ],
        ],
        colour: red,
        width: 3,
      },
    ],
    image: [image(20, 20)],
    // More than there are texture units.
    images: Array.from({ length: 80 }, (_, at) => image(at, at / 2)),
    dots: [dots],
    ordered: [{ ...dots, order: Uint16Array.of(1, 0) }],
    byDepth: [{ ...dots, byDepth: true }],
  };
  marks.all = Object.values(marks).flat().reverse();

  const uploads = new Map();
  const paint = (shown, labels = [], ratio = 1) => {
    painter.paint({ width: 200, height: 100, clip: { x: 5, y: 8, width: 80, height: 50 }, marks: shown }, labels, ratio, uploads);
    return canvas.toDataURL() + gl.getError();
  };
  const paintAll = () => [[], ...Object.values(marks)].map((shown) => paint(shown)).concat(paint([], [image(100, 70)]));
  const larger = paint(marks.all, [], 2);
  const before = paintAll();

  const loser = gl.getExtension('WEBGL_lose_context');
  const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
  paint(marks.all);
  await Promise.all([next('webglcontextlost'), loser.loseContext()]);
  for (const upload of uploads.values()) upload.destroy();
  uploads.clear();
  await Promise.all([next('webglcontextrestored'), loser.restoreContext()]);
  return { larger, before, restored: paintAll(), freed };
}

test('the slim regl paints every kind of mark, frees the same uploads, and survives a lost context', async () => {
  const [whole, slim] = await withBoth(inRepository('src/stage/gl-painter.ts'), paintEveryMark);
  assert.equal(new Set(whole.before).size, whole.before.length);
  assert.deepEqual(slim.restored, whole.before);
  assert.deepEqual(slim, whole);
});

test('the slim Papa Parse reads and writes what the whole one does', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,;\t""\n\n\r#=\ufeff'), maxLength: 14 });
  const files = fc.sample(fc.tuple(text, fc.constantFrom(...',;\t'), fc.boolean()), { seed: 1, numRuns: 3000 });
  const rows = fc.sample(fc.array(text, { maxLength: 3 }), { seed: 2, numRuns: 500 });
  const use = (files, rows) => ({
    read: files.map(([input, delimiter, waits]) => {
      const { data, errors, meta } = new window.kit.Papa.Parser({ delimiter, newline: '\n' }).parse(input, 0, waits);
      return { data, broken: errors.map(({ row }) => row), cursor: meta.cursor };
    }),
    written: [true, (cell) => cell.includes(';')].map((quotes) => rows.map((row) => window.kit.Papa.unparse([row], { quotes }))),
  });
  const [whole, slim] = await withBoth(LIBRARIES, use, files, rows);
  assert.ok(whole.read.some(({ broken }) => broken.length));
  assert.deepEqual(slim, whole);
});

test("the kit's own reader and writer ask nothing of Papa Parse that was cut", async () => {
  const files = [
    'a,"b ""x"", y",label\r\n1,2,"=yes"\r\n3,4,no; thanks\r\n',
    '# A note\nx;y;class\n1,5;2;"a\nb"\n\n2,5;3;c\n',
    'x\ty\n1\t"0\n2\t1\n',
  ];
  const use = (files) =>
    Promise.all(
      files.map(async (text) => {
        const { readSheet, selectTable, tableToCsv } = window.kit;
        try {
          const table = await selectTable(await readSheet(new Blob([text]), 'data.csv'), {});
          return { csv: await (await tableToCsv(table)).text() };
        } catch ({ message }) {
          return { message };
        }
      }),
    );
  const [whole, slim] = await withBoth(inRepository('src/data/file/index.ts'), use, files);
  assert.deepEqual(whole.flatMap(Object.keys), ['csv', 'csv', 'message'], JSON.stringify(whole));
  assert.deepEqual(slim, whole);
});

test('the slim d3 scales, inverts, rounds and joins points as the whole one does', async () => {
  const ends = fc.sample(fc.tuple(fc.integer(), fc.integer(), fc.integer({ min: -12, max: 3 })), { seed: 3, numRuns: 200 });
  const use = (ends) =>
    ends.map(([low, high, power]) => {
      const scale = window.kit.scaleLinear([low * 10 ** power, high * 10 ** power], [100, 0]).nice(4);
      const join = window.kit.line(scale, (tick) => tick).digits(null);
      return [scale.domain(), scale.invert(30), join(scale.ticks(4)), join([low])];
    });
  const [whole, slim] = await withBoth(LIBRARIES, use, ends);
  assert.deepEqual(slim, whole);
});

test('a cut that finds nothing fails the build', () => {
  const code = 'function pick(a) { if (a.x) return 1; return 2 }';
  const cutWith = (rules) => cut('lib', code, parseAst(code), { pick: rules });
  assert.equal(cutWith({ never: ['a.x'] }), 'function pick(a) { if (false) return 1; return 2 }');
  assert.throws(() => cutWith({ never: ['a.y'] }), /pick: a\.y/);
});

// Measures what a reader downloads of the built package, and fails over budget. A kB is 1,000 bytes; gzip is at level 9.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { authorProject } from './author-project.js';
import { inRepository } from './paths.js';
import { launchBrowser, serve } from './serve.js';

const TAGS = ['perceptron-plane', 'loss-chart', 'param-panel'];

const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Runs in the page. */
async function showAndTrain(tags) {
  await Promise.all(tags.map((tag) => customElements.whenDefined(tag)));
  await new Promise(requestAnimationFrame);
  return (await document.querySelector('perceptron-trainer').train(100)).status;
}

/** The size of each script that a browser fetches from an author's default Vite build, to show and train a preset. */
async function fetchedForThreeTags() {
  const root = await authorProject({
    'index.html': `<!doctype html><script type="module" src="main.js"></script>${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}`,
    'main.js': TAGS.map((tag) => `import 'perceptron-kit/${tag}';`).join('\n'),
  });
  const { output } = await build({ root, configFile: false, logLevel: 'warn' });
  const [server, browser] = await Promise.all([serve(join(root, 'dist')), launchBrowser()]);
  try {
    const page = await browser.newPage();
    const fetched = new Set();
    page.on('request', (request) => fetched.add(new URL(request.url()).pathname.slice(1)));
    await page.setViewport({ width: 1100, height: 2400 });
    await page.goto(server.url, { waitUntil: 'networkidle0' });
    const status = await page.evaluate(showAndTrain, TAGS);
    await page.waitForNetworkIdle({ idleTime: 1000 });
    const files = output.filter(({ fileName }) => fetched.has(fileName));
    if (status !== 'converged') throw new Error(`The page did not train: its status is ${status}.`);
    if (!files.some(({ moduleIds = [] }) => moduleIds.some((id) => id.includes('/vendor/regl/')))) {
      throw new Error('The page did not fetch regl, so the total would be too low. Does the browser have WebGL?');
    }
    return files.map(({ fileName }) => [fileName, gzipped(join(root, 'dist', fileName))]);
  } finally {
    await Promise.all([server.close(), browser.close()]);
    rmSync(root, { recursive: true });
  }
}

/** Where a budget is not yet met, `ceiling` is what fails, so that the miss cannot grow unnoticed. */
function report(name, budget, files, ceiling = budget) {
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(`${name}: ${kB(total)} gzip, ${total > budget ? 'OVER' : 'within'} the budget of ${kB(budget)}`);
  for (const [file, bytes] of files) console.log(`${kB(bytes).padStart(10)}  ${file}`);
  if (total <= ceiling) return;
  console.error(`${name} must not pass ${kB(ceiling)}.`);
  process.exitCode = 1;
}

report('Everything', 130_000, [['dist/perceptron-kit.js', gzipped(inRepository('dist/perceptron-kit.js'))]], 152_000);
report('Three elements', 75_000, await fetchedForThreeTags());

// The built script is reordered and minified, and has slimmer libraries than the other tests use, so it is compared with the source.
import assert from 'node:assert/strict';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { authorProject } from '../../scripts/author-project.js';
import { scriptFromSource } from '../../scripts/bundles.js';
import { inRepository, tags } from '../../scripts/paths.js';
import { launchBrowser } from '../../scripts/serve.js';

const VIEWS = tags.filter((tag) => !['perceptron-trainer', 'perceptron-lab'].includes(tag));

/** An unfriendly host: an old charset, an AMD loader, and the script twice. */
const pageFor = (script) => `<!doctype html><html lang="en"><meta charset="windows-1252">
  <script>
    var define = Object.assign(() => { throw new Error('The AMD loader was called.'); }, { amd: {} });
    var defined = [], register = customElements.define.bind(customElements);
    customElements.define = (tag, type) => { defined.push(tag); register(tag, type); };
    var contexts = [], getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...all) { const context = getContext.apply(this, all); contexts.push(context); return context; };
  </script>
  <script src="${script}"></script><script src="${script}"></script>
  <perceptron-trainer preset="blobs"></perceptron-trainer>
  ${VIEWS.map((tag) => `<${tag}></${tag}>`).join('')}
  <perceptron-lab preset="moons" algorithm="kernel"></perceptron-lab>
  <perceptron-lab preset="shells" algorithm="network" show="plane"></perceptron-lab>
  <perceptron-trainer src="data:text/csv,x,y%0A1,0%0A2,1"></perceptron-trainer>`;

const root = await authorProject({
  'source.js': await scriptFromSource(),
  'source.html': pageFor('source.js'),
  'built.html': pageFor('built.js'),
});
copyFileSync(inRepository('dist/perceptron-kit.js'), join(root, 'built.js'));
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function visit(name) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.setViewport({ width: 900, height: 7000 });
  await page.goto(pathToFileURL(join(root, name)).href);
  const states = await page.$$eval('perceptron-trainer, perceptron-lab', (all) => Promise.all(all.map((one) => one.train(100))));
  await page.waitForFunction(() => window.contexts.some((context) => context?.drawArrays));
  const defined = await page.evaluate(() => window.defined);
  let picture;
  for (let earlier = ''; earlier !== picture;) {
    earlier = picture;
    await new Promise((resolve) => setTimeout(resolve, 500));
    picture = await page.screenshot({ encoding: 'base64' });
  }
  await page.close();
  return { errors, states, defined, picture };
}

test(
  'the built script works from a disk in an unfriendly page, and draws what the source does',
  { timeout: 120_000 },
  async () => {
    const [source, built] = [await visit('source.html'), await visit('built.html')];
    assert.deepEqual(built.errors, []);
    assert.deepEqual(built.defined.toSorted(), tags);
    assert.deepEqual(built.defined, source.defined);
    assert.equal(built.states[0].status, 'converged');
    assert.equal(built.states.at(-1).trainCount, 2);
    assert.deepEqual(built.states, source.states);
    assert.ok(built.picture === source.picture, 'The two pages look different.');
  },
);

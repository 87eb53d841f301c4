import { extentOf } from '../core/dataset.ts';
import type { Job, Learner, Memory } from '../core/learner.ts';
import { LEARNERS } from '../core/learners/index.ts';
import { seeded, shuffle } from '../core/random.ts';
import { breathe, inSlices, type Watch } from '../core/slices.ts';
import type { Sheet } from '../data/file/index.ts';
import { prepare, type Prepared } from '../data/prepare.ts';
import { generate, PRESETS } from '../data/presets.ts';
import { randomStart } from '../data/start.ts';
import type { Table } from '../data/table.ts';
import { settingsText } from '../text/en/settings.ts';
import { problem } from '../text/problem.ts';
import { COLUMNS, parseRequest, student, withDefaults, type Request } from './request.ts';
import { picked, type Settings } from './settings.ts';
import { Timeline } from './timeline.ts';

/** A request that has taken effect. */
export interface Setup {
  request: Request;
  settings: Settings;
  timeline: Timeline;
  readonly sheet?: Sheet;
}

/** A file that has been read, whether or not its columns made a table. */
export interface Opened {
  readonly request: Request;
  readonly sheet: Sheet;
}

export interface Loading extends Watch {
  /** Its table is kept, with the reader's edits, unless the request describes another. */
  previous?: Setup;
  /** Files that need not be read again. */
  opened: (Opened | undefined)[];
  onOpened(opened: Opened): void;
  /** Another trainer's run, whose data and start this one shares. */
  leader?: Timeline;
}

const sourceOf = (request: Request) => request.file ?? request.src;

/** All that decides the table's rows. */
function recipe(settings: Settings): string {
  const { preset, points, dimensions, count, gap, seed } = settings;
  if (!preset) return JSON.stringify([points, picked(settings, COLUMNS)]);
  return JSON.stringify(PRESETS[preset].gate ? preset : [preset, dimensions, count, gap, seed]);
}

async function tableFor(request: Request, settings: Settings, loading: Loading): Promise<{ table: Table; sheet?: Sheet }> {
  const { preset, points, src, count = 0, gap = 0 } = settings;
  if (preset) return { table: await inSlices(generate(preset, { ...settings, count, gap }), loading) };
  if (points) return { table: await inSlices((await import('../data/points.ts')).readPoints(points, settings), loading) };

  const reader = await import('../data/file/index.ts');
  const { file } = request;
  const known = loading.opened.find((other) => other && sourceOf(other.request) === sourceOf(request));
  // Its menus stay, should the file not read under another header.
  if (known) loading.onOpened(known);
  const options = { ...loading, header: settings.header };
  const sheet =
    known && known.request.header === request.header
      ? known.sheet
      : await (file ? reader.readSheet(file, file.name, options) : reader.fetchSheet(src!, options));
  loading.signal?.throwIfAborted();
  loading.onOpened({ request, sheet });
  return { table: await reader.selectTable(sheet, settings, loading), sheet };
}

function orderFor({ trainRows, held }: Prepared, { order, seed }: Settings): Uint32Array {
  if (typeof order === 'string') return order === 'shuffled' ? shuffle(trainRows.slice(), seeded(seed, 'order')) : trainRows;
  for (const row of order) {
    if (row > held.length) throw problem(settingsText, (t) => t.orderRow(row, held.length));
    if (held[row - 1]) throw problem(settingsText, (t) => t.orderHeld(row));
  }
  return Uint32Array.from(order, (row) => row - 1);
}

/** The weights, then the bias. */
function startingWeights(job: Job, { start, seed, preset, biasMode }: Settings): ArrayLike<number> {
  const { dimensions } = job.data;
  if (start === 'random') return randomStart(job, seed, preset !== undefined);
  if (start === 'zeros') return new Float64Array(dimensions + 1);
  const isNamed = 'weights' in start;
  const values = isNamed ? [...start.weights, start.bias] : biasMode === 'none' ? [...start, 0] : start;
  const fits = values.length === dimensions + 1;
  if (biasMode === 'none' && (!fits || values[dimensions])) throw problem(settingsText, (t) => t.startWithoutBias(dimensions));
  if (fits) return values;
  throw problem(settingsText, (t) =>
    isNamed ? t.startWeights(start.weights.length, dimensions) : t.startLength(start.length, dimensions),
  );
}

function startingMemory(learner: Learner, job: Job, settings: Settings, leader?: Timeline): Memory {
  const { start, seed, algorithm } = settings;
  if (learner.kind !== 'linear') {
    if (typeof start !== 'string' && !leader) throw problem(settingsText, (t) => t.startNotLinear(algorithm));
    // A linear leader's zeros are no start for a network, which would learn nothing.
    const isZeros = start === 'zeros' && leader?.beginning.learner.kind !== 'linear';
    return learner.start(job, new Float64Array(job.data.dimensions + 1), isZeros ? undefined : seeded(seed, 'start'));
  }
  const led = leader?.beginning;
  const { dimensions } = job.data;
  const fits =
    led?.learner.kind === 'linear' && led.job.options.biasMode === settings.biasMode && led.job.data.dimensions === dimensions;
  return learner.start(job, fits ? led.memory.subarray(0, dimensions + 1) : startingWeights(job, settings));
}

/** Makes a new run, touching nothing that exists. Rejects with a Problem that names what is wrong. */
export async function load(request: Request, loading: Loading): Promise<Setup> {
  const { previous, leader } = loading;
  // Taken at once, because edits that the leader makes from here on are sent to this run too.
  const led = leader?.now;
  const named = parseRequest(request);
  const learner = await LEARNERS[named.algorithm ?? 'perceptron']();
  if (named.seed === 'student') student.seed ??= await student.find?.();
  const settings = withDefaults(named, learner);

  const isSameTable =
    previous && sourceOf(previous.request) === sourceOf(request) && recipe(previous.settings) === recipe(settings);
  const { table, sheet } = led
    ? { table: led.data.table }
    : isSameTable
      ? { table: previous.timeline.now.data.table, sheet: previous.sheet }
      : await tableFor(request, settings, loading);
  const { maxPoints = Infinity } = learner;
  if (table.count > maxPoints) throw problem(settingsText, (t) => t.tooManyPoints(settings.algorithm, maxPoints));
  request.model?.check(table);
  const split = request.model?.split?.(table, led?.data.held);
  if (split && !led) settings.holdout = split.holdout;

  const isLed = led?.data.lift === settings.lift && !request.model;
  const data = isLed
    ? led.data
    : await inSlices(prepare(table, settings, request.model?.scaling, split?.held ?? led?.data.held), loading);
  // Shuffling and finding the extent each take a frame or two at this size.
  const isLarge = table.count > 100_000;
  if (isLarge) await breathe();
  const job: Job = { data: data.points, order: isLed ? led.job.order : orderFor(data, settings), options: settings };
  if (isLarge) await breathe();
  // Remembered, which spares the first frame.
  extentOf(job.data);
  const memory = request.model?.memory?.(learner, job) ?? startingMemory(learner, job, settings, leader);
  const mistakeSeed = settings.order === 'random-mistake' ? settings.seed : undefined;
  const undo = (led ?? (isSameTable ? previous.timeline.now : undefined))?.undo;
  const setup = { request, settings, sheet, timeline: new Timeline({ learner, data, job, memory, mistakeSeed, undo }) };
  return request.model?.resume?.(setup, loading) ?? setup;
}

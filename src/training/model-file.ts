import { pointAt } from '../core/dataset.ts';
import { DEFAULT_OPTIONS } from '../core/defaults.ts';
import { writtenClass, type Dialect } from '../core/dialect.ts';
import type { Job, Learner, Memory } from '../core/learner.ts';
import { fold } from '../data/file/cells.ts';
import { labelKey } from '../data/file/classes.ts';
import { LIMITS, type Table } from '../data/table.ts';
import { modelText } from '../text/en/model.ts';
import { problem } from '../text/problem.ts';
import type { Command } from './commands.ts';
import { splitFor, splitOf, type SavedSplit } from './model-split.ts';
import type { Run } from './run.ts';
import { picked, SETTINGS, type SettingName, type Settings, type Written } from './settings.ts';

const FORMAT = 'perceptron-kit-model';
const VERSION = 1;
const DIALECT = ['convention', 'tie', 'update', 'biasMode'] as const;

type Fields = Record<string, unknown>;
type LoadModel = Extract<Command, { type: 'load-model' }>;

/** Unnamed features and classes are written as exported CSV writes them, so a model fits its exported data. */
const featuresOf = ({ names, dimensions }: Table) => Array.from({ length: dimensions }, (_, j) => names?.[j] ?? `x${j + 1}`);
const classesOf = ({ classNames }: Table, convention: Dialect['convention']) => ({
  positive: classNames?.positive ?? '1',
  negative: classNames ? (classNames.negative ?? null) : String(writtenClass(-1, convention)),
});
const hyperparametersOf = (learner: Learner, { options }: Job) => [
  ...new Set(['learningRate' as const, ...learner.hyperparameters(options)]),
];

function parametersOf({ learner, memory, job }: Run): Fields {
  const { data } = job;
  if (learner.layers) {
    const layers = learner.layers(memory, job).map(({ inputs, weights, biases }) => ({
      weights: Array.from(biases, (_, unit) => [...weights.subarray(unit * inputs, (unit + 1) * inputs)]),
      biases: [...biases],
    }));
    return { layers };
  }
  if (!learner.pointWeights) return { weights: [...memory.subarray(0, data.dimensions)], bias: memory[data.dimensions] };
  const alphas = [...learner.pointWeights(memory, job)];
  const points = alphas.flatMap((alpha, row) => (alpha ? { x: [...pointAt(data, row)], y: data.labels[row], alpha } : []));
  return { points, bias: memory[data.count] };
}

/** The model as JSON, with all that is needed to predict elsewhere. docs/files.md describes it. */
export function writeModel(run: Run, { algorithm, holdout }: Settings): string {
  const { learner, job, data } = run;
  const { options } = job;
  const model = {
    format: FORMAT,
    version: VERSION,
    algorithm,
    dialect: picked(options, DIALECT),
    hyperparameters: picked(options, hyperparametersOf(learner, job)),
    features: featuresOf(data.table),
    classes: classesOf(data.table, options.convention),
    scaling: data.scaling ?? null,
    lift: data.lift,
    ...parametersOf(run),
    holdout: splitOf(data, holdout),
  };
  // A list of numbers takes one line. No string holds a raw line end, so none is touched.
  return `${JSON.stringify(model, null, 2).replace(/\[\n[-+\d.e,\s]+\]/g, (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`)}\n`;
}

function need(holds: unknown, field: string): asserts holds {
  if (!holds) throw problem(modelText, (t) => t.badField(field));
}

function record(value: unknown, field: string): Fields {
  need(value && typeof value === 'object' && !Array.isArray(value), field);
  return value as Fields;
}

function list(value: unknown, field: string, length?: number): unknown[] {
  need(Array.isArray(value) && value.length === (length ?? value.length), field);
  return value;
}

function number(value: unknown, field: string): number {
  // A run stops as diverged beyond this size; only a lifted point can be larger.
  need(typeof value === 'number' && Math.abs(value) <= (field === 'x' ? Number.MAX_VALUE : 1e50), field);
  return value;
}

const numbers = (value: unknown, field: string, length: number) => list(value, field, length).map((item) => number(item, field));

function setting<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  const words = [value].flat();
  need(
    words.every((word) => typeof word === 'string' || typeof word === 'number'),
    name,
  );
  const parsed = SETTINGS[name].parse(words.join(' '));
  need(parsed !== undefined, name);
  return parsed as Settings[Name];
}

/** The kernel keeps a coefficient for each row, so each saved point must be found among the rows. */
function placePoints(points: unknown, memory: Memory, { data }: Job): void {
  const rows = new Map(Array.from(data.labels, (y, row) => [[y, ...pointAt(data, row)].join(), row] as const).reverse());
  list(points, 'points').forEach((item, at) => {
    const { x, y, alpha } = record(item, 'points');
    need(y === 1 || y === -1, 'y');
    need(number(alpha, 'alpha') >= 0, 'alpha');
    const row = rows.get([y, ...numbers(x, 'x', data.dimensions)].join());
    if (row === undefined) throw problem(modelText, (t) => t.missingPoint(at + 1));
    memory[row] += alpha as number;
  });
}

function memoryFrom(saved: Fields, learner: Learner, job: Job): Memory {
  const given = Object.keys(saved.hyperparameters as Fields);
  const wanted: string[] = hyperparametersOf(learner, job);
  for (const name of [...wanted, ...given]) need(wanted.includes(name) && given.includes(name), name);
  if (learner.layers) {
    const memory = learner.start(job, []);
    const layers = learner.layers(memory, job);
    list(saved.layers, 'layers', layers.length).forEach((item, at) => {
      const { inputs, units, weights, biases } = layers[at];
      const layer = record(item, 'layers');
      weights.set(list(layer.weights, 'weights', units).flatMap((unit) => numbers(unit, 'weights', inputs)));
      biases.set(numbers(layer.biases, 'biases', units));
    });
    return memory;
  }
  const bias = number(saved.bias, 'bias');
  need(job.options.biasMode !== 'none' || bias === 0, 'bias');
  if (!learner.pointWeights) return learner.start(job, [...numbers(saved.weights, 'weights', job.data.dimensions), bias]);
  const memory = learner.start(job, []);
  placePoints(saved.points, memory, job);
  memory[job.data.count] = bias;
  return memory;
}

function readSplit(value: unknown): SavedSplit {
  const { share, checksum, rows } = record(value, 'holdout');
  need(list(rows, 'rows').every(Number.isInteger), 'rows');
  return { share: setting('holdout', share), checksum: number(checksum, 'checksum'), rows: rows as number[] };
}

/** 0 and −1 are two ways to write the class opposite 1. */
function classKeys({ positive, negative }: ReturnType<typeof classesOf>): string {
  const [high, low] = [positive, negative].map((label) => label && labelKey(label, { '.': '.' }));
  return JSON.stringify([high, high === 1 && low === 0 ? -1 : low]);
}

/** The command that loads a saved model. Throws a Problem that names what is wrong; so may the load, if it does not fit the data. */
export function readModel(json: string): LoadModel {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw problem(modelText, (t) => t.broken);
  }
  const saved = record(parsed, 'format');
  need(saved.format === FORMAT, 'format');
  const version = number(saved.version, 'version');
  if (version > VERSION) throw problem(modelText, (t) => t.newer(version, VERSION));
  need(version === VERSION, 'version');

  const features = list(saved.features, 'features');
  need(features.length && features.every((name) => typeof name === 'string'), 'features');
  const { positive, negative } = record(saved.classes, 'classes');
  need(typeof positive === 'string' && (typeof negative === 'string' || negative === null), 'classes');
  const scaled = saved.scaling === null ? undefined : record(saved.scaling, 'scaling');
  const scaling = scaled && {
    mean: numbers(scaled.mean, 'mean', features.length),
    deviation: numbers(scaled.deviation, 'deviation', features.length),
  };
  need(!scaling?.deviation.some((deviation) => deviation <= 0), 'deviation');

  const split = saved.holdout ? readSplit(saved.holdout) : null;

  const dialect = record(saved.dialect, 'dialect');
  const hyperparameters = Object.entries(record(saved.hyperparameters, 'hyperparameters'));
  for (const [name] of hyperparameters) need(Object.hasOwn(DEFAULT_OPTIONS, name), name);
  const named = [
    ...hyperparameters,
    ...DIALECT.map((name) => [name, dialect[name]]),
    ['algorithm', saved.algorithm],
    ['lift', saved.lift],
  ];
  const settings: Written = Object.fromEntries(
    (named as [SettingName, unknown][]).map(([name, value]) => [name, setting(name, value)]),
  );

  function check(table: Table): void {
    const names = featuresOf(table);
    const savedNames = features as string[];
    if (names.length !== savedNames.length) throw problem(modelText, (t) => t.featureCount(savedNames.length, names.length));
    const at = names.findIndex((name, j) => fold(name) !== fold(savedNames[j]));
    if (at >= 0) throw problem(modelText, (t) => t.otherFeature(at + 1, savedNames[at], names[at]));
    const theirs = { positive: positive as string, negative: negative as string | null };
    const ours = classesOf(table, settings.convention as Dialect['convention']);
    if (classKeys(theirs) !== classKeys(ours)) throw problem(modelText, (t) => t.otherClasses(theirs, ours));
  }

  return {
    type: 'load-model',
    model: {
      scaling,
      check,
      split: (table, held) => splitFor(table, split, held),
      memory: (learner, job) => memoryFrom(saved, learner, job),
    },
    settings: { ...settings, scale: scaling ? 'standard' : 'none' },
  };
}

/** The file's text if it is a saved model. A JSON table is an array, so only an object is read further. */
export async function modelTextIn(file: Blob): Promise<string | undefined> {
  if (file.size > LIMITS.bytes || !(await file.slice(0, 256).text()).trimStart().startsWith('{')) return undefined;
  const text = await file.text();
  return text.includes(`"${FORMAT}"`) ? text : undefined;
}

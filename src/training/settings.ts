import type { Options } from '../core/learner.ts';
import { LEARNERS, type Algorithm } from '../core/learners/index.ts';
import type { Lift } from '../data/prepare.ts';
import { PRESETS, type PresetName } from '../data/presets.ts';
import { LIMITS, type Selection } from '../data/table.ts';
import { settingsText } from '../text/en/settings.ts';
import { excerpt, Problem } from '../text/problem.ts';
import {
  batch,
  flag,
  layers,
  number,
  oneOf,
  order,
  positive,
  start,
  text,
  type Format,
  type Order,
  type Start,
} from './formats.ts';

export interface Settings extends Options, Selection {
  /** Generated data: `blobs` (the default), `grid`, `slabs`, `overlap`, `xor`, `shells`, `moons`, `spiral`, `gate-and`, `gate-or`, `gate-nand`, `gate-nor` or `gate-xor`. */
  preset?: PresetName;
  /** Inline data, class last: `"0 0 0; 0 1 0; 1 0 0; 1 1 1"`. */
  points?: string;
  /** The URL of a CSV, TSV or JSON table. */
  src?: string;
  /** `3` or `2` features for a preset. Gates, moons and spiral always have 2. */
  dimensions: 2 | 3;
  /** How many points a preset generates, from 8 to 1,000,000. */
  count?: number;
  /** The width of the empty band between a separable preset's classes, from 0.02 to 2. */
  gap?: number;
  /** Any text or number. It fixes the data, the start and the order. `student` gives each student a seed of their own. */
  seed: string;
  /** `none` or `standard` (mean 0 and deviation 1 over the training points). Files default to `standard`. */
  scale: 'none' | 'standard';
  /** The share of points kept for testing, from 0 to 0.5. */
  holdout: number;
  /** What to append after scaling: `none`, the `product` of all features, their `squares`, or the squared `radius`. */
  lift: Lift;
  /** The learner: `perceptron` (the default), `averaged`, `pocket`, `passive-aggressive`, `adaline`, `logistic`, `svm`, `kernel` or `network`. */
  algorithm: Algorithm;
  /** `random`, `zeros`, the weights then the bias (`"1 -1 0"`), or named (`"b=-1 w=0,0"`). */
  start: Start;
  /** `given`, `shuffled` (once), `random-mistake`, or the 1-based rows to cycle through (`"2 3 1"`). */
  order: Order;
  /** Examples per second while playing. The default suits the number of points. */
  speed?: number;
  /** Starts playing when a view first becomes visible. */
  autoplay: boolean;
  /** How parameters are written: `bias`, `w0`, `theta` or `threshold`. */
  notation: 'bias' | 'w0' | 'theta' | 'threshold';
}

export type SettingName = keyof Settings;

/**
 * What changing a setting does. A `source` replaces the others; it and `data` restart the run, as does `run`.
 * An `edit` continues the run and can be rewound. A `view` leaves it alone.
 */
export type Effect = 'source' | 'data' | 'run' | 'edit' | 'view';

type Definitions = { [Name in SettingName]-?: Format<NonNullable<Settings[Name]>> & { effect: Effect } };

const keys = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

/** The one table behind attributes, messages, controls and actions. */
export const SETTINGS: Definitions = {
  preset: { effect: 'source', ...oneOf(...keys(PRESETS)) },
  points: { effect: 'source', ...text },
  src: { effect: 'source', ...text },
  dimensions: { effect: 'data', ...oneOf(3, 2) },
  count: { effect: 'data', ...number(8, LIMITS.rows, 'whole') },
  gap: { effect: 'data', ...number(0.02, 2) },
  seed: { effect: 'data', ...text },
  header: { effect: 'data', ...text },
  features: { effect: 'data', ...text },
  labelColumn: { effect: 'data', ...text },
  positive: { effect: 'data', ...text },
  negative: { effect: 'data', ...text },
  scale: { effect: 'data', ...oneOf('none', 'standard') },
  holdout: { effect: 'data', ...number(0, 0.5) },
  lift: { effect: 'data', ...oneOf('none', 'product', 'squares', 'radius') },

  algorithm: { effect: 'run', ...oneOf(...keys(LEARNERS)) },
  learningRate: { effect: 'edit', ...positive },
  l2: { effect: 'edit', ...number(0, 1000) },
  batch: { effect: 'edit', ...batch },
  slack: { effect: 'edit', ...oneOf('linear', 'none', 'squared') },
  aggressiveness: { effect: 'edit', ...positive },
  kernel: { effect: 'run', ...oneOf('rbf', 'polynomial') },
  degree: { effect: 'run', ...number(1, 10, 'whole') },
  kernelGamma: { effect: 'edit', ...positive },
  hiddenLayers: { effect: 'run', ...layers },
  activation: { effect: 'run', ...oneOf('tanh', 'relu', 'sigmoid') },
  start: { effect: 'run', ...start },
  order: { effect: 'run', ...order },
  speed: { effect: 'view', ...positive },
  autoplay: { effect: 'view', ...flag },

  convention: { effect: 'run', ...oneOf('sign', 'step') },
  tie: { effect: 'run', ...oneOf('mistake', 'positive', 'negative') },
  update: { effect: 'run', ...oneOf('label', 'error') },
  biasMode: { effect: 'run', ...oneOf('learned', 'none', 'fixed') },
  notation: { effect: 'view', ...oneOf('bias', 'w0', 'theta', 'threshold') },
};

export const SETTING_NAMES = keys(SETTINGS);

export const namesWith = (...effects: Effect[]): SettingName[] =>
  SETTING_NAMES.filter((name) => effects.includes(SETTINGS[name].effect));

/** Just these of some settings. One that is absent is there as undefined, so that it clears what it is spread over. */
export const picked = <Values, Name extends keyof Values>(values: Values, names: readonly Name[]): Pick<Values, Name> =>
  Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, Name>;

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Settings as they are written: each is its value or that value's text. Absent, null and undefined mean the default. */
export type Written = { [Name in SettingName]?: Settings[Name] | string | number | null };

/** A written value as an attribute would spell it. */
export function spelled(value: NonNullable<Written[SettingName]>): string {
  if (typeof value !== 'object') return String(value);
  if ('weights' in value) return `w=${value.weights.join()} b=${value.bias ?? 0}`;
  // A script may also give `src` a URL, and `points` an array of rows.
  if (!(Symbol.iterator in value)) return String(value);
  return Array.from(value, spelled).join(typeof value[0] === 'object' ? '; ' : ' ');
}

export function parseSetting<Name extends SettingName>(name: Name, written: NonNullable<Written[Name]>): Settings[Name] {
  const { parse, accepts } = SETTINGS[name];
  const spelling = spelled(written);
  const value = parse(spelling.trim());
  if (value !== undefined) return value as Settings[Name];
  throw new Problem((lang) => settingsText(lang).invalid(attributeOf(name), excerpt(spelling), accepts(settingsText(lang))));
}

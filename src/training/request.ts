import { DEFAULT_OPTIONS } from '../core/defaults.ts';
import { CONVENTIONS } from '../core/dialect.ts';
import type { Job, Learner, Memory } from '../core/learner.ts';
import type { Watch } from '../core/slices.ts';
import type { Scaling } from '../data/prepare.ts';
import { PRESETS } from '../data/presets.ts';
import type { Table } from '../data/table.ts';
import { settingsText } from '../text/en/settings.ts';
import { problem } from '../text/problem.ts';
import type { Setup } from './load.ts';
import { namesWith, parseSetting, picked, SETTING_NAMES, SETTINGS, type Settings, type Written } from './settings.ts';

/** A saved model that a run starts from. */
export interface SavedModel {
  readonly scaling?: Scaling;
  /** Throws a Problem if the model was made for other features. */
  check(table: Table): void;
  /** The points that it may be tested on. Throws a Problem if those that a race has `held` are not among them. */
  split?(table: Table, held?: Uint8Array): { holdout: number; held: Uint8Array };
  memory?(learner: Learner, job: Job): Memory;
  /** Takes the new run on to where a saved one had got. */
  resume?(setup: Setup, watch: Watch): Promise<Setup>;
}

/** All that has been asked of a trainer, by its author and since by the reader. */
export interface Request extends Written {
  /** A reader's own table: a source like `src`, which no attribute can hold. */
  file?: File;
  model?: SavedModel;
}

type Key = keyof Request;

const SOURCES: Key[] = [...namesWith('source'), 'file'];
/** How a file is read. */
export const COLUMNS = ['header', 'features', 'labelColumn', 'positive', 'negative'] as const;
/** These describe one source and would be wrong for another. */
const PER_SOURCE: Key[] = [...COLUMNS, 'count', 'gap', 'scale'];

const sourcesIn = (request: Request) => SOURCES.filter((key) => request[key] != null);
const unset = (keys: Key[]) => picked<Request, Key>({}, keys);
const hasSourceOf = (markup: Request, patch: Request) =>
  sourcesIn(patch).every((key) => patch[key] === (sourcesIn(markup).length ? markup : { preset: 'blobs' })[key]);

export const choosesColumns = (patch: Request): boolean => !sourcesIn(patch).length && COLUMNS.some((key) => key in patch);

/** Setting one source replaces the others, and a saved model lasts only until the run is set up anew. */
export function patched(request: Request, patch: Request): Request {
  const restarts = namesWith('source', 'data', 'run').some((name) => name in patch) || patch.file;
  return { ...request, ...(restarts && { model: undefined }), ...(sourcesIn(patch).length > 0 && unset(SOURCES)), ...patch };
}

/** The author changed `patch`, leaving `markup`. A new source also clears what the reader chose for the old one. */
export function withAuthorChange(request: Request, patch: Request, markup: Request): Request {
  const restored = SOURCES.some((key) => key in patch) && picked(markup, [...SOURCES, ...PER_SOURCE, 'learningRate']);
  return patched(request, { ...restored, ...patch });
}

/** The reader chose `patch`. Settings that belonged to the previous choice make way, so that it cannot fail on them. */
export function withReaderChange(request: Request, patch: Request, markup: Request): Request {
  const listed = (['start', 'order'] as const).filter((name) => /\d/.test(JSON.stringify(request[name] ?? '')));
  const reset: Request = {};
  if (sourcesIn(patch).length) {
    Object.assign(reset, picked(hasSourceOf(markup, patch) ? markup : {}, [...PER_SOURCE, ...listed]));
    if (patch.file) reset.lift = undefined;
  } else if (['dimensions', 'lift', 'biasMode', 'holdout', ...COLUMNS].some((key) => key in patch)) {
    Object.assign(reset, unset(listed));
  }
  if ('labelColumn' in patch) Object.assign(reset, unset(['positive', 'negative']));
  if ('convention' in patch) Object.assign(reset, unset(['tie', 'update']));
  if (sourcesIn(patch).length || 'algorithm' in patch) {
    const algorithm = patch.algorithm ?? request.algorithm ?? 'perceptron';
    reset.learningRate = algorithm === (markup.algorithm ?? 'perceptron') ? markup.learningRate : undefined;
  }
  // A network learns nothing from zeros, and neither it nor the kernel takes a list. The author's start comes back after them.
  if (patch.algorithm === 'network' || (patch.algorithm === 'kernel' && listed.includes('start'))) reset.start = undefined;
  else if (patch.algorithm && patch.algorithm !== 'kernel') {
    const isSameShape = [...SOURCES, ...namesWith('data'), 'biasMode' as const].every(
      (key) => ({ ...request, ...patch })[key] === markup[key],
    );
    if (isSameShape) reset.start = request.start ?? markup.start;
  }
  return patched(request, { ...reset, ...patch });
}

/** The markup, then `scene`; nothing that the reader did. */
export function withScene(markup: Request, scene: Request): Request {
  return patched(markup, { ...(!hasSourceOf(markup, scene) && unset(namesWith('data'))), ...scene });
}

/** The settings that a request names. Throws a Problem at the first bad one. */
export function parseRequest(request: Request): Partial<Settings> {
  const sources = sourcesIn(request);
  if (sources.length > 1) throw problem(settingsText, (t) => t.twoSources(sources[0], sources[1]));
  const named = SETTING_NAMES.flatMap((name) => (request[name] == null ? [] : [[name, parseSetting(name, request[name])]]));
  return { ...(!sources.length && { preset: SETTINGS.preset.choices![0] }), ...(Object.fromEntries(named) as Partial<Settings>) };
}

/** What `seed="student"` stands for. Only a page can `find` that, and it does so once. */
export const student: { seed?: string; find?: () => Promise<string> } = {};

/** Fills in the defaults, which follow the source and the learner. */
export function withDefaults(named: Partial<Settings>, learner: Learner): Settings {
  const preset = named.preset && PRESETS[named.preset];
  const isHomework = named.points !== undefined;
  const isFile = !preset && !isHomework;
  const settings: Settings = {
    ...DEFAULT_OPTIONS,
    ...CONVENTIONS[named.convention ?? (preset?.gate ? 'step' : 'sign')],
    ...(preset && { learningRate: preset.learningRate, count: preset.count, gap: preset.gap }),
    dimensions: 3,
    seed: '1',
    scale: isFile ? 'standard' : 'none',
    holdout: 0,
    lift: 'none',
    algorithm: 'perceptron',
    start: 'random',
    order: isFile ? 'shuffled' : 'given',
    autoplay: false,
    notation: 'bias',
    ...learner.defaults,
    // From zeros, a network's units would all learn the same thing, and at η = 1 squared loss runs away.
    ...(isHomework &&
      learner.kind !== 'network' && { start: 'zeros', ...(learner.loss.name !== 'squared' && { learningRate: 1 }) }),
    ...named,
  };
  if (settings.seed === 'student') settings.seed = student.seed ?? settings.seed;
  if (settings.tie === 'mistake' && settings.update === 'error') throw problem(settingsText, (t) => t.errorNeedsPrediction);
  return settings;
}

import type { Learner } from '../../core/learner.ts';
import { inSlices, type Work } from '../../core/slices.ts';
import { inverseOf, withEdit, type PointEdit } from '../../data/edit.ts';
import type { Selection, Table } from '../../data/table.ts';
import type { Deed } from '../../training/edits.ts';
import { defaultSpeed } from '../../training/pace.ts';
import { COLUMNS, withDefaults } from '../../training/request.ts';
import type { Beginning } from '../../training/run.ts';
import { namesWith, picked, SETTING_NAMES, spelled, type Settings } from '../../training/settings.ts';
import type { Snapshot } from '../../training/snapshot.ts';
import { Timeline } from '../../training/timeline.ts';
import { needShortRun, outsetOf, setUpAgain, type SavedRun } from './saved-run.ts';
import { needFewPoints, type Widget } from './widget.ts';

/** The fewest settings that come to the same as `settings`, spelled as in attributes. */
export function fewestSettings(settings: Settings, learner: Learner): Widget['settings'] {
  const spelling = (values: Partial<Settings>) => SETTING_NAMES.map((name) => spelled(values[name] ?? '')).join('\0');
  const wanted = spelling(settings);
  let names = SETTING_NAMES.filter((name) => settings[name] !== undefined);
  // Backwards, so that a tie rule goes before the convention that implies it.
  for (const name of names.toReversed()) {
    const others = names.filter((other) => other !== name);
    try {
      if (spelling(withDefaults(picked(settings, others), learner)) === wanted) names = others;
    } catch {
      // The others would contradict each other without it.
    }
  }
  return Object.fromEntries(names.map((name) => [name, spelled(settings[name]!)]));
}

/** A trainer's settings, without what a widget cannot take along: its file's address, and the columns chosen from it. */
export function portable({ settings, run }: NonNullable<Snapshot['current']>): Settings {
  const { preset, points, speed } = settings;
  const columns = !preset && !points && picked<Selection, keyof Selection>({}, COLUMNS);
  return { ...settings, ...columns, src: undefined, speed: speed === defaultSpeed(run.job.order.length) ? undefined : speed };
}

export const csvOf = async (table: Table, { convention }: Settings): Promise<string> =>
  (await (await import('../../data/file/index.ts')).tableToCsv(table, {}, convention)).text();

/** The source's own table, and the edits that made the beginning's of it. */
function* unedited({ data, undo }: Beginning): Work<[Table, PointEdit[]]> {
  const edits: PointEdit[] = [];
  for (; undo; undo = undo.earlier) {
    edits.unshift(inverseOf(undo.edit, data));
    data = withEdit(data, undo.edit);
    yield 0;
  }
  return [data.table, edits];
}

/** The widget that opens at this very moment of the run. Rejects with a Problem if it is beyond a link's limits. */
export async function capture({ current, state }: Snapshot): Promise<Widget> {
  const { run } = current!;
  const { beginning, made, examples } = run;
  needFewPoints(Math.max(beginning.data.table.count, run.data.table.count));
  const [source, before] = await inSlices(unedited(beginning));
  const settings = {
    ...portable(current!),
    ...picked(beginning.job.options as Partial<Settings>, namesWith('edit')),
    autoplay: false,
  };
  // A listed order may name a row that the source lacks, and a listed start need not fit a model that was loaded since.
  if (before.length && typeof settings.order !== 'string') settings.order = 'given';
  const afresh = () =>
    setUpAgain(
      { request: { ...fewestSettings(settings, run.learner), src: isFile ? '.' : null }, settings },
      new Timeline(beginning),
    );
  const isFile = !settings.preset && !settings.points;
  const fresh = await afresh().catch(() => ((settings.start = 'zeros'), afresh()));

  const usual = outsetOf(fresh.timeline.beginning);
  const unusual = Object.entries(outsetOf(beginning)).filter(
    ([name, values]) => String(values) !== String(usual[name as keyof typeof usual]),
  );
  const plain = (deed: Deed): Deed => (deed[0] === 'point' && deed[2] ? [deed[0], deed[1], [...deed[2]]] : deed);
  const saved: SavedRun = {
    ...Object.fromEntries(unusual),
    ...(source.leftOut?.length && { leftOut: [...source.leftOut] }),
    ...(before.length && { before }),
    ...(made.length && { edits: made.map(({ at, parts }) => [at, ...parts.flatMap(({ deeds }) => deeds.map(plain))]) }),
    ...(state.status === 'diverged' && { diverged: true }),
    examples,
  };
  needShortRun(saved, run);
  return {
    settings: fewestSettings(settings, run.learner),
    table: isFile ? await csvOf(source, settings) : undefined,
    run: saved,
  };
}

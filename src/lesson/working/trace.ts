import { pointNumber } from '../../data/table.ts';
import { mathText } from '../../text/en/math.ts';
import { signText, type Notation } from '../../training/notation.ts';
import type { Step } from '../../training/run.ts';
import type { RunView } from '../../training/snapshot.ts';
import { weightsOnPaper } from '../weights.ts';
import { barred } from './context.ts';
import { exampleOf, type Example } from './example.ts';

export const PAGE_ROWS = 12;

export interface Column {
  readonly heading: string;
  /** The feature that it belongs to, if any. */
  readonly feature?: number;
  readonly isInput?: boolean;
  /** It shows a parameter after the step. */
  readonly isAfter?: boolean;
  readonly cell: (example: Example) => number | string;
}

/** The columns of the table that homework asks for. */
export function columnsOf({ job, learner, data }: RunView, notation: Notation, lang: string): Column[] {
  const text = mathText(lang);
  const { dimensions } = job.data;
  const features = Array.from({ length: dimensions }, (_, j) => j);
  const parameters = (weightsOf: (example: Example) => number[], mark = (sign: Notation['bias']) => sign): Column[] =>
    (job.options.biasMode === 'none' ? features : [...features, undefined]).map((feature) => ({
      heading: signText(mark(feature === undefined ? notation.bias : notation.weight(feature))),
      feature,
      isAfter: true,
      cell: (example) => (feature === undefined ? notation.biasFactor : 1) * weightsOf(example)[feature ?? dimensions],
    }));
  const kept = new WeakMap<Step, number[]>();
  const keptAfter = ({ step }: Example) => kept.get(step) ?? kept.set(step, weightsOnPaper(step.after, step.job)).get(step)!;
  return [
    { heading: text.step, cell: ({ step }) => step.example },
    { heading: text.epoch, cell: ({ step }) => step.epoch },
    { heading: text.point, cell: ({ step }) => pointNumber(data.table, step.row) },
    ...features.map((j): Column => ({ heading: signText(notation.input(j)), feature: j, isInput: true, cell: ({ x }) => x[j] })),
    { heading: 'y', cell: ({ y }) => y },
    { heading: 'z', cell: ({ z }) => z },
    { heading: 'ŷ', cell: ({ prediction }) => prediction ?? text.tie },
    { heading: text.updated, cell: ({ step }) => (step.updated ? text.yes : text.no) },
    ...parameters(({ after }) => after),
    ...(learner.ghost ? parameters(keptAfter, barred) : []),
  ];
}

/** How many steps can be replayed one by one in a few milliseconds. */
export function stepsPerSlice({ memory, mistakeSeed, job }: RunView): number {
  const work = memory.length * (mistakeSeed === undefined ? 1 : job.data.count);
  return Math.max(1, Math.min(2000, Math.floor(2 ** 18 / work)));
}

/** The latest rows up to step `to`. The search for updates goes only so far back: it covered the steps after `from`. */
export function pageOf(run: RunView, to: number, updatesOnly: boolean): { from: number; examples: Example[] } {
  const first = Math.max(0, to - Math.max(PAGE_ROWS, updatesOnly ? stepsPerSlice(run) : 0));
  const found = run.steps(first, to).filter(({ updated }) => updated || !updatesOnly);
  const steps = found.slice(-PAGE_ROWS);
  return {
    from: found.length > PAGE_ROWS ? steps[0].example - 1 : first,
    examples: steps.map((step) => exampleOf(run.learner, step)),
  };
}

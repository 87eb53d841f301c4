import type { Prepared } from '../data/prepare.ts';
import { LIMITS } from '../data/table.ts';
import { dataText } from '../text/en/data.ts';
import { settingsText } from '../text/en/settings.ts';
import { problem } from '../text/problem.ts';
import type { EditCommand } from './commands.ts';
import { learnOutOfTurn, setWeights, type Edit } from './edits.ts';
import type { Run } from './run.ts';

export function check(holds: boolean, { type }: { type: string }): asserts holds {
  if (!holds) throw problem(settingsText, (t) => t.badCommand(type));
}

export function numbersIn(command: EditCommand, values: readonly number[], length: number): number[] {
  check(values?.length === length, command);
  const fits = (value: number) => typeof value === 'number' && Math.abs(value) <= LIMITS.magnitude;
  if (![...values].every(fits)) throw problem(dataText, (t) => t.badValue(LIMITS.magnitude));
  return [...values];
}

export function rowOf(command: EditCommand & { row: number }, { table }: Prepared): number {
  const { row } = command;
  check(Number.isInteger(row) && row >= 0 && row < table.count, command);
  return row;
}

export const editsPoints = (type: string): boolean => ['add-point', 'set-point', 'remove-point', 'undo'].includes(type);

/** Filled in by point-commands.ts, which a page that edits no points never loads. */
export const pointCommands: { editFor?: typeof editFor } = {};

/** Checks a command against the run, and returns the edit that carries it out, if there is anything to do. */
export function editFor(command: EditCommand, run: Run): Edit | undefined {
  const { data, job, learner, memory } = run;
  if (command.type === 'set-weights') {
    const size = job.data.dimensions;
    const { weights = [...memory.subarray(0, size)], bias = memory[size] } = command;
    check(learner.kind === 'linear' && (job.options.biasMode !== 'none' || bias === 0), command);
    return setWeights([...numbersIn(command, weights, size), ...numbersIn(command, [bias], 1)], command.gesture);
  }
  if (command.type === 'learn-point') {
    check(!data.held[rowOf(command, data)], command);
    return learnOutOfTurn(command.row);
  }
  check(editsPoints(command.type), command);
  return pointCommands.editFor!(command, run);
}

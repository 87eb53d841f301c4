import { LIMITS } from '../data/table.ts';
import type { settingsText } from '../text/en/settings.ts';
import { parseDecimal } from '../text/numbers.ts';

/** How one kind of value is written in an attribute. */
export interface Format<Value> {
  /** Undefined for text that is not such a value. */
  parse: (text: string) => Value | undefined;
  accepts: (text: ReturnType<typeof settingsText>) => string;
  choices?: readonly Value[];
  range?: readonly [min: number, max: number];
}

export type Start = 'random' | 'zeros' | readonly number[] | { readonly weights: readonly number[]; readonly bias: number };
export type Order = 'given' | 'shuffled' | 'random-mistake' | readonly number[];

export const text: Format<string> = { parse: (written) => written || undefined, accepts: (t) => t.someText };

export const oneOf = <const Value extends string | number>(...choices: Value[]): Format<Value> => ({
  parse: (written) => choices.find((choice) => String(choice) === written.toLowerCase()),
  accepts: (t) => t.oneOf(choices.join(', ')),
  choices,
});

export const number = (min: number, max: number, whole?: 'whole'): Format<number> => ({
  parse(written) {
    const value = parseDecimal(written);
    return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
  },
  accepts: (t) => (whole ? t.wholeNumber(min, max) : t.number(min, max)),
  range: [min, max],
});

export const positive: Format<number> = { parse: number(Number.MIN_VALUE, Infinity).parse, accepts: (t) => t.positive };

/** Present means on, as in HTML; but frameworks write `false` as text. */
export const flag: Format<boolean> = { parse: (written) => written.toLowerCase() !== 'false', accepts: (t) => t.someText };

/** Whether a property that holds a flag, as a boolean or as text, is on. */
export const isOn = (value?: boolean | string | null): boolean => flag.parse(String(value ?? false))!;

function listOf(item: Format<number>, written: string): number[] | undefined {
  // In "0,5 1,5" the commas could be decimal marks or separators.
  if (/\d,\d/.test(written) && /\d\s+[^\s,]/.test(written)) return undefined;
  const items = written.split(/[\s,]+/).map(item.parse);
  return items.every((value) => value !== undefined) ? items : undefined;
}

export const batch: Format<number | 'all'> = {
  parse: (written) => oneOf('all').parse(written) ?? number(1, Infinity, 'whole').parse(written),
  accepts: (t) => t.batch,
};

export const layers: Format<readonly number[]> = {
  parse(written) {
    const sizes = listOf(number(1, 16, 'whole'), written);
    return sizes && sizes.length <= 3 ? sizes : undefined;
  },
  accepts: (t) => t.layers,
};

const weight = number(-LIMITS.magnitude, LIMITS.magnitude);
const namedStart = oneOf('random', 'zeros');

export const start: Format<Start> = {
  ...namedStart,
  parse(written) {
    if (!written.includes('=')) return namedStart.parse(written) ?? listOf(weight, written);
    const [lead, ...parts] = written.toLowerCase().split(/[\s,;]*\b([wb])\s*=\s*/);
    const named = new Map(parts.flatMap((part, at) => (at % 2 ? [[parts[at - 1], part] as const] : [])));
    const weights = listOf(weight, named.get('w') ?? '');
    const bias = weight.parse(named.get('b') ?? '0');
    return !lead && named.size * 2 === parts.length && weights && bias !== undefined ? { weights, bias } : undefined;
  },
  accepts: (t) => t.start,
};

const namedOrder = oneOf('given', 'shuffled', 'random-mistake');

export const order: Format<Order> = {
  ...namedOrder,
  parse: (written) => namedOrder.parse(written) ?? listOf(number(1, Infinity, 'whole'), written),
  accepts: (t) => t.order,
};

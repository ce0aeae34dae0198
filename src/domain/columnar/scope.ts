import { sharedArray } from '../../numeric/arrays.ts';
import { dayNumber } from '../dates.ts';
import type { Rules } from '../samples/rules.ts';
import { type Dataset, findAttribute, valueKeyOf } from './dataset.ts';

/** What a method tests for, and in which samples. Without conditions, it is used on all. */
export interface Method {
  analytes: string[];
  attributes?: Record<string, string[]>;
  from?: string;
  to?: string;
}

/** Among a method's analytes: every analyte that the program has. */
export const EVERY_ANALYTE = '*';
export const NO_SCOPE = -1;

/** What the program's methods say that samples were tested for, whether or not a result is listed. */
export interface Scope {
  /** For each sample: its set, or NO_SCOPE. Samples with the same methods share one. */
  ofSample: Int32Array;
  /** For each set: the codes of its analytes in the dataset, rising. */
  analytes: number[][];
}

type Unscoped = Pick<Dataset, 'table' | 'attributes' | 'analytes'>;

/** The codes of the values that a method names for one attribute, with -1 for a value that no sample has. */
export function valueCodes(dataset: Unscoped, rules: Rules, name: string, values: string[]) {
  const attribute = findAttribute(dataset, rules.attributes.key(name));
  const codes = values.map((value) => attribute?.keys.indexOf(valueKeyOf(rules, attribute, value)) ?? -1);
  return { attribute, codes };
}

/** Returns a function that says whether a method was used on a sample. */
export function usesMethod(dataset: Unscoped, rules: Rules, { attributes = {}, from, to }: Method) {
  const { day } = dataset.table.samples;
  const [first, last] = [from ? dayNumber(from) : -Infinity, to ? dayNumber(to) : Infinity];
  const conditions = Object.entries(attributes).map(([name, values]) => {
    const { attribute, codes } = valueCodes(dataset, rules, name, values);
    const wanted = new Set(codes.filter((code) => code >= 0));
    return (row: number) => attribute !== undefined && wanted.has(attribute.codes[row]!);
  });
  return (row: number) => day[row]! >= first && day[row]! <= last && conditions.every((holds) => holds(row));
}

function analyteCodes({ analytes: { keys } }: Unscoped, { nameAnalyte }: Rules, { analytes }: Method): number[] {
  const named = new Set(analytes.map((name) => nameAnalyte(name).key));
  return [...keys.keys()].filter((code) => named.has(EVERY_ANALYTE) || named.has(keys[code]!));
}

export function scopeOf(dataset: Unscoped, rules: Rules): Scope {
  const ofSample = sharedArray(Int32Array, dataset.table.count).fill(NO_SCOPE);
  const sets: number[][] = [];
  for (const method of Object.values(rules.methods)) {
    const [isUsedOn, codes] = [usesMethod(dataset, rules, method), analyteCodes(dataset, rules, method)];
    const widened = new Map<number, number>();
    for (let row = 0; row < ofSample.length; row++) {
      if (!isUsedOn(row)) continue;
      const set = ofSample[row]!;
      if (!widened.has(set)) widened.set(set, sets.push([...new Set([...(sets[set] ?? []), ...codes])]) - 1);
      ofSample[row] = widened.get(set)!;
    }
  }
  return { ofSample, analytes: sets.map((codes) => codes.sort((a, b) => a - b)) };
}

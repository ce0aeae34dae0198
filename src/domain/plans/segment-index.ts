import { type Dataset, findAttribute, numberIn } from '../columnar/dataset.ts';
import type { SampleEntry } from '../records.ts';
import { tierLabel, tierOfNumber } from '../risk/numeric-tiers.ts';
import type { AttributeRules, AttributeValue } from '../samples/attributes.ts';
import { DERIVED_TYPES, deriveAttributes } from '../samples/derived.ts';

export type Values = Record<string, AttributeValue | null>;

/** An attribute that segments are made by, written or derived. With `cuts`, its numbers count by their tier. */
export interface SegmentAttribute {
  name: string;
  cuts?: number[];
}

function valueUnder({ cuts }: SegmentAttribute, value: AttributeValue | null): AttributeValue | null {
  const number = cuts && value !== null ? numberIn(value) : null;
  return number === null ? value : tierLabel(tierOfNumber(number, cuts!), cuts!);
}

/** Numbers the segments of the attributes in `by`, whatever the spelling of names and values. */
export class SegmentIndex {
  readonly segments: Values[] = [];
  readonly #indices = new Map<string, number>();
  readonly #derives: boolean;

  constructor(
    readonly by: SegmentAttribute[],
    readonly rules: AttributeRules,
  ) {
    this.#derives = by.some(({ name }) => Object.hasOwn(DERIVED_TYPES, name));
  }

  #identify(attributes: Values) {
    const { by, rules } = this;
    const cells = new Map(Object.entries(attributes).map(([name, value]) => [rules.key(name), value]));
    const values = by.map((one) => [one.name, valueUnder(one, cells.get(rules.key(one.name)) ?? null)] as const);
    const keys = values.map(([name, value]) => (value === null ? null : rules.valueKey(rules.key(name), value)));
    return { key: JSON.stringify(keys), values };
  }

  find(attributes: Values): number | undefined {
    return this.#indices.get(this.#identify(attributes).key);
  }

  add(attributes: Values): number {
    const { key, values } = this.#identify(attributes);
    if (!this.#indices.has(key)) this.#indices.set(key, this.segments.push(Object.fromEntries(values)) - 1);
    return this.#indices.get(key)!;
  }

  valuesOf(entry: SampleEntry): Values {
    return this.#derives ? { ...deriveAttributes(entry, this.rules), ...entry.attributes } : entry.attributes;
  }

  /** Returns a function that gives a row's segment, by `add` or by `find`. */
  rowReader(dataset: Dataset, how: 'add' | 'find'): (row: number) => number | undefined {
    const columns = this.by.flatMap(({ name }) => findAttribute(dataset, this.rules.key(name)) ?? []);
    const known = new Map<string, number | undefined>();
    return (row) => {
      const key = columns.map(({ codes }) => codes[row]).join();
      if (!known.has(key)) {
        const cells = columns.map(({ name, values, codes }) => [name, values[codes[row]!] ?? null]);
        known.set(key, this[how](Object.fromEntries(cells)));
      }
      return known.get(key);
    };
  }
}

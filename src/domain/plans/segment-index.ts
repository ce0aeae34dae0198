import { numberIn } from '../columnar/dataset.ts';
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

export interface PlanSegment {
  values: Values;
  /** Indices of its entries. */
  members: number[];
}

function valueUnder({ cuts }: SegmentAttribute, value: AttributeValue | null): AttributeValue | null {
  const number = cuts && value !== null ? numberIn(value) : null;
  return number === null ? value : tierLabel(tierOfNumber(number, cuts!), cuts!);
}

/** Groups entries by the attributes in `by`, whatever the spelling of names and values. */
export class SegmentIndex {
  readonly segments: PlanSegment[] = [];
  readonly #indices = new Map<string, number>();

  constructor(
    readonly by: SegmentAttribute[],
    readonly rules: AttributeRules,
    entries: SampleEntry[],
  ) {
    const derives = by.some(({ name }) => Object.hasOwn(DERIVED_TYPES, name));
    for (const [index, entry] of entries.entries()) {
      const attributes = derives ? { ...deriveAttributes(entry, rules), ...entry.attributes } : entry.attributes;
      this.segments[this.#add(attributes)]!.members.push(index);
    }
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

  #add(attributes: Values): number {
    const { key, values } = this.#identify(attributes);
    if (!this.#indices.has(key))
      this.#indices.set(key, this.segments.push({ values: Object.fromEntries(values), members: [] }) - 1);
    return this.#indices.get(key)!;
  }
}

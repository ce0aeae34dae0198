import type { SampleEntry } from '../records.ts';
import type { AttributeRules, AttributeValue } from '../samples/attributes.ts';

export type Values = Record<string, AttributeValue | null>;

export interface PlanSegment {
  values: Values;
  /** Indices of its entries. */
  members: number[];
}

/** Groups entries by the attributes named in `by`, whatever the spelling of names and values. */
export class Segmenting {
  readonly segments: PlanSegment[] = [];
  readonly #indices = new Map<string, number>();

  constructor(
    readonly by: string[],
    readonly rules: AttributeRules,
    entries: SampleEntry[],
  ) {
    for (const [index, { attributes }] of entries.entries()) this.segments[this.add(attributes)]!.members.push(index);
  }

  #identify(attributes: Values) {
    const { by, rules } = this;
    const cells = new Map(Object.entries(attributes).map(([name, value]) => [rules.key(name), value]));
    const values = by.map((name) => [name, cells.get(rules.key(name)) ?? null] as const);
    const keys = values.map(([name, value]) => (value === null ? null : rules.valueKey(rules.key(name), value)));
    return { key: JSON.stringify(keys), values };
  }

  find(attributes: Values): number | undefined {
    return this.#indices.get(this.#identify(attributes).key);
  }

  add(attributes: Values): number {
    const { key, values } = this.#identify(attributes);
    if (!this.#indices.has(key))
      this.#indices.set(key, this.segments.push({ values: Object.fromEntries(values), members: [] }) - 1);
    return this.#indices.get(key)!;
  }
}

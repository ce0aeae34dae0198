import { PairNumbers } from '../../../numeric/pair-numbers.ts';
import type { Attribute, Dataset } from '../../columnar/dataset.ts';
import { MISSING } from '../../columnar/sample-table.ts';
import type { Rules } from '../../samples/rules.ts';
import type { SegmentName } from '../candidate.ts';

/** The two root segments: all samples, and all results. The second has no chart, and is only the analytes' prior. */
export const WHOLE_PROGRAM = 0;
export const ALL_RESULTS = 1;

/** Nobody can act on a rise in a quarter of the year, or in all fresh food. */
const TOO_BROAD = ['sampling_quarter', 'production_quarter', 'food_state'];

/** An attribute, or the analytes. */
export type Facet = Pick<Attribute, 'name' | 'keys' | 'values' | 'codes'>;

/** What defines segments. */
export interface Facets {
  attributes: Attribute[];
  food: Attribute | undefined;
  origin: Attribute | undefined;
  analyte: Facet;
}

export function facetsOf(dataset: Dataset, { attributes: rules }: Pick<Rules, 'attributes'>): Facets {
  const attributes = dataset.attributes.filter(
    ({ key, name, type }) =>
      type === 'category' &&
      !rules.observers.has(key) &&
      !TOO_BROAD.includes(key) &&
      rules.roleOf(name)?.name !== 'lot',
  );
  const [food, origin] = [rules.playing(attributes, 'food')[0], rules.playing(attributes, 'origin')[0]];
  return { attributes, food, origin, analyte: { ...dataset.analytes, name: 'analyte' } };
}

/** Codes differ from one view to the next, so the keys that they stood for are kept too. */
export interface SavedSegments {
  parents: Int32Array;
  facets: Int32Array;
  codes: Int32Array;
  keys: string[][];
}

/** Numbers segments as they first appear, so that later samples never change an earlier segment's number. */
export class Segments {
  /** For each segment, the wider one that its rate is shrunk toward. */
  readonly parents: number[] = [MISSING, MISSING];
  /** For each segment, its root. */
  readonly roots = [WHOLE_PROGRAM, ALL_RESULTS];
  /** For each segment, the facet and the code by which it narrows its parent. */
  readonly #facets = [MISSING, MISSING];
  readonly #codes = [MISSING, MISSING];
  readonly #all: Facet[];
  /** By parent, and by facet and code. */
  readonly #numbers = new PairNumbers();

  constructor({ attributes, analyte }: Facets, saved?: SavedSegments) {
    this.#all = [...attributes, analyte];
    for (const root of this.roots) this.#numbers.add(MISSING, root);
    if (!saved) return;
    const codesNow = this.#all.map(({ keys }, facet) => {
      if (saved.keys[facet]!.every((key, code) => key === keys[code])) return saved.keys[facet]!.map((_, code) => code);
      const codes = new Map(keys.map((key, code) => [key, code]));
      return saved.keys[facet]!.map((key) => codes.get(key) ?? MISSING);
    });
    for (let id = this.parents.length; id < saved.parents.length; id++) {
      const facet = saved.facets[id]!;
      this.#add(facet, saved.parents[id]!, codesNow[facet]![saved.codes[id]!] ?? MISSING);
    }
  }

  save(): SavedSegments {
    const [parents, facets, codes] = [this.parents, this.#facets, this.#codes].map((list) => new Int32Array(list));
    return { parents: parents!, facets: facets!, codes: codes!, keys: this.#all.map(({ keys }) => keys) };
  }

  #add(facet: number, parent: number, code: number): number {
    this.#numbers.add(parent, code * this.#all.length + facet);
    this.#facets.push(facet);
    this.#codes.push(code);
    this.roots.push(this.roots[parent]!);
    return this.parents.push(parent) - 1;
  }

  /** Finds the segment that narrows a parent to one value of `facet`. */
  narrowing(facet: Facet): (parent: number, code: number) => number {
    const index = this.#all.indexOf(facet);
    return (parent, code) => {
      const known = this.#numbers.find(parent, code * this.#all.length + index);
      return known >= 0 ? known : this.#add(index, parent, code);
    };
  }

  /** Widest first. */
  partsOf(segment: number): { facet: Facet; code: number }[] {
    const facet = this.#all[this.#facets[segment]!];
    return facet ? [...this.partsOf(this.parents[segment]!), { facet, code: this.#codes[segment]! }] : [];
  }

  nameOf(segment: number): SegmentName {
    return Object.fromEntries(this.partsOf(segment).map(({ facet, code }) => [facet.name, facet.values[code]!]));
  }
}

import type { Rules } from '../samples/rules.ts';
import type { Attribute, Dataset } from '../table/dataset.ts';
import { MISSING } from '../table/sample-table.ts';
import type { SegmentName } from './finding.ts';

/** Every sample, and every result. The second only lends its rate to analytes that have little history. */
export const WHOLE_PROGRAM = 0;
export const ALL_RESULTS = 1;

/** A quarter comes round by itself, so its samples rise and fall together for no reason that an alert could name. */
const SEASONS = ['sampling_quarter', 'production_quarter'];

/** What segments are cut by. */
export interface Facets {
  attributes: Attribute[];
  food: Attribute | undefined;
  origin: Attribute | undefined;
}

export function facetsOf(dataset: Dataset, { attributes: rules }: Pick<Rules, 'attributes'>): Facets {
  const attributes = dataset.attributes.filter(
    ({ key, type }) => type === 'category' && !rules.observers.has(key) && !SEASONS.includes(key),
  );
  return { attributes, food: rules.playing(attributes, 'food')[0], origin: rules.playing(attributes, 'origin')[0] };
}

/** Numbers segments as they first appear, so that later samples never change an earlier segment's number. */
export class Segments {
  /** The wider segment whose rate stands in while this one has little history. */
  readonly parents: number[] = [MISSING, MISSING];
  /** The widest one. */
  readonly roots = [WHOLE_PROGRAM, ALL_RESULTS];
  readonly #parts: { facet: Facet; code: number }[] = [];

  add(parent: number, facet: Facet, code: number): number {
    this.#parts[this.parents.length] = { facet, code };
    this.roots.push(this.roots[parent]!);
    return this.parents.push(parent) - 1;
  }

  facetsOf(segment: number): Facet[] {
    const part = this.#parts[segment];
    return part ? [...this.facetsOf(this.parents[segment]!), part.facet] : [];
  }

  nameOf(segment: number): SegmentName {
    const part = this.#parts[segment];
    return part ? { ...this.nameOf(this.parents[segment]!), [part.facet.name]: part.facet.values[part.code]! } : {};
  }

  /** Finds the segment that narrows a parent to one value of `facet`. */
  narrowing(facet: Facet): (parent: number, code: number) => number {
    const byParent = new Map<number, Map<number, number>>();
    return (parent, code) => {
      let byCode = byParent.get(parent);
      if (!byCode) {
        byCode = new Map();
        byParent.set(parent, byCode);
      }
      let segment = byCode.get(code);
      if (segment === undefined) {
        segment = this.add(parent, facet, code);
        byCode.set(code, segment);
      }
      return segment;
    };
  }
}

export type Facet = Pick<Attribute, 'name' | 'values'>;

import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { Rules } from '../samples/rules.ts';
import type { SegmentName } from './candidate.ts';

/** The two root segments: all samples, and all results. The second has no chart, and is only the analytes' prior. */
export const WHOLE_PROGRAM = 0;
export const ALL_RESULTS = 1;

/** Quarters make no segments: their samples rise and fall with the season, which nobody can act on. */
const SEASONS = ['sampling_quarter', 'production_quarter'];

/** The attributes that define segments. */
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
  /** For each segment, the wider one that its rate is shrunk toward. */
  readonly parents: number[] = [MISSING, MISSING];
  /** For each segment, its root. */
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

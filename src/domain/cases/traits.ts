import { roleReader } from '../alerts/roles.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, findRow, MISSING } from '../columnar/sample-table.ts';
import { STRATEGIES } from '../records.ts';
import type { Rules } from '../samples/rules.ts';

const FOLLOW_UP = STRATEGIES.indexOf('follow-up');
const ROLES = { food: 'food', firm: 'producer', lot: 'lot' } as const;
export type Trait = keyof typeof ROLES;

/** A food and an analyte, by their keys. */
export const hazardKey = (food: string | undefined, analyte: string) => JSON.stringify([food ?? null, analyte]);
export const partsOf = (hazard: string) => JSON.parse(hazard) as [food: string | null, analyte: string];

function file(index: Map<string, number[]>, key: string | undefined, row: number): void {
  if (key === undefined) return;
  if (!index.has(key)) index.set(key, []);
  index.get(key)!.push(row);
}

/** What ties samples to one incident: their firm, lot and hazard. */
export class Traits {
  /** The failing and follow-up samples, which are the only ones that join a case by themselves. */
  readonly byLot = new Map<string, number[]>();
  readonly byHazard = new Map<string, number[]>();
  readonly followUpsByFirm = new Map<string, number[]>();
  readonly #readers;

  constructor(
    readonly dataset: Dataset,
    readonly rules: Rules,
  ) {
    const reader = (trait: Trait) => roleReader(dataset, rules, ROLES[trait]);
    this.#readers = { food: reader('food'), firm: reader('firm'), lot: reader('lot') };
    for (let row = 0; row < dataset.table.count; row++) {
      if (!this.fails(row) && !this.isFollowUp(row)) continue;
      file(this.byLot, this.valueOf('lot', row)?.key, row);
      for (const hazard of this.hazardsOf(row)) file(this.byHazard, hazard, row);
      if (this.isFollowUp(row)) file(this.followUpsByFirm, this.valueOf('firm', row)?.key, row);
    }
  }

  fails(row: number): boolean {
    return this.dataset.table.samples.verdict[row] === FAIL;
  }

  isFollowUp(row: number): boolean {
    return this.dataset.table.samples.strategy[row] === FOLLOW_UP;
  }

  /** Those that the program does not have are left out. */
  rowsOf(ids: string[]): number[] {
    return ids.map((id) => findRow(this.dataset.table, id)).filter((row) => row !== MISSING);
  }

  valueOf(trait: Trait, row: number) {
    return this.#readers[trait](row);
  }

  /** The key of a value as a person typed it. */
  keyOf(trait: Trait, typed: string | number | null): string | undefined {
    const { attributes } = this.rules;
    const [attribute] = attributes.playing(this.dataset.attributes, ROLES[trait]);
    return typed === null ? undefined : attributes.valueKey(attribute?.key ?? '', typed);
  }

  hazardsOf(row: number): string[] {
    const { table, analytes } = this.dataset;
    const food = this.valueOf('food', row)?.key;
    const hazards = [];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (table.results.verdict[result] === FAIL)
        hazards.push(hazardKey(food, analytes.keys[analytes.codes[result]!]!));
    }
    return hazards;
  }

  /** The value that all these samples have, or null. */
  sharedBy(trait: 'firm' | 'lot', ids: string[]): string | null {
    const [first, ...others] = this.rowsOf(ids).map((row) => this.valueOf(trait, row));
    return first && others.every((other) => other?.key === first.key) ? String(first.value) : null;
  }
}

const known = new WeakMap<Dataset, Traits>();

/** Kept for as long as the dataset is, since a case's page polls. */
export function traitsOf({ dataset, rules }: { dataset: Dataset; rules: Rules }): Traits {
  if (known.get(dataset)?.rules !== rules) known.set(dataset, new Traits(dataset, rules));
  return known.get(dataset)!;
}

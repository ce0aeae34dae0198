import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { ColumnBuilder } from '../columnar/sample-table.ts';
import { byFood } from '../harm/columns.ts';
import type { Rules } from '../samples/rules.ts';
import { namesOfAnalyte } from './substance-names.ts';
import type { Term } from './tables.ts';

/** From the term itself to the top of the catalogue. Empty if the catalogue lacks it. */
export function analyteLineage({ reference: { analytes } }: Rules, analyte: string): Term[] {
  const name = analytes && namesOfAnalyte(analyte).find((name) => analytes.find(name));
  return name ? analytes.lineage(name) : [];
}

const FOOD_LEVEL = /^food_level_([1-9]\d?)$/;

/** Level 1 is the top. A term that lies above the level stands for itself, so that no sample drops out. */
const atLevel = (lineage: Term[], level: number): Term | undefined => lineage.at(-level) ?? lineage[0];

/** An attribute such as `food_level_3`. It is made when it is asked for, so that no model learns from it. */
export function foodLevel(dataset: Dataset, rules: Rules, name: string): Attribute | undefined {
  const [level, { foods }] = [Number(FOOD_LEVEL.exec(name)?.[1]), rules.reference];
  if (!level || !foods) return undefined;
  const groupAt = byFood(dataset, rules, (_, food) => atLevel(foods.lineage(food), level)?.name ?? null);
  const groups = new ColumnBuilder(dataset.table.count);
  for (let row = 0; row < dataset.table.count; row++) {
    const group = groupAt(row);
    if (group !== null) groups.set(row, group);
  }
  const keys = groups.column.values.map((group) => rules.attributes.valueKey(name, group));
  return { key: name, name, type: 'category', derived: true, keys, ...groups.column };
}

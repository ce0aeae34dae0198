import { type Dataset, findAttribute } from '../columnar/dataset.ts';
import { byFood, isFoundAt } from '../harm/columns.ts';
import type { Rules } from '../samples/rules.ts';
import { analyteLineage } from './hierarchy.ts';
import type { ReferenceKind } from './tables.ts';

/** A food is a value of some attribute, and its alias belongs to that. */
type Name = { name: string; attribute: string | null };
type Count = (name: Name, isMatched: boolean) => void;

function countFindings({ table, analytes }: Dataset, matches: (analyte: string) => boolean, count: Count): void {
  const names = analytes.values.map((name) => ({ name: String(name), attribute: null }));
  const matched = names.map(({ name }) => matches(name));
  for (const [result, code] of analytes.codes.entries())
    if (isFoundAt(table, result)) count(names[code]!, matched[code]!);
}

function countSamples(
  dataset: Dataset,
  rules: Rules,
  matches: (key: string, food: string) => boolean,
  count: Count,
): void {
  const nameAt = byFood(dataset, rules, (key, name) => ({ name, attribute: findAttribute(dataset, key)!.name }));
  const matchAt = byFood(dataset, rules, (key, food) => matches(key, food) || null);
  for (let row = 0; row < dataset.table.count; row++) {
    const name = nameAt(row);
    if (name !== null) count(name, matchAt(row) !== null);
  }
}

/** The program's names that a table lacks, commonest first. Analytes count their findings, and foods their samples. */
export function unmatchedNames(kind: ReferenceKind, dataset: Dataset, rules: Rules) {
  const { reference, doseOf, portionsOf } = rules;
  const totals = { loaded: reference[kind] !== undefined, matched: 0, unmatched: 0 };
  const counts = new Map<Name, number>();
  const count: Count = (name, isMatched) => {
    totals[isMatched ? 'matched' : 'unmatched']++;
    if (!isMatched) counts.set(name, (counts.get(name) ?? 0) + 1);
  };
  const counters = {
    doses: () => countFindings(dataset, (analyte) => doseOf(analyte) !== null, count),
    analytes: () => countFindings(dataset, (analyte) => analyteLineage(rules, analyte).length > 0, count),
    portions: () => countSamples(dataset, rules, (key, food) => portionsOf(key, food).length > 0, count),
    foods: () => countSamples(dataset, rules, (_, food) => reference.foods!.find(food) !== undefined, count),
  };
  if (totals.loaded) counters[kind]();
  const names = [...counts].map(([name, count]) => ({ ...name, count }));
  return { ...totals, names: names.sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1)) };
}

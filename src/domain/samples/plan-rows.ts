import type { ResultEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { countsIn, planSize } from '../results/plan-units.ts';

/** Rows that are the units of an n/c/m/M plan are judged together, so each is given the counts of all. */
export function joinPlanUnits(results: ResultEntry[], nameAnalyte: (written: string) => AnalyteName): ResultEntry[] {
  const rows =
    results.length > 1 ? results.filter((result) => planSize(result) !== null && countsIn(result) === 1) : [];
  if (rows.length < 2) return results;
  const plans = new Map<string, ResultEntry[]>();
  for (const row of rows) {
    const { key } = nameAnalyte(row.analyte);
    if (!plans.has(key)) plans.set(key, []);
    plans.get(key)!.push(row);
  }

  const joined = new Map<ResultEntry, ResultEntry>();
  for (const units of [...plans.values()].filter(({ length }) => length > 1)) {
    const unit = units.find((each) => each.unit)?.unit;
    const isOneUnit = units.every((each) => !each.unit || each.unit === unit);
    const value = units.map((each) => (isOneUnit ? each.value : `${each.value} ${each.unit ?? ''}`)).join(';');
    const decimalMark = units.find((each) => each.decimalMark)?.decimalMark;
    for (const each of units) joined.set(each, { ...each, value, unit, decimalMark });
  }
  return results.map((result) => joined.get(result) ?? result);
}

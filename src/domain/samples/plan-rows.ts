import type { ResultEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { countsIn, planSize } from '../results/plan-units.ts';

/**
 * Rows that are the units of one n/c/m/M plan are judged together, so each is given the counts of all, and the plan.
 * Any other result comes back as it is.
 */
export function joinPlanUnits<Result extends ResultEntry>(
  results: Result[],
  nameAnalyte: (written: string) => AnalyteName,
): Result[] {
  const planned = results.length > 1 ? results.filter((result) => planSize(result) !== null) : [];
  if (planned.length === 0) return results;

  const testOf = ({ analyte, retest }: Result) => `${nameAnalyte(analyte).key}\n${retest}`;
  // Sorted, so that the order of the rows does not choose between two plans.
  const plans = new Map(planned.sort((a, b) => a.limit!.localeCompare(b.limit!)).map((plan) => [testOf(plan), plan]));
  const groups = new Map<string, { plan: Result; units: Result[] }>();
  for (const result of results) {
    // A plan is often written once, beside the first of its units.
    const plan = result.limit === undefined ? plans.get(testOf(result)) : planSize(result) !== null && result;
    if (!plan || countsIn(result) !== 1) continue;
    const key = `${testOf(result)}\n${plan.limit}`;
    if (!groups.has(key)) groups.set(key, { plan, units: [] });
    groups.get(key)!.units.push(result);
  }

  const joined = new Map<Result, Result>();
  for (const { plan, units } of groups.values()) {
    if (units.length === 1) continue;
    const { limit, limitUnit } = plan;
    const unit = units.find((each) => each.unit)?.unit;
    const isOneUnit = units.every((each) => !each.unit || each.unit === unit);
    const value = units.map((each) => (isOneUnit ? each.value : `${each.value} ${each.unit ?? ''}`)).join(';');
    const decimalMark = units.find((each) => each.decimalMark)?.decimalMark;
    for (const each of units) joined.set(each, { ...each, value, unit, limit, limitUnit, decimalMark });
  }
  return results.map((result) => joined.get(result) ?? result);
}

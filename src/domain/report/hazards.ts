import { addTo } from '../../numeric/lists.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { type Breach, findingsOf, isAboveLimit } from './outcomes.ts';

const FOODS_NAMED = 3;

function commonest(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, FOODS_NAMED);
}

/** Each analyte that was found in these samples, the most often above its limit first. */
export function hazardsIn(
  { table, analytes }: Dataset,
  rows: number[],
  foodAt: (row: number) => string | null,
  breachAt: (row: number) => Breach,
) {
  const findings = new Map<number, { row: number; result: number }[]>();
  for (const row of rows) {
    for (const result of findingsOf(table, row)) addTo(findings, analytes.codes[result]!, { row, result });
  }
  const { amount, limit } = table.results;
  const hazards = [...findings].map(([code, found]) => {
    const above = found.filter(({ result }) => isAboveLimit(table, result));
    // Where results fail in another way, as under a lower limit, a ratio under 1 would say that none does.
    const ratios = found
      .map(({ result }) => amount[result]! / limit[result]!)
      .filter((ratio) => Number.isFinite(ratio) && (above.length === 0 || ratio > 1));
    return {
      analyte: String(analytes.values[code]),
      found: found.length,
      aboveLimit: above.length,
      nonCompliant: above.filter(({ row }) => breachAt(row)?.analytes.includes(code)).length,
      highestRatio: ratios.length > 0 ? ratios.reduce((a, b) => Math.max(a, b)) : null,
      foods: commonest(above.flatMap(({ row }) => foodAt(row) ?? [])),
    };
  });
  return hazards.sort((a, b) => b.aboveLimit - a.aboveLimit || b.nonCompliant - a.nonCompliant || b.found - a.found);
}

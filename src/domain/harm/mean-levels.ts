import type { Dataset } from '../columnar/dataset.ts';
import { NO_PANEL, NOT_BY_WEIGHT } from '../columnar/panels.ts';
import { NO_SCOPE } from '../columnar/scope.ts';
import { isFoundAt, mgPerKgAt } from './columns.ts';

/** What some samples say of one analyte. Amounts are in mg/kg. */
export interface Levels {
  measured: number;
  sum: number;
  nonDetects: number;
  /** The non-detects that give a reporting limit, and the sum and the highest of those limits. */
  withLimit: number;
  limitSum: number;
  highestLimit: number;
  /** Findings with no amount that is a mass fraction. */
  unmeasured: number;
}

const noLevels = (): Levels => ({
  measured: 0,
  sum: 0,
  nonDetects: 0,
  withLimit: 0,
  limitSum: 0,
  highestLimit: 0,
  unmeasured: 0,
});

/** Samples that were tested for the same analytes, with the same reporting limits. */
interface Tested {
  panel: number;
  scope: number;
  samples: number;
  /** By analyte: how many of the samples have a result other than a non-detect. */
  results: Map<number, number>;
}

/** The reporting limit of each analyte that the samples were tested for, or NaN. Null if nothing says which those were. */
function reportingLimits(
  { table, analytes, scope: scopes }: Dataset,
  { panel, scope }: Tested,
): Map<number, number> | null {
  if (panel === NO_PANEL && scope === NO_SCOPE) return null;
  const limits = new Map(scopes.analytes[scope]?.map((code) => [code, Number.NaN]));
  const { starts, tests } = table.panels;
  for (let test = starts[panel] ?? 0; test < starts[panel + 1]!; test++)
    limits.set(analytes.ofTests[test]!, tests.reportingLimit[test]!);
  return limits;
}

function addNonDetects(level: Levels, count: number, limit: number): void {
  // Findings in such a unit are left out, so their non-detects would only pull the mean down.
  if (limit === NOT_BY_WEIGHT) return;
  level.nonDetects += count;
  if (count === 0 || !(limit > 0)) return;
  level.withLimit += count;
  level.limitSum += count * limit;
  level.highestLimit = Math.max(level.highestLimit, limit);
}

/** A sample that lists no non-detect and has no scope is taken to have been tested for every analyte. */
export function levelsIn(dataset: Dataset, rows: readonly number[], wanted: readonly number[]): Map<number, Levels> {
  const { table, analytes } = dataset;
  const levels = new Map(wanted.map((code) => [code, noLevels()]));
  const groups = new Map<number, Tested>();
  for (const row of rows) {
    const [panel, scope] = [table.panels.ofSample[row]!, dataset.scope.ofSample[row]!];
    const key = scope * table.panels.starts.length + panel;
    if (!groups.has(key)) groups.set(key, { panel, scope, samples: 0, results: new Map() });
    const group = groups.get(key)!;
    group.samples++;
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const code = analytes.codes[result]!;
      const level = levels.get(code);
      if (!level) continue;
      group.results.set(code, (group.results.get(code) ?? 0) + 1);
      const amount = mgPerKgAt(table, result);
      if (amount !== null) {
        level.measured++;
        level.sum += amount;
      } else if (isFoundAt(table, result)) level.unmeasured++;
    }
  }

  for (const group of groups.values()) {
    const limits = reportingLimits(dataset, group);
    for (const [code, level] of levels) {
      const limit = limits ? limits.get(code) : Number.NaN;
      if (limit !== undefined) addNonDetects(level, group.samples - (group.results.get(code) ?? 0), limit);
    }
  }
  return levels;
}

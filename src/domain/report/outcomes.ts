import { wilsonInterval } from '../../numeric/statistics.ts';
import { listsOnlyFailures } from '../analysis/tested.ts';
import { FAIL, PASS, type SampleTable, UNJUDGED } from '../columnar/sample-table.ts';
import { isFoundAt } from '../harm/columns.ts';
import { STRATEGIES } from '../records.ts';

/** The results of a sample that still fail once uncertainty is allowed for. Null if the sample does not. */
export type Breach = { analytes: number[] } | null;

export type Outcomes = ReturnType<ReturnType<typeof outcomeCounter>>;

const ROUTINE = STRATEGIES.indexOf('routine');
/** An amount and its limit may have come through different units. */
const ROUNDING = 1e-12;

/** It fails, or its figure is above its limit although it passes. */
export function isAboveLimit({ results }: SampleTable, result: number): boolean {
  const limit = results.limit[result]!;
  return results.verdict[result] === FAIL || results.amount[result]! > limit + Math.abs(limit) * ROUNDING;
}

export function findingsOf(table: SampleTable, row: number): number[] {
  const findings = [];
  for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
    if (isFoundAt(table, result)) findings.push(result);
  }
  return findings;
}

export const hasAboveLimit = (table: SampleTable, row: number) =>
  table.samples.verdict[row] === FAIL || findingsOf(table, row).some((result) => isAboveLimit(table, result));

/** False of records that give no results, or only those of failures. There a pass does not show that nothing was found. */
export const listsFindings = (table: SampleTable) =>
  table.samples.resultCount.some(Boolean) && !listsOnlyFailures(table);

function outcomeOf(table: SampleTable, row: number, findings: number[], showsAbsence: boolean) {
  if (hasAboveLimit(table, row)) return 'aboveLimit';
  if (table.samples.verdict[row] === PASS)
    return findings.length === 0 && showsAbsence ? 'nothingFound' : 'withinLimits';
  const hasNoLimit = (result: number) => Number.isNaN(table.results.limit[result]);
  return findings.length > 0 && findings.every(hasNoLimit) ? 'withinLimits' : 'unjudged';
}

/** Counts samples by what was found in them. The shares rest on the routine ones, since others were not taken at random. */
export function outcomeCounter(table: SampleTable, breachAt: (row: number) => Breach) {
  const showsAbsence = listsFindings(table);
  return (rows: number[]) => {
    const counts = { nothingFound: 0, withinLimits: 0, aboveLimit: 0, unjudged: 0 };
    const among = { nonCompliant: 0, multipleResidues: 0, withoutLimit: 0 };
    const routine = { routineSamples: 0, routineAboveLimit: 0, routineNonCompliant: 0 };
    for (const row of rows) {
      const findings = findingsOf(table, row);
      const outcome = outcomeOf(table, row, findings, showsAbsence);
      const breaches = outcome === 'aboveLimit' && breachAt(row) !== null;
      counts[outcome]++;
      if (breaches) among.nonCompliant++;
      if (findings.length > 1) among.multipleResidues++;
      if (outcome === 'withinLimits' && table.samples.verdict[row] === UNJUDGED) among.withoutLimit++;
      if (table.samples.strategy[row] !== ROUTINE || outcome === 'unjudged') continue;
      routine.routineSamples++;
      if (outcome === 'aboveLimit') routine.routineAboveLimit++;
      if (breaches) routine.routineNonCompliant++;
    }
    const { routineSamples: all, routineAboveLimit, routineNonCompliant } = routine;
    const rate = (count: number) => (all > 0 ? count / all : null);
    const interval = (count: number) => (all > 0 ? wilsonInterval(count, all) : null);
    return {
      samples: rows.length,
      ...counts,
      ...among,
      ...routine,
      aboveLimitRate: rate(routineAboveLimit),
      aboveLimitInterval: interval(routineAboveLimit),
      nonCompliantRate: rate(routineNonCompliant),
      nonCompliantInterval: interval(routineNonCompliant),
    };
  };
}

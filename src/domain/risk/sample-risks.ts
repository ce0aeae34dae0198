import { foldText } from '../../text/fold.ts';
import { FAIL, idAt, type SampleTable } from '../columnar/sample-table.ts';
import type { SampleRisk, SampleState } from './scheme.ts';

export function stateOf({ samples, results, resultStarts, analytes }: SampleTable, row: number): SampleState {
  const findings: SampleState['findings'] = [];
  for (let result = resultStarts[row]!; result < resultStarts[row + 1]!; result++) {
    const closeness = results.closeness[result]!;
    const strength = Number.isNaN(closeness)
      ? results.amount[result]!
      : closeness + Math.log(results.exceedance[result]!);
    if (strength > 0) findings.push([foldText(String(analytes.values[analytes.codes[result]!])), strength]);
  }
  return { day: samples.day[row]!, fails: samples.verdict[row] === FAIL, findings };
}

/** An id may be reused, and a retest may change the verdict. Either way it is no longer the sample that was judged. */
export function stillHolds({ judged }: SampleRisk, { day, fails }: SampleState): boolean {
  return judged.day === day && judged.fails === fails;
}

/** Replaces a score by an expert's risk. If a result has become worse since, the expert's risk is only a floor. */
export function withSampleRisks(sampleRisks: SampleRisk[], table: SampleTable): (score: number, row: number) => number {
  const byId = new Map(sampleRisks.map((set) => [set.sample, set]));
  return (score, row) => {
    const set = byId.size > 0 ? byId.get(idAt(table, row)) : undefined;
    if (!set) return score;
    const state = stateOf(table, row);
    if (!stillHolds(set, state)) return score;
    const seen = new Map(set.judged.findings);
    return state.findings.some(([analyte, strength]) => strength > (seen.get(analyte) ?? 0))
      ? Math.max(score, set.risk)
      : set.risk;
  };
}

import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, isDetection } from '../columnar/sample-table.ts';
import type { LimitHistory } from '../limit-history/history.ts';

export interface Outcome {
  fails: number;
  /** The largest closeness of the sample's results, raised by detections with no limit. It is 1 if the sample fails. */
  closeness: number;
  /** The probability that a detected analyte fails, from how often each had failed when detected. */
  hazard: number;
  /** Its results that failed or came near to it. */
  alarms: { analyte: number; fails: number }[];
}

/** The closeness from which a passing result is a near miss. */
const NEAR_MISS = 0.5;
/** The share of the remaining way to 1 that a detection with no limit adds to closeness. */
export const WITHOUT_LIMIT = 0.15;
const ANALYTE_SHRINKAGE = 5;

/** For each detection in `rows`: the share of its analyte's detections that had failed until then. */
function failingShares({ table, analytes }: Dataset, rows: Int32Array): Float64Array {
  const shares = new Float64Array(analytes.codes.length);
  const [found, failed] = [new Int32Array(analytes.keys.length), new Int32Array(analytes.keys.length)];
  const all = { found: 0, failed: 0 };
  for (const row of rows) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (!isDetection(table, result)) continue;
      const [analyte, fails] = [analytes.codes[result]!, Number(table.results.verdict[result] === FAIL)];
      found[analyte]!++;
      failed[analyte]! += fails;
      all.found++;
      all.failed += fails;
      shares[result] =
        (failed[analyte]! + (ANALYTE_SHRINKAGE * all.failed) / all.found) / (found[analyte]! + ANALYTE_SHRINKAGE);
    }
  }
  return shares;
}

/** Returns a function that gives a row's outcome as it was judged, or under the limits in force on a later `day`. */
export function outcomeReader(dataset: Dataset, rows: Int32Array, limits: LimitHistory) {
  const { table, analytes } = dataset;
  const { amount, limit, closeness, verdict } = table.results;
  const shares = failingShares(dataset, rows);

  return (row: number, day?: number): Outcome => {
    const alarms: Outcome['alarms'] = [];
    let [nearest, allPass, unlimited] = [0, 1, 0];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (!isDetection(table, result)) continue;
      let [u, fails, share] = [closeness[result]!, verdict[result] === FAIL, shares[result]!];
      const other = day === undefined ? Number.NaN : limits.resultLimitOn(row, result, day);
      if (other !== limit[result] && other > 0 && amount[result]! > 0) {
        fails = limits.resultFailsOn(row, result, day!);
        u = Math.min(1, amount[result]! / other);
        if (!fails) share *= Math.min(1, limit[result]! / other);
      }
      if (Number.isNaN(u)) unlimited++;
      else if (u > nearest) nearest = u;
      if (fails || u >= NEAR_MISS) alarms.push({ analyte: analytes.codes[result]!, fails: Number(fails) });
      allPass *= 1 - share;
    }
    const fails = day === undefined ? table.samples.verdict[row] === FAIL : limits.failsOn(row, day);
    const room = fails ? 0 : (1 - nearest) * (1 - WITHOUT_LIMIT) ** unlimited;
    return { fails: Number(fails), closeness: 1 - room, hazard: 1 - allPass, alarms };
  };
}

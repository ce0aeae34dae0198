import { firstIndex } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, isDetection, isRated, type SampleTable } from '../columnar/sample-table.ts';
import type { FeatureSpec } from './design.ts';
import { categoryColumns, type Vocabulary } from './profiles.ts';

/** The outcome of each rated sample, in the order in which outcomes became known. This is a stored format. */
export interface History extends Vocabulary {
  analytes: { key: string; name: string }[];
  knownDay: Int32Array;
  codes: Int32Array[];
  fails: Int32Array;
  /** The largest closeness of the sample's results, raised by detections with no limit. It is 1 if the sample fails. */
  closeness: Float32Array;
  /** The probability that a detected analyte fails, from how often each had failed when detected. */
  hazard: Float32Array;
  /** Results that failed or came near to it, by sample. */
  alarms: { sample: Int32Array; analyte: Int32Array; fails: Int32Array };
}

/** The closeness from which a passing result is a near miss. */
const NEAR_MISS = 0.5;
/** The share of the remaining way to 1 that a detection with no limit adds to closeness. */
export const WITHOUT_LIMIT = 0.15;
const ANALYTE_SHRINKAGE = 5;
/** Decay lags by this many samples, so that a few mistyped years at the end cannot age all the rest. */
export const STRAY_DATES = 5;

/** The table's rows that make the history, in its order. */
export function ratedRows(table: SampleTable): Int32Array {
  const { knownDay } = table.samples;
  const rows = [];
  for (let row = 0; row < table.count; row++) if (isRated(table, row)) rows.push(row);
  return Int32Array.from(rows.sort((a, b) => knownDay[a]! - knownDay[b]!));
}

/** How many of the history's samples were known before `day`. */
export function knownBefore({ knownDay }: History, day: number): number {
  return firstIndex(knownDay.length, (sample) => knownDay[sample]! >= day);
}

/** A sample's weight doubles every half-life, so dividing a sum by the latest weight decays all its terms. */
export function timeWeight({ knownDay }: History, sample: number, halfLife: number): number {
  return sample <= STRAY_DATES ? 1 : 2 ** ((knownDay[sample - STRAY_DATES]! - knownDay[0]!) / halfLife);
}

export function historyOf(design: FeatureSpec, dataset: Dataset, rows: Int32Array): History {
  const columns = categoryColumns(design, dataset).map((column) => column!);
  const { samples } = dataset.table;
  return {
    keys: columns.map(({ keys }) => keys),
    foods: design.food === null ? [] : columns[design.food]!.values,
    analytes: dataset.analytes.keys.map((key, code) => ({ key, name: String(dataset.analytes.values[code]) })),
    knownDay: rows.map((row) => samples.knownDay[row]!),
    codes: columns.map(({ codes }) => rows.map((row) => codes[row]!)),
    fails: rows.map((row) => Number(samples.verdict[row] === FAIL)),
    ...summariseResults(dataset, rows),
  };
}

function summariseResults({ table, analytes }: Dataset, rows: Int32Array) {
  const [closeness, hazard] = [new Float32Array(rows.length), new Float32Array(rows.length)];
  const [found, failed] = [new Int32Array(analytes.keys.length), new Int32Array(analytes.keys.length)];
  const all = { found: 0, failed: 0 };
  const alarms: { sample: number; analyte: number; fails: number }[] = [];
  for (let sample = 0; sample < rows.length; sample++) {
    const row = rows[sample]!;
    let [allPass, unlimited] = [1, 0];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (!isDetection(table, result)) continue;
      const [analyte, u] = [analytes.codes[result]!, table.results.closeness[result]!];
      const fails = Number(table.results.verdict[result] === FAIL);
      if (Number.isNaN(u)) unlimited++;
      else if (u > closeness[sample]!) closeness[sample] = u;
      if (fails || u >= NEAR_MISS) alarms.push({ sample, analyte, fails });
      found[analyte]!++;
      failed[analyte]! += fails;
      all.found++;
      all.failed += fails;
      allPass *=
        1 - (failed[analyte]! + (ANALYTE_SHRINKAGE * all.failed) / all.found) / (found[analyte]! + ANALYTE_SHRINKAGE);
    }
    const room = table.samples.verdict[row] === FAIL ? 0 : 1 - closeness[sample]!;
    closeness[sample] = 1 - room * (1 - WITHOUT_LIMIT) ** unlimited;
    hazard[sample] = 1 - allPass;
  }
  const column = (name: keyof History['alarms']) => Int32Array.from(alarms, (alarm) => alarm[name]);
  return {
    closeness,
    hazard,
    alarms: { sample: column('sample'), analyte: column('analyte'), fails: column('fails') },
  };
}

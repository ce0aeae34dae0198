import { firstIndex } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { isRated, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import type { Rules } from '../samples/rules.ts';
import type { FeatureSpec } from './design.ts';
import { outcomeReader } from './outcomes.ts';
import { PresumedLimits } from './presumed-limits.ts';
import { categoryColumns, type Vocabulary } from './profiles.ts';
import { type Revision, revisionsOf } from './revisions.ts';

/** The outcome of each rated sample as it was judged, in the order in which outcomes became known. */
export interface History extends Vocabulary {
  analytes: { key: string; name: string }[];
  knownDay: Int32Array;
  /** As in `Outcome`. */
  fails: Int32Array;
  closeness: Float32Array;
  hazard: Float32Array;
  alarms: { sample: Int32Array; analyte: Int32Array; fails: Int32Array };
  revisions: Revision[];
}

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

/** How many of the history's revisions hold on `day`. */
export function revisedBy({ revisions }: History, day: number): number {
  return firstIndex(revisions.length, (index) => revisions[index]!.day > day);
}

/** The history as if the limits in force on `day` had always held. */
export function judgedAsOn(history: History, day: number): History {
  const [fails, closeness, hazard] = [history.fails.slice(), history.closeness.slice(), history.hazard.slice()];
  for (const revision of history.revisions.slice(0, revisedBy(history, day))) {
    fails[revision.sample]! += revision.fails;
    closeness[revision.sample]! += revision.closeness;
    hazard[revision.sample]! += revision.hazard;
  }
  return { ...history, fails, closeness, hazard, revisions: [] };
}

/** Where the records end, the table's limits take over. */
export function limitsOf(dataset: Dataset, rules: Rules): PresumedLimits {
  return new PresumedLimits(dataset, rules, (dataset.table.samples.day.at(-1 - STRAY_DATES) ?? 0) + 1);
}

export function historyOf(
  design: FeatureSpec,
  dataset: Dataset,
  rules: Rules,
  rows = ratedRows(dataset.table),
): History {
  const { samples } = dataset.table;
  // An attribute is gone once the batches that had it are withdrawn.
  const columns = categoryColumns(design, dataset);
  const limits = limitsOf(dataset, rules);
  const outcomeOf = outcomeReader(dataset, rows, limits);
  const fails = new Int32Array(rows.length);
  const [closeness, hazard] = [new Float32Array(rows.length), new Float32Array(rows.length)];
  const alarms: { sample: number; analyte: number; fails: number }[] = [];
  for (let sample = 0; sample < rows.length; sample++) {
    const outcome = outcomeOf(rows[sample]!);
    fails[sample] = outcome.fails;
    closeness[sample] = outcome.closeness;
    hazard[sample] = outcome.hazard;
    for (const alarm of outcome.alarms) alarms.push({ sample, ...alarm });
  }
  const ofAlarms = (name: keyof History['alarms']) => Int32Array.from(alarms, (alarm) => alarm[name]);
  return {
    keys: columns.map((column) => column?.keys ?? []),
    foods: design.food === null ? [] : (columns[design.food]?.values ?? []),
    analytes: dataset.analytes.keys.map((key, code) => ({ key, name: String(dataset.analytes.values[code]) })),
    knownDay: rows.map((row) => samples.knownDay[row]!),
    codes: columns.map((column) => rows.map((row) => column?.codes[row] ?? MISSING)),
    fails,
    closeness,
    hazard,
    alarms: { sample: ofAlarms('sample'), analyte: ofAlarms('analyte'), fails: ofAlarms('fails') },
    revisions: revisionsOf(dataset, rows, limits, outcomeOf),
  };
}

// When a limit changes, earlier samples are judged again, so that the history tells what would fail now.
import type { Dataset } from '../columnar/dataset.ts';
import { pairOf } from '../limit-history/sightings.ts';
import type { Outcome } from './outcomes.ts';
import type { LimitNews, PresumedLimits } from './presumed-limits.ts';

/** What is added to a sample's outcome from `day` on. */
export interface Revision extends Omit<Outcome, 'alarms'> {
  day: number;
  sample: number;
  alarms: Record<'before' | 'after', Outcome['alarms']>;
}

/** A smaller change in closeness is not worth keeping. Most results are far below the old limit and the new. */
const LEAST_CHANGE = 0.05;

/** For each food and analyte whose limit has changed: the samples in which it was found. */
function samplesByPair(dataset: Dataset, rows: Int32Array, limits: PresumedLimits) {
  const { table, analytes } = dataset;
  const found = new Map(limits.news.map(({ food, analyte }) => [pairOf(dataset, food, analyte), [] as number[]]));
  for (let sample = 0; sample < rows.length; sample++) {
    const row = rows[sample]!;
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      found.get(pairOf(dataset, limits.foodOf(row), analytes.codes[result]!))?.push(sample);
    }
  }
  return ({ food, analyte }: LimitNews) => found.get(pairOf(dataset, food, analyte))!;
}

/** In order of day. */
export function revisionsOf(
  dataset: Dataset,
  rows: Int32Array,
  limits: PresumedLimits,
  outcomeOf: (row: number, day?: number) => Outcome,
): Revision[] {
  if (limits.news.length === 0) return [];
  const { day: sampledOn, knownDay } = dataset.table.samples;
  const samplesOf = samplesByPair(dataset, rows, limits);
  const latest = new Map<number, { outcome: Outcome; under: number }>();
  const revisions: Revision[] = [];
  for (const change of limits.news) {
    for (const sample of samplesOf(change)) {
      const row = rows[sample]!;
      if (sampledOn[row]! >= change.day) continue;
      const earlier = latest.get(sample) ?? { outcome: outcomeOf(row), under: change.day };
      const under = Math.max(earlier.under, change.day);
      const [before, after] = [earlier.outcome, outcomeOf(row, under)];
      if (after.fails === before.fails && Math.abs(after.closeness - before.closeness) < LEAST_CHANGE) continue;
      latest.set(sample, { outcome: after, under });
      revisions.push({
        day: Math.max(change.known, knownDay[row]! + 1),
        sample,
        fails: after.fails - before.fails,
        closeness: after.closeness - before.closeness,
        hazard: after.hazard - before.hazard,
        alarms: { before: before.alarms, after: after.alarms },
      });
    }
  }
  return revisions.sort((a, b) => a.day - b.day);
}

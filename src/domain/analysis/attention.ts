import { clamp, devianceResidual } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, isRated, MISSING } from '../columnar/sample-table.ts';
import type { Weights } from '../risk/scheme.ts';
import { newestDay } from '../risk/tally.ts';
import { matchValues, SHRINKAGE } from '../risk/weights.ts';

export const CONCERNS = ['disagrees', 'few-samples'] as const;

/** In standard deviations. Thousands of values are tested, so a bound of 2 would list mostly noise. */
const MIN_DEVIATIONS = 2.5;
const FAR_FROM_NEUTRAL = Math.log(1.5);

/** Values whose weight disagrees with the last `days` of results, and values with a strong weight but few samples. */
export function needAttention(weights: Weights, { table, attributes }: Dataset, days: number) {
  const rated = [...table.samples.day.keys()].filter((row) => isRated(table, row));
  const dated = rated.filter((row) => !table.samples.dateIsDefault[row]);
  const newest = newestDay(Int32Array.from(dated, (row) => table.samples.day[row]!));
  const recent = dated.filter((row) => table.samples.day[row]! > newest - days);
  const fails = (row: number) => table.samples.verdict[row] === FAIL;
  // A weight is a multiple of the overall rate, so the expected rate uses the recent overall rate.
  const recentRate = (recent.filter(fails).length + 0.5) / (recent.length + 1);

  const all = weights.attributes.flatMap((attribute) => {
    const column = attributes.find(({ key }) => key === attribute.key);
    const matches = column && matchValues(attribute, column);
    function count(rows: number[]) {
      const [seen, failed] = [new Int32Array(attribute.values.length), new Int32Array(attribute.values.length)];
      for (const row of rows) {
        const value = matches?.[column!.codes[row]!] ?? MISSING;
        if (value === MISSING) continue;
        seen[value]!++;
        if (fails(row)) failed[value]!++;
      }
      return { seen, failed };
    }
    const [{ seen, failed }, ever] = [count(recent), count(rated)];
    return attribute.values.map(({ value, weight, samples, failures, learned }, index) => {
      const rate = clamp(weight * recentRate, 1e-4, Math.max(0.99, recentRate));
      return {
        attribute: attribute.name,
        value,
        weight,
        samples,
        failures,
        corrected: learned !== undefined,
        samplesToDate: ever.seen[index]!,
        failuresToDate: ever.failed[index]!,
        recentSamples: seen[index]!,
        recentFailures: failed[index]!,
        expectedFailures: seen[index]! * rate,
        surprise: devianceResidual(failed[index]!, seen[index]!, rate),
      };
    });
  });

  const disagree = all.filter((item) => Math.abs(item.surprise) >= MIN_DEVIATIONS);
  const thin = all.filter((item) => item.samples < SHRINKAGE && Math.abs(Math.log(item.weight)) >= FAR_FROM_NEUTRAL);
  return {
    disagrees: disagree.sort((a, b) => Math.abs(b.surprise) - Math.abs(a.surprise)),
    'few-samples': thin.sort((a, b) => a.samples - b.samples || b.weight - a.weight),
  };
}

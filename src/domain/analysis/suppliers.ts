import { fitRatioPrior, shrunkRatio } from '../../numeric/shrunk-ratios.ts';
import { adjustForFalseDiscoveries, FALSE_DISCOVERY_RATE, poissonTails } from '../../numeric/significance.ts';
import { isUnknown } from '../alerts/roles.ts';
import type { Attribute } from '../columnar/dataset.ts';
import { FAIL, isRated } from '../columnar/sample-table.ts';
import type { FINDINGS } from './comparison.ts';
import { byPeriod, type Dimension } from './dimensions.ts';
import type { Frame } from './frame.ts';
import { groupsOf, type Selection } from './groups.ts';
import { cellOf, FEWEST_FAILURES, type Strata } from './strata.ts';
import { tallier } from './tally.ts';

export type Supplier = ReturnType<typeof rateSuppliers>[number];

/**
 * For each included sample, the failure rate of all those of its food, strategy and year, or 0 if it is not rated. The
 * year allows for changed limits.
 */
export function expectedRates(frame: Frame, include: (row: number) => boolean): Float64Array {
  const { table } = frame.dataset;
  const years = byPeriod(frame.dataset, 'year').codes;
  const strata: Strata = new Map();
  const cells = Array.from(years, (year, row) => {
    if (!isRated(table, row) || !include(row)) return null;
    const cell = cellOf(strata, frame.strata[row]!, year);
    cell.samples++;
    if (table.samples.verdict[row] === FAIL) cell.failures++;
    return cell;
  });
  return Float64Array.from(cells, (cell) => (cell ? cell.failures / cell.samples : 0));
}

/** The failures of each value of a dimension, beside those that `expectedRates` gives its samples. */
export function againstExpected(frame: Frame, rates: Float64Array, by: Dimension, include: Selection['include']) {
  const tallyOf = tallier(frame);
  return groupsOf(frame, { by: [by], include }).map((group) => ({
    value: group.segment[by.name] ?? null,
    ...tallyOf(group),
    expectedFailures: group.rows.reduce((sum, row) => sum + rates[row]!, 0),
  }));
}

/** Every supplier against what its foods lead one to expect. The findings come first, and then the highest ratios. */
export function rateSuppliers(frame: Frame, rates: Float64Array, by: Attribute, include: (row: number) => boolean) {
  const isNamed = by.keys.map((key) => !isUnknown(key));
  const suppliers = againstExpected(frame, rates, by, (row) => isNamed[by.codes[row]!] === true && include(row));
  const counts = suppliers.map((one) => ({ observed: one.ratedFailures, expected: one.expectedFailures }));
  const strength = fitRatioPrior(counts);
  const pValues = adjustForFalseDiscoveries(
    counts.map(({ observed, expected }) => {
      if (expected === 0) return null;
      const { atMost, atLeast } = poissonTails(observed, expected);
      return Math.min(1, 2 * atMost, 2 * atLeast);
    }),
  );
  return suppliers
    .map(({ value, ...figures }, index) => {
      const [count, pValue] = [counts[index]!, pValues[index] ?? null];
      const ratio = count.expected > 0 ? count.observed / count.expected : null;
      const shrunk = ratio === null ? null : shrunkRatio(count, strength);
      const isEnough = Math.max(count.observed, count.expected) >= FEWEST_FAILURES;
      const isClear = isEnough && pValue !== null && pValue <= FALSE_DISCOVERY_RATE;
      const finding: (typeof FINDINGS)[number] = !isClear ? 'unclear' : ratio! > 1 ? 'worse' : 'better';
      return {
        supplier: String(value),
        ...figures,
        ratio,
        shrunkRatio: shrunk?.ratio ?? null,
        shrunkInterval: shrunk?.interval ?? null,
        pValue,
        finding,
      };
    })
    .sort(
      (a, b) =>
        Number(b.finding === 'worse') - Number(a.finding === 'worse') ||
        (b.shrunkRatio ?? 0) - (a.shrunkRatio ?? 0) ||
        b.samples - a.samples,
    );
}

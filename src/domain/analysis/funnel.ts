import { addTo } from '../../numeric/lists.ts';
import { poissonTails } from '../../numeric/significance.ts';
import { firstIndex } from '../../numeric/statistics.ts';
import type { Supplier } from './suppliers.ts';

const STEPS = 60;
/** The chance of lying beyond each line: limits of 95% and 99.8%. */
const [INNER, OUTER] = [0.025, 0.001];

/** The ratios that a Poisson count passes with this chance, interpolated between whole counts (Spiegelhalter, 2005). */
export function controlLimits(expected: number, chance: number): [low: number, high: number] {
  const farthest = Math.ceil(expected + 10 * Math.sqrt(expected) + 10);
  const atMost = (count: number) => (count < 0 ? 0 : poissonTails(count, expected).atMost);
  function countAt(share: number): number {
    const above = firstIndex(farthest, (count) => atMost(count) > share);
    return above - (atMost(above) - share) / (atMost(above) - atMost(above - 1));
  }
  return [Math.max(0, countAt(chance)) / expected, (countAt(1 - chance) + 1) / expected];
}

/** A funnel plot's marks and lines. Suppliers that would lie on top of each other share a mark. */
export function funnelOf(suppliers: Supplier[]) {
  const marks = new Map<string, Supplier[]>();
  for (const one of suppliers.filter(({ ratio }) => ratio !== null)) {
    addTo(marks, [one.expectedFailures.toPrecision(2), one.ratedFailures, one.finding].join(), one);
  }
  const items = [...marks.values()].map((alike) => {
    const { supplier, ratedFailures, expectedFailures, ratio, finding } = alike[0]!;
    return { supplier, others: alike.length - 1, ratedFailures, expectedFailures, ratio: ratio!, finding };
  });
  const sizes = items.map(({ expectedFailures }) => expectedFailures);
  // A margin, so that the lines have a length even where all suppliers are of one size.
  const [least, most] = [Math.min(...sizes) / 1.5, Math.max(...sizes) * 1.5];
  const limits = Array.from({ length: items.length > 0 ? STEPS + 1 : 0 }, (_, step) => {
    const expectedFailures = least * (most / least) ** (step / STEPS);
    return {
      expectedFailures,
      innerInterval: controlLimits(expectedFailures, INNER),
      outerInterval: controlLimits(expectedFailures, OUTER),
    };
  });
  return { items, limits };
}

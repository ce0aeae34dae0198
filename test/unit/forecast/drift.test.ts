import { expect, it } from 'vitest';
import { driftOf } from '../../../src/domain/forecast/drift.ts';

/** Ten samples a day for 4,000 days, each given 0.1. One in `every(day)` fails. */
function drift(every) {
  const days = Int32Array.from({ length: 40_000 }, (_, row) => Math.floor(row / 10));
  const fails = days.map((day, row) => Number(row % every(day) === 0));
  return driftOf(days, fails, new Float64Array(days.length).fill(0.1));
}

it('follows the latest failure rate, and forgets an old one', () => {
  expect(drift(() => 10)).toBeCloseTo(0, 1);
  expect(drift((day) => (day < 2000 ? 5 : 10))).toBeCloseTo(0, 1);
  expect(drift((day) => (day < 2000 ? 10 : 12))).toBeCloseTo(Math.log(9 / 11), 1);
});

it('is bounded after a burst of failures', () => {
  expect(drift((day) => (day < 3700 ? 10 : 1))).toBe(1);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { areaError, calibrationBins, gainAt, liftAt, rank } from '../../../src/numeric/evaluation/ranking.ts';
import '../../support/seed.ts';

it('shares a tie’s positives evenly', () => {
  const ranking = rank([0.9, 0.5, 0.5, 0.5, 0.1], [1, 1, 0, 0, 0]);
  expect([0, 0.2, 0.4, 0.8, 1].map((share) => gainAt(ranking, share))).toEqual([0, 0.5, expect.closeTo(2 / 3), 1, 1]);
  expect(liftAt(ranking, 0.2)).toBe(2.5);
  expect(liftAt(rank([1, 1, 1, 1], [0, 0, 0, 1]))).toBeCloseTo(1);
});

it('gives an area of one half the standard error of the Mann-Whitney statistic', () => {
  expect(areaError(0.5, { rows: 100, positives: 20, ties: [] })).toBeCloseTo(Math.sqrt(101 / (12 * 20 * 80)), 12);
});

it('puts every row in one calibration bin, in rising order', () => {
  const row = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.constantFrom(0, 1));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, size: 'medium' }), (rows) => {
      const [scores, outcomes] = [rows.map(([score]) => score / 30), rows.map(([, outcome]) => outcome)];
      const bins = calibrationBins(rank(scores, outcomes), 10);
      const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
      expect(bins.length).toBeLessThanOrEqual(10);
      expect(total(bins.map((bin) => bin.rows))).toBe(rows.length);
      expect(total(bins.map((bin) => bin.positives))).toBe(total(outcomes));
      expect(total(bins.map((bin) => bin.predicted * bin.rows))).toBeCloseTo(total(scores));
      expect(bins).toEqual(bins.toSorted((a, b) => a.predicted - b.predicted));
    }),
  );
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { analyse } from '../../../src/domain/analysis/segments.ts';
import { fitRatioPrior, shrunkRatio } from '../../../src/numeric/shrunk-ratios.ts';
import { adjustForFalseDiscoveries, normalTail, poissonTails } from '../../../src/numeric/significance.ts';
import { compareYears, earlier, frameFor, later } from '../../support/analysis.ts';
import { day, stated } from '../../support/synthetic.ts';

const reference = JSON.parse(readFileSync(new URL('statsmodels.json', import.meta.url), 'utf8'));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

const frameOfCounts = ({ samples, failures }, partsOf) =>
  frameFor(
    samples.flatMap((counts, food) =>
      counts.flatMap((count, time) => stated(count, failures[food][time], partsOf(`food ${food}`, time))),
    ),
  );

it.each(reference.comparisons)('compares as statsmodels does, at χ² = $chiSquared', (expected) => {
  const [own] = compareYears(frameOfCounts(expected, (food, time) => [later, earlier][time](food)));
  expect(own).toMatchObject({
    interval: near(expected.interval, 7),
    changeInterval: near(expected.changeInterval, 7),
    standardised: { change: expect.closeTo(expected.standardisedChange, 9) },
  });
  expect(own.z ** 2).toBeCloseTo(expected.chiSquared, 9);
  expect(own.pValue / expected.exactPValue).toBeGreaterThan(0.9);
  expect(own.pValue / expected.exactPValue).toBeLessThan(2);
});

it.each(reference.trends)('sums statsmodels’ tests of trend over the foods, to z = $z', (expected) => {
  const frame = frameOfCounts(expected, (food, time) => earlier(food, { sampledOn: day(expected.days[time]) }));
  expect(analyse(frame, null, {})[0].trendZ).toBeCloseTo(expected.z, 9);
});

it('adjusts p-values as statsmodels does, and skips what was not tested', () => {
  expect(adjustForFalseDiscoveries([null, ...reference.pValues])).toEqual([null, ...near(reference.adjusted, 12)]);
});

it('gives SciPy’s tails', () => {
  for (const [z, tail] of reference.normal) expect(normalTail(z) / tail).toBeCloseTo(1, 6);
  for (const [count, mean, atMost, atLeast] of reference.poisson) {
    const tails = poissonTails(count, mean);
    expect([tails.atMost / atMost, tails.atLeast / atLeast]).toEqual(near([1, 1], 8));
  }
});

it('shrinks ratios by SciPy’s likeliest prior', () => {
  const { observed, expected, strength, intervals } = reference.ratios;
  const counts = observed.map((count, at) => ({ observed: count, expected: expected[at] }));
  expect(Math.abs(Math.log(fitRatioPrior(counts) / strength))).toBeLessThan(0.1);
  expect(counts.map((count) => shrunkRatio(count, strength).interval)).toEqual(
    intervals.map((ends) => near(ends, 1.5)),
  );
});

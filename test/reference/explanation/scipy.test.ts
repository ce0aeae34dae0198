import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { correlation, devianceResidual, moments, wilsonInterval } from '../../../src/numeric/statistics.ts';

const reference = JSON.parse(readFileSync(new URL('scipy.json', import.meta.url), 'utf8'));
const numbers = (values) => Float64Array.from(values, (value) => value ?? Number.NaN);

it.each(reference.counts)('agrees with SciPy on $successes of $trials', ({ successes, trials, rate, ...scipy }) => {
  expect(wilsonInterval(successes, trials)).toEqual(scipy.wilson.map((end) => expect.closeTo(end, 7)));
  const sign = successes > trials * rate ? 1 : -1;
  expect(devianceResidual(successes, trials, rate)).toBeCloseTo(sign * Math.sqrt(scipy.deviance), 9);
});

it.each(reference.pairs)('agrees with SciPy on a correlation of $r, with gaps', ({ x, y, r }) => {
  expect(correlation(numbers(x), numbers(y))).toBeCloseTo(r, 12);
});

it.each([[[0.1, 0.1, 0.1]], [[null, null, null]]])('gives 0 where SciPy has no correlation: %o', (x) => {
  expect(correlation(numbers(x), Float64Array.of(1, 2, 4))).toBe(0);
});

it.each(['mean', 'deviation', 'skewness'])('agrees with SciPy on the %s', (name) => {
  expect(moments(numbers(reference.moments.values))[name]).toBeCloseTo(reference.moments[name], 12);
});

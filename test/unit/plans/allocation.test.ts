import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allocate, allocateNeeds } from '../../../src/domain/plans/allocation.ts';
import { FORECAST_ERROR, failuresInterval } from '../../../src/domain/plans/interval.ts';
import { costOfMinimums } from '../../../src/domain/plans/ledger.ts';
import { monthsBetween, spreadOver, yearFrom } from '../../../src/domain/plans/months.ts';
import { detectableRate, samplesNeeded, USUAL_PRECISION } from '../../../src/domain/plans/precision.ts';
import { logOdds } from '../../../src/numeric/logistic.ts';
import { normal, seededRandom } from '../../../src/numeric/random.ts';
import { sigmoid, sum } from '../../../src/numeric/statistics.ts';
import { times } from '../../support/synthetic.ts';
import '../../support/seed.ts';

const option = (segment, probability, more = {}) => ({
  segment,
  probability,
  worth: probability,
  stake: 1,
  size: Infinity,
  cost: 1,
  lots: 1,
  urgent: false,
  ...more,
});
const segment = (more = {}) => ({ minimum: 0, cap: Infinity, evidence: 1e6, halving: 20, taken: 0, ...more });
const choice = (samples, options, segments = options.map(() => segment()), money = Infinity) => ({
  budget: { samples, money },
  options,
  segments,
  usualRate: 0.05,
  random: seededRandom(1),
});
const targeted = (...given: Parameters<typeof choice>) => [...allocate(choice(...given), 0).targeted];

const anySegment = fc.record({
  sources: fc.array(fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 6,
  }),
  size: fc.constantFrom(1, Infinity),
  minimum: fc.nat(4),
  room: fc.oneof(fc.nat(5), fc.constant(Infinity)),
});

it('meets every minimum, passes no cap or budget, and takes all the samples that it can', () => {
  const spareMoney = fc.oneof(fc.nat(200), fc.constant(Infinity));
  fc.assert(
    fc.property(
      fc.array(anySegment, { minLength: 1 }),
      fc.nat(60),
      spareMoney,
      fc.nat(10),
      (given, spare, more, tenths) => {
        const options = given.flatMap(({ sources, size }, at) =>
          sources.map(([rate, cost]) => option(at, rate, { size, cost })),
        );
        const sizes = given.map(({ sources, size }) => sources.length * size);
        const segments = given.map(({ minimum, room }, at) =>
          segment({ minimum: Math.min(minimum, sizes[at]), cap: minimum + room }),
        );
        const least = costOfMinimums(options, segments);
        const [samples, money] = [least.samples + spare, least.money + more];
        const { random, targeted } = allocate(choice(samples, options, segments, money), tenths / 10);

        const taken = options.map((_, at) => random[at] + targeted[at]);
        for (const [at, { size }] of options.entries()) expect(taken[at]).toBeLessThanOrEqual(size);
        for (const [at, { minimum, cap }] of segments.entries()) {
          const inSegment = sum(taken.filter((_, index) => options[index].segment === at));
          expect([inSegment >= minimum, inSegment <= cap]).toEqual([true, true]);
        }
        expect(sum(taken.map((count, at) => count * options[at].cost))).toBeLessThanOrEqual(money);
        const possible = Math.min(samples, sum(segments.map(({ cap }, at) => Math.min(cap, sizes[at]))));
        const drawn = Math.min(Math.round(samples * (tenths / 10)), possible);
        if (money === Infinity) expect([sum(taken), sum(random)]).toEqual([possible, drawn]);
      },
    ),
  );
});

it('gives more to the riskier segment, but not all', () => {
  const [most, some, none] = targeted(200, [option(0, 0.4), option(1, 0.1), option(2, 0.005)]);
  expect([most > 3 * some, some > 10, none]).toEqual([true, true, 0]);
});

it('comes back to what is long unseen', () => {
  const options = [option(0, 0.1), option(1, 0.01), option(2, 0.01)];
  const [, known, unseen] = targeted(100, options, [segment(), segment(), segment({ evidence: 0 })]);
  expect([known, unseen >= 5]).toEqual([0, true]);
});

it('follows volume, and in money prefers what is cheap', () => {
  const alike = [option(0, 0.1), option(1, 0.1, { cost: 2 })];
  expect(targeted(90, alike, [segment(), segment({ halving: 40 })])).toEqual([30, 60]);
  const [cheap, dear] = targeted(1000, alike, undefined, 200);
  expect([cheap > 2 * dear, cheap + 2 * dear]).toEqual([true, 200]);
});

it('takes a suspect first, and draws lots in proportion', () => {
  const lots = [0.9, 0.01, 0.5].map((rate, at) => option(0, rate, { size: 1, urgent: at === 1 }));
  expect(targeted(2, lots, [segment()])).toEqual([1, 1, 0]);
  const { random } = allocate(choice(100, [option(0, 0.9), option(1, 0.01, { lots: 3 })]), 1);
  expect([...random]).toEqual([25, 75]);
});

it('draws what a precision needs, or the same share of each need', () => {
  const drawn = (samples) => [...allocateNeeds(choice(samples, [option(0, 0.5), option(1, 0.01)]), [100, 300]).random];
  expect([drawn(1000), drawn(40)]).toEqual([
    [100, 300],
    [10, 30],
  ]);
});

it('gives the textbook sample sizes', () => {
  // Codex CXG 33, table 2, and Cochran's formula.
  expect([0.01, 0.05, 0.1].map((detect) => samplesNeeded({ ...USUAL_PRECISION, detect }, 0))).toEqual([299, 59, 29]);
  expect(samplesNeeded({ ...USUAL_PRECISION, margin: 0.05 }, 0.5)).toBe(385);
  expect(detectableRate(299, 0.95)).toBeCloseTo(0.01, 4);
});

it.each([
  [30, 20, 0.1],
  [5, 4, 0.02],
  [3, 60, 0.4],
])('the interval holds about nine times in ten, with %i foods of %i samples at %d', (foods, samples, probability) => {
  const random = seededRandom(1);
  const [low, high] = failuresInterval(times(foods, (food) => ({ cluster: `${food}`, samples, probability })));
  // The errors are centred so that the mean rate stays the forecast, as calibration makes it.
  const shrink = Math.sqrt(1 + 0.346 * (FORECAST_ERROR.cluster ** 2 + FORECAST_ERROR.program ** 2));
  const held = times(1000, () => {
    const year = shrink * logOdds(probability) + FORECAST_ERROR.program * normal(random);
    const rates = times(foods, () => sigmoid(year + FORECAST_ERROR.cluster * normal(random)));
    const found = sum(rates.flatMap((rate) => times(samples, () => Number(random() < rate))));
    return Number(found >= low && found <= high);
  });
  expect(sum(held)).toBeGreaterThan(870);
  expect(high - low).toBeLessThan(3 + 2.2 * foods * samples * probability);
});

it('spreads every sample over the months, by their weights', () => {
  const months = monthsBetween('2023-11-15', yearFrom('2023-11-15'));
  expect([months.length, months[2], yearFrom('2024-02-29')]).toEqual([13, '2024-01', '2025-02-28']);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 13, maxLength: 13 }),
      fc.nat(500),
      fc.nat(99),
      (weights, samples, turn) => {
        const spread = spreadOver(months, weights, samples, turn);
        expect(sum(spread.map((one) => one.samples))).toBe(samples);
        for (const one of spread) {
          expect(Math.abs(one.samples - (samples * weights[months.indexOf(one.month)]) / sum(weights))).toBeLessThan(
            1.001,
          );
        }
      },
    ),
  );
});

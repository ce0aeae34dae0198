import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dayNumber } from '../../../src/domain/dates.ts';
import { featureMatrix } from '../../../src/domain/forecast/features.ts';
import { learnBefore, prepareTraining } from '../../../src/domain/forecast/learning.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { forecasterOf, market } from '../../support/forecasts.ts';
import { datasetOf, day, result, times } from '../../support/synthetic.ts';
import '../../support/seed.ts';

const more = (random) => ({ sales: Math.round(1000 * random()) });
const entries = market({ samples: 1200, more });
const prepare = (samples) => prepareTraining(datasetOf(samples), createRules({}));

/** The features that training gives the first `count` samples. */
function featuresOfFirst(count, samples) {
  const { design, stats, profiles } = prepare(samples);
  return featureMatrix(design, stats, profiles, times(count, Number)).values;
}

/** Other results from `date` on, and other samples after it. */
function withAnotherFuture(date, seed) {
  const other = market({ seed, samples: 1500, more, rate: () => 0.5 });
  const sameDay = (entry) => ({ ...entry, results: [result('tin', 9, '1')] });
  return [
    ...entries.filter(({ sampledOn }) => sampledOn < date),
    ...entries.filter(({ sampledOn }) => sampledOn === date).map(sameDay),
    ...other
      .filter(({ sampledOn }) => sampledOn > date)
      .map((entry, at) => (at % 5 ? entry : { ...entry, attributes: { ...entry.attributes, food: 'Beans, green' } })),
  ];
}

it('nothing from a sample’s own date or later reaches its features', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 700 }), fc.nat(1000), (days, seed) => {
      const count = entries.filter(({ sampledOn }) => sampledOn <= day(days)).length;
      const changed = withAnotherFuture(day(days), seed);
      expect(featuresOfFirst(count, changed)).toEqual(featuresOfFirst(count, entries));
    }),
    { numRuns: 8 },
  );
});

it('a result counts from the day after it was reported', () => {
  const late = (results) => entries.with(100, { ...entries[100], reportedOn: day(400), results });
  const [passing, failing] = [late([result('lead', 0, '1')]), late([result('lead', 5, '1')])];
  const until = (days) => entries.filter(({ sampledOn }) => sampledOn <= day(days)).length;
  expect(featuresOfFirst(until(400), failing)).toEqual(featuresOfFirst(until(400), passing));
  expect(featuresOfFirst(until(401), failing)).not.toEqual(featuresOfFirst(until(401), passing));
});

it('the model of a backtest learns nothing from its period', () => {
  const before = (samples) => learnBefore(prepare(samples), dayNumber(day(600)));
  expect(before(entries).method).toBe('model');
  expect(before(withAnotherFuture(day(600), 3))).toEqual(before(entries));
});

it('a question about a date inside the history sees only what came before it', () => {
  const then = { sampledOn: day(300), attributes: { food: 'Okra', origin: 'Brill', sales: 5 } };
  const now = { ...then, sampledOn: day(740) };
  const [one, other] = [forecasterOf(entries), forecasterOf(withAnotherFuture(day(300), 2))];
  expect(other.ask([now]).input).not.toEqual(one.ask([now]).input);
  expect(other.ask([then]).input).toEqual(one.ask([then]).input);
  expect(other.ask([then]).analytes).toEqual(one.ask([then]).analytes);
});

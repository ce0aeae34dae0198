import { expect, test } from 'vitest';
import { dayNumber, isoDate } from '../../src/domain/dates.ts';
import { LimitHistory } from '../../src/domain/limit-history/history.ts';
import { createRules } from '../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, result, times } from '../support/synthetic.ts';

const rice = (days, value, limit?) => ({
  sampledOn: day(days),
  attributes: { food: 'rice' },
  results: [result('buprofezin', value, limit)],
});
const learn = (parts, rules = createRules({})) => new LimitHistory(datasetOf(numbered(parts), rules), rules);
const changesIn = (history) =>
  history.changes.map(({ day, before, after }) => [isoDate(day), Number((after.limit / before.limit).toFixed(3))]);
const withLimits = (limits: string) => [...limits].map((limit, index) => rice(10 * index, 0.5, limit));

test.each([
  ['one limit', '5555', []],
  ['a new limit, from its first record', '55551', [[day(40), 0.2]]],
  ['a stray record', '555515555', []],
  ['two products under one name', '5151155151155', []],
  ['a limit that is phased in', '5555551515511111', [[day(110), 0.2]]],
  ['a late use of the old limit', '555555551115111111', [[day(80), 0.2]]],
  [
    'a limit that comes back',
    `${'5'.repeat(10)}${'1'.repeat(12)}${'5'.repeat(10)}`,
    [
      [day(100), 0.2],
      [day(220), 5],
    ],
  ],
])('%s', (_, limits, changes) => {
  expect(changesIn(learn(withLimits(limits)))).toEqual(changes);
});

test('a limit in another unit is the same limit', () => {
  const inMicrograms = { ...rice(9, 0), results: [{ analyte: 'buprofezin', value: '3', limit: '70', unit: 'µg/kg' }] };
  expect(learn([rice(0, 0.01, '0.07'), inMicrograms]).changes).toEqual([]);
});

test('samples are judged under the limits of any day', () => {
  const history = learn([rice(0, 0.2, '0.5'), rice(1, 0.7, '0.5'), rice(9, 0.02, '0.01'), rice(9, 0.01, '0.01')]);
  const failing = (days) => times(4, (row) => history.failsOn(row, dayNumber(day(days))));
  expect(failing(8)).toEqual([false, true, false, false]);
  expect(failing(9)).toEqual([true, true, true, false]);
});

test('a result keeps the allowance for uncertainty that the records show', () => {
  const parts = [rice(0, 0.15, '0.5'), rice(1, 0.3, '0.5'), rice(9, 0.19, '0.1')];
  const history = learn(parts, createRules({ uncertainty: '50%' }));
  expect(times(3, (row) => history.failsOn(row, dayNumber(day(9))))).toEqual([false, true, false]);
});

test('a non-detect shows a new limit too', () => {
  expect(changesIn(learn([rice(0, 0.2, '0.5'), rice(5, 'ND', '0.01')]))).toEqual([[day(5), 0.02]]);
});

test('the table dates a change, also one that lies ahead', () => {
  const row = (limit, from?) => ({ analyte: 'buprofezin', food: 'rice', limit, unit: 'mg/kg', from });
  const rules = createRules({}, [row('0.5'), row('0.1', day(5)), row('0.01', day(90))]);
  expect(changesIn(learn([rice(0, 0.2), rice(20, 0.05)], rules))).toEqual([
    [day(5), 0.2],
    [day(90), 0.1],
  ]);
});

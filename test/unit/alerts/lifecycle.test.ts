import { expect, test } from 'vitest';
import { arrivalOf, isHistory, monthsOf } from '../../../src/domain/alerts/history.ts';
import { outcomeOf, retractionOf } from '../../../src/domain/alerts/lifecycle.ts';
import { groupRises } from '../../../src/domain/alerts/trends/grouping.ts';
import { day, numbered, tableOf, times } from '../../support/synthetic.ts';

const monthly = (months) =>
  tableOf(numbered(times(months, (month) => ({ sampledOn: day(30 * month), verdict: 'fail' }))));

test('an import is long if it adds samples to more than seven months', () => {
  const isLong = (before, after) =>
    arrivalOf(monthly(after), { months: monthsOf(monthly(before)), isUpgrade: false }, 30_000).isLong;
  expect([isLong(0, 7), isLong(0, 8), isLong(20, 21)]).toEqual([false, true, false]);
});

test.each([
  ['a late result', 0, [null], false, false],
  ['an old sample of a long import', 99, [null], true, true],
  ['a recent one', 100, [null], true, false],
  ['an old stored sample', 99, [], false, true],
  ['a batch sent as history', 130, [true], false, true],
  ['a batch sent as news', 0, [false], true, false],
])('what is history: %s', (_, knownDay, posted, isLong, expected) => {
  expect(isHistory(knownDay, posted, { isLong, recentFrom: 100, upgradeRecentFrom: null })).toBe(expected);
});

test('an upgrade opens nothing old, reopens nothing and retracts nothing, but a new sample still counts', () => {
  const arrival = { isLong: false, recentFrom: 100, upgradeRecentFrom: 500 };
  const stored = { kind: 'failures', state: 'closed', retraction: null, evidence: ['S00000'], isInherited: true };
  const stateOf = (knownDay, alert, posted = []) =>
    outcomeOf({ candidate: { evidence: ['S00000', 'B'], knownDay }, alert }, new Map(posted), arrival).state;
  expect([stateOf(130, undefined), stateOf(530, undefined)]).toEqual(['historic', 'open']);
  expect([stateOf(530, stored), stateOf(530, stored, [['B', null]])]).toEqual(['closed', 'open']);
  const retraction = (isInherited) => retractionOf({ ...stored, state: 'open', isInherited }, monthly(1)).retraction;
  expect([retraction(true), retraction(false)]).toEqual([null, 'recalculated']);
});

test('a rise is not lost behind a wide one that another alert has taken in', () => {
  const rise = (evidence, peak) => ({
    start: evidence[0],
    crossing: evidence[2],
    statistic: peak,
    peak,
    mean: 0.3,
    evidence,
  });
  const [salad, everything, cucumber] = [
    rise([1, 2, 3, 4], 20),
    rise([1, 2, 3, 4, 11, 12, 13], 9),
    rise([11, 12, 13], 8),
  ];
  expect(groupRises([salad, everything, cucumber])).toEqual([[salad, everything], [cucumber]]);
});

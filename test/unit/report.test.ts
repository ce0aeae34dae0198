import { expect, test } from 'vitest';
import { dayNumber, isoDate } from '../../src/domain/dates.ts';
import { spanBefore } from '../../src/domain/report/figures.ts';
import { outcomeCounter } from '../../src/domain/report/outcomes.ts';
import { datasetOf, numbered, result, times } from '../support/synthetic.ts';

test.each([
  ['2020-01-01 2020-12-31', '2019-01-01 2019-12-31'],
  ['2021-02-01 2021-02-28', '2020-02-01 2020-02-29'],
  ['2020-02-01 2020-02-29', '2019-02-01 2019-02-28'],
  ['2021-01-01 2022-01-01', '2019-01-01 2020-01-01'],
  ['2019-04-01 2022-03-31', '2016-04-01 2019-03-31'],
])('%s is set against %s', (period, before) => {
  const [from, to] = period.split(' ').map(dayNumber);
  expect(Object.values(spanBefore({ from, to })).map(isoDate).join(' ')).toBe(before);
});

function totalsOf(parts) {
  const { table } = datasetOf(numbered(parts));
  return outcomeCounter(table, () => null)(times(table.count, (row) => row));
}

test('where only failures list their results, a pass does not count as nothing found', () => {
  const passes = times(20, () => ({ verdict: 'pass', results: [] }));
  const failure = { results: [result('lead', 2, '1')] };
  expect(totalsOf([...passes, failure])).toMatchObject({ nothingFound: 0, withinLimits: 20, aboveLimit: 1 });
  const findings = times(5, () => ({ results: [result('lead', 0.5, '1')] }));
  expect(totalsOf([...passes, ...findings, failure])).toMatchObject({ nothingFound: 20, withinLimits: 5 });
});

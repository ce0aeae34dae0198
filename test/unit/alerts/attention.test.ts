import { expect, test } from 'vitest';
import { arrivalOf, chooseNews, monthsOf } from '../../../src/domain/alerts/attention.ts';
import { dayNumber } from '../../../src/domain/dates.ts';
import { day, numbered, tableOf, times } from '../../support/synthetic.ts';

const tableOn = (days) => tableOf(numbered(days.toSorted((a, b) => a - b).map((days) => ({ sampledOn: day(days) }))));
const HELD = times(1000, (index) => index);

/** Whether the batch is history, and how many days before day 1000 news may be. */
function arrival(held, batch, today, loadedAt = 0) {
  const last = { months: monthsOf(tableOn(held)), loadedAt, announcedAt: [] };
  const { isHistory, firstDay } = arrivalOf(tableOn([...held, ...batch]), last, false, dayNumber(day(today)));
  return [isHistory, dayNumber(day(1000)) - firstDay];
}

test('history is told from new results, whatever today is', () => {
  const [few, many] = [times(20, () => 1000), times(300, () => 1000)];
  for (const today of [1001, 3000]) {
    expect(arrival([], [...HELD, 1000], today)).toEqual([true, 30]);
    expect(arrival(HELD, few, today)).toEqual([false, 180]);
  }
  expect(arrival(HELD, many, 1001)).toEqual([false, 180]);
  expect(arrival(HELD, many, 3000)).toEqual([true, 30]);
  expect(arrival(HELD, many, 1001, dayNumber(day(1001)) - 0.01)).toEqual([true, 30]);
});

test('a date in the future makes no other sample old', () => {
  expect(arrival(HELD, [1000, 20_000], 3000)).toEqual([false, 180]);
});

test('old history announces its latest alert of each kind, until the day’s are used up', () => {
  const opened = [3, 9, 5].flatMap((days) =>
    ['result', 'levels'].map((kind) => ({ report: { kind, lastOn: day(days) } })),
  );
  const news = (mostAnnounced, announcedAt) => chooseNews(opened, { mostAnnounced }, { announcedAt }, 100).news;
  const sixAt = (time) => times(6, () => time);
  expect(news(6, sixAt(98))).toEqual([opened[2], opened[3]]);
  expect(news(6, sixAt(99.5))).toEqual([]);
  expect(news(null, sixAt(99.5))).toEqual(opened);
});

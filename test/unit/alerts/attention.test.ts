import { expect, test } from 'vitest';
import { arrivalOf, chooseAnnouncements, isOvertaken, monthsOf } from '../../../src/domain/alerts/attention.ts';
import { dayNumber } from '../../../src/domain/dates.ts';
import { day, numbered, tableOf, times } from '../../support/synthetic.ts';

const tableOn = (days) => tableOf(numbered(days.toSorted((a, b) => a - b).map((days) => ({ sampledOn: day(days) }))));
const HELD = times(1000, (index) => index);

function arrivalOn(today, held, batch, { sinceLoad = 9999, rulesChanged = false } = {}) {
  const now = dayNumber(day(today));
  const last = { months: monthsOf(tableOn(held)), loadedAt: now - sinceLoad, announcedAt: [] };
  return arrivalOf(tableOn([...held, ...batch]), last, rulesChanged, now);
}

/** Whether the batch is history, and how many days before day 1000 news may be. */
function arrival(held, batch, today, more = {}) {
  const { isHistory, firstDay } = arrivalOn(today, held, batch, more);
  return [isHistory, dayNumber(day(1000)) - firstDay];
}

test('history is told from new results, whatever today is', () => {
  const [few, many] = [times(20, () => 1000), times(300, () => 1000)];
  for (const today of [1001, 3000]) {
    expect(arrival([], [...HELD, 1000], today)).toEqual([true, 30]);
    expect(arrival(HELD, few, today)).toEqual([false, 180]);
  }
  expect(arrival(HELD, many, 1001)).toEqual([false, 180]);
  expect(arrival(HELD, many, 3000, { sinceLoad: 0.5 })).toEqual([true, 30]);
});

const QUARTER = times(900, (index) => 1000 - (index % 90));

test('a quarter that always comes half a year late is news, and the file after it is history', () => {
  expect(arrival(HELD, QUARTER, 1200, { sinceLoad: 90 })).toEqual([false, 180]);
  expect(arrivalOn(1200, HELD, QUARTER)).toMatchObject({ isLoad: true, mostAnnounced: 20 });
});

test('all of a young program’s latest quarter is news', () => {
  expect(arrival([], QUARTER, 1020)).toEqual([true, 160]);
  expect(arrival(HELD, QUARTER, 1020, { sinceLoad: 0.01 })).toEqual([true, 160]);
});

test('a few late results from many months are no history, unless they are most of the program', () => {
  const scattered = times(10, (index) => 1000 - 40 * index);
  expect(arrival(HELD, scattered, 1001)).toEqual([false, 180]);
  expect(arrival([], scattered, 1001)).toEqual([true, 30]);
});

test('a change of rules hides no late result that comes with it, and overtakes no open alert', () => {
  const [held, rulesChanged] = [[...HELD, 1000], true];
  expect(arrival(held, [], 3000, { rulesChanged })).toEqual([false, 30]);
  expect(arrival(held, [940], 3000, { rulesChanged })).toEqual([false, 180]);
  const candidate = { knownDay: dayNumber(day(940)) };
  expect(isOvertaken(candidate, dayNumber(day(3000)), arrivalOn(3000, held, [], { rulesChanged }))).toBe(false);
});

test('old history in small files cannot flood either, and recent results have no bound', () => {
  const opened = times(30, (days) => ({ report: { kind: 'result', lastOn: day(days) } }));
  const news = (today) =>
    chooseAnnouncements(opened, arrivalOn(today, HELD, [1000]), { announcedAt: [99.5] }, 100).news;
  expect(news(3000)).toEqual(opened.slice(11).reverse());
  expect(news(1001)).toEqual(opened);
});

test('a date in the future makes no other sample old', () => {
  expect(arrival(HELD, [1000, 20_000], 3000)).toEqual([false, 180]);
});

test('old history announces its latest alert of each kind, until the day’s are used up', () => {
  const opened = [3, 9, 5].flatMap((days) =>
    ['result', 'levels'].map((kind) => ({ report: { kind, lastOn: day(days) } })),
  );
  const news = (mostAnnounced, announcedAt) =>
    chooseAnnouncements(opened, { isHistory: true, mostAnnounced }, { announcedAt }, 100).news;
  const sixAt = (time) => times(6, () => time);
  expect(news(6, sixAt(98))).toEqual([opened[2], opened[3]]);
  expect(news(6, sixAt(99.5))).toEqual([]);
  expect(news(null, sixAt(99.5))).toEqual(opened);
});

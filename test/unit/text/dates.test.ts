import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOrderEvidence, dayNumber, isoDate, readDate } from '../../../src/domain/dates.ts';
import { inEnglish } from '../../../src/messages/index.ts';

const list = (text: string) => text.split(' | ');

test.each([
  ...list(
    '2024-03-14 | 2024/3/14 | 2024.3.14 | 2024. 3. 14. | ２０２４－０３－１４ | 20240314 | 20240314093000 | 45365 | 45365.99',
  ),
  ...list('14.03.2024 | 14/3/24 | 3/14/2024 | 14-03-2024 | 3/14/24 11:30 PM | 14.03.2024 - 09:30'),
  ...list(
    '2024年3月14日 | 2024 年 03 月 14 号 | 24年3月14日 | 二〇二四年三月十四日 | 民國113年3月14日 | 2024年3月14日9时',
  ),
  ...list(
    '14 Mar 2024 | 14-MAR-24 | 14MAR2024 | 14MAR2024:09:30:00 | 14MAR24:09:30:00 | 14th March 2024 | March 14, 2024 | Mar. 14 2024 | 2024-Mar-14',
  ),
  ...list('Thu, 14 Mar 2024 23:00:00 -0800 | Thu Mar 14 2024 00:00:00 GMT+0800 | Thu Mar 14 00:00:00 CST 2024'),
  ...list('2024-03-14T23:59:59.999-11:00 | 2024-03-14T00:00Z | 2024-03-14 00:30 | 2024-03-14+08:00 | 2024-03-14-05:00'),
  ...list('2024-03-14（购进日期） | 2024-03-14 (lot 12) | 2024/3/14加工 | 生产日期：2024-03-14'),
])('%s is 14 March 2024', (text) => expect(readDate(text)).toEqual({ date: '2024-03-14' }));

test.each(list('2024-03 | 2024/3 | 03/2024 | Mar 2024 | March 2024 | 2024年3月 | 202403 | 2024-03（购进日期）'))(
  '%s is the first of March',
  (text) => expect(readDate(text)).toEqual({ date: '2024-03-01', precision: 'month' }),
);

test.each([
  ['2024', {}, '2024-01-01'],
  ['2024年', {}, '2024-01-01'],
  ['31/12/99', {}, '1999-12-31'],
  ['03/03/2024', {}, '2024-03-03'],
  ['03/04/2024', { order: 'dmy' }, '2024-04-03'],
  ['03/04/2024', { order: 'mdy' }, '2024-03-04'],
  ['2024/03/04', { order: 'dmy' }, '2024-03-04'],
  ['99', { calendar: 'roc' }, '2010-01-01'],
  ['113/03/14', { calendar: 'roc' }, '2024-03-14'],
  ['99.3.14', { calendar: 'roc' }, '2010-03-14'],
  ['1130314', { calendar: 'roc' }, '2024-03-14'],
  ['113年3月', { calendar: 'roc' }, '2024-03-01'],
  ['11303', { calendar: 'roc' }, '2024-03-01'],
  ['2024-03-14', { calendar: 'roc' }, '2024-03-14'],
  ['202403', { calendar: 'roc' }, '2024-03-01'],
] as const)('%s with %o is %s', (text, options, date) => expect(readDate(text, options).date).toBe(date));

test.each([
  ['03/04/2024', 'day or the month first'],
  ['2023-02-29', 'not in the calendar'],
  ['2024-13-01', 'not in the calendar'],
  ['113/03/14', '"roc"'],
  ['1899-12-30', 'year 1899'],
  ['9999-12-31', 'year 9999'],
  ['2024-03-14至2024-03-20', 'more than one date'],
  ['2024-03-14 2024-03-20', 'more than one date'],
  ['2024年3月14日-20日', 'more than one date'],
  ...list('soon | 2024-03-144 | 2024-03-x | 201203 | Mar-24 | 14 Foo 2024 | 14/03/202 | 7').map((text) => [
    text,
    "can't be read",
  ]),
])('%s is refused: %s', (text, cause) => expect(inEnglish(readDate(text!).error)).toContain(cause));

test("a date that contradicts its column's order is refused", () => {
  expect(readDate('14/03/2024', { order: 'mdy' })).toHaveProperty('error');
});

test('evidence of order', () => {
  const cells = list('14/03/2024 | 3/14/24 9:00 | 03.04.2024 | 03/03/2024 | 2024-03-04 | 4 Mar 2024 | 45365');
  expect(cells.map(dateOrderEvidence)).toEqual(['dmy', 'mdy', 'ambiguous', null, null, null, null]);
});

test('every day reads back from each way to write it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 36_000 }), (day) => {
      const date = isoDate(day);
      const [y, m, d] = date.split('-') as [string, string, string];
      expect(dayNumber(date)).toBe(day);
      for (const text of [date, y + m + d, `${d}.${m}.${y}`, `${y}年${+m}月${+d}日`, String(day + 25_569)]) {
        expect(readDate(text, { order: 'dmy' })).toEqual({ date });
      }
    }),
    { numRuns: 500 },
  );
});

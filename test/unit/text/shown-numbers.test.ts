import { expect, test } from 'vitest';
import { readShownNumber } from '../../../src/text/numbers.ts';

test.each([0, 0.005, 1.5, 999, 1000, -1234.5, 12_345_678])('%d is read as the console writes it', (number) => {
  for (const locale of ['en-GB', 'zh-CN']) expect(readShownNumber(number.toLocaleString(locale))).toBe(number);
});

test.each([
  ['1000', 1000],
  [' １，０００ ', 1000],
  ['0。5', 0.5],
  ['.5', 0.5],
  ['2.', 2],
])('%s is %d', (text, number) => expect(readShownNumber(text)).toBe(number));

test.each(['', '-', '.', '1,5', '0,500', '1,00', '1.000,5', '1 000', '1e3', '0x10', '5%'])('"%s" is refused', (text) =>
  expect(readShownNumber(text)).toBeNull(),
);

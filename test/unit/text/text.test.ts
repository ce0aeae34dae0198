import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText, isPlaceholder, tidyText } from '../../../src/text/fold.ts';
import { memoise } from '../../../src/text/memo.ts';
import { decimalMarkEvidence, readPlainNumber } from '../../../src/text/numbers.ts';

test.each([
  ['New  Zealand', 'newzealand'],
  ['四\u3000川', '\ufeff四川\u200b'],
  ['ＡＢＣ（１）', 'abc(1)'],
  ['B₁', 'b1'],
  ['Straße', 'STRASSE'],
  ['Côte d’Ivoire', "co\u0302te d'ivoire"],
])('%s folds with %s', (a, b) => expect(foldText(a)).toBe(foldText(b)));

test.each([
  ['B₁', 'M₁'],
  ['10⁴', '104'],
  ['1 23', '12 3'],
  ['007', '7'],
])('%s stays apart from %s', (a, b) => expect(foldText(a)).not.toBe(foldText(b)));

test('tidying keeps what can be seen', () => {
  expect(tidyText(' Blue\u00adberries,\r\n\u00a0Fresh\0 （Ａ） ')).toBe('Blueberries, Fresh （Ａ）');
});

test('placeholders are told from data', () => {
  expect(
    ['', ' ', '/', '／', '-', '——', 'N/A', 'n/a', 'NA', '#N/A', 'NULL', '\\N'].filter((text) => !isPlaceholder(text)),
  ).toEqual([]);
  expect(['0', 'ND', 'Na', 'None', '-1', '+', '无'].filter(isPlaceholder)).toEqual([]);
});

test.each<[string, '.' | ',' | undefined, number | null]>([
  ['-12.5', undefined, -12.5],
  ['−３', undefined, -3],
  ['.5', undefined, 0.5],
  ['0,25', undefined, 0.25],
  ['1,200,000', undefined, 1_200_000],
  ['1.200.000,5', undefined, 1_200_000.5],
  ['12,00,000', undefined, 1_200_000],
  ['1\u202f200,5', undefined, 1200.5],
  ['2.4E+05', undefined, 240_000],
  ['1,234', undefined, null],
  ['1,234', '.', 1234],
  ['1,234', ',', 1.234],
  ['1.234', ',', 1234],
  ['0.125', ',', 0.125],
  ...['', '12 kg', '1,2,3', '0x10', '1e999', '2024-03', '12 34', '-'].map((text): [string, undefined, null] => [
    text,
    undefined,
    null,
  ]),
])('%s with the mark %s is %s', (text, mark, number) => expect(readPlainNumber(text, mark)).toBe(number));

test('numbers read back as each locale writes them', () => {
  const formats = (['en-US', 'de-DE', 'fr-FR', 'de-CH'] as const).map((locale) => new Intl.NumberFormat(locale));
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...formats), (thousandths, format) => {
      const mark = format.format(0.5).includes(',') ? ',' : '.';
      expect(readPlainNumber(format.format(thousandths / 1000), mark)).toBe(thousandths / 1000);
    }),
  );
});

test.each([
  [',', ['0,25', '<0,005', '≤1,5 mg/kg', '1.234,5', '1.200.000', '0,43~0,96', '1234,567']],
  ['.', ['0.25', '1,234.5', '1,200,000', '０．５', '0.125', '1.4×10⁴,1.5×10⁴,1,2,3']],
  ['ambiguous', ['1,234', '1.234', '≤10,000 CFU/g']],
  [
    null,
    [
      '12',
      'n.d.',
      '10,15,10,20,90',
      '＜10，15，10，＜10，90',
      'n=5,c=2,m=10,M=100',
      '≤20µg/kg,',
      '100,200,300,400,500',
    ],
  ],
])('evidence for %s', (evidence, cells) => {
  expect(cells.map(decimalMarkEvidence)).toEqual(cells.map(() => evidence));
});

test('a memo reads a text once, and forgets before it grows without bound', () => {
  let reads = 0;
  const read = memoise(() => String(++reads));
  expect([read('a'), read('a')]).toEqual(['1', '1']);
  for (let i = 0; i < 100_000; i++) read(String(i));
  expect(read('a')).not.toBe('1');
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { readLimits } from '../reading/limits/tables.ts';

const tableOf = (...lines: string[]) => readLimits(['analyte,food,limit,unit,from,to', ...lines]).limits;

function verdictOf(limits, text: string, attributes: Record<string, string> = { food: 'apple' }) {
  const [analyte, value, unit] = text.split(',');
  const entry = { id: 'A', sampledOn: '2024-03-14', attributes, results: [{ analyte: analyte!, value, unit }] };
  return createRules({}, limits).judgeAlone(entry).verdict;
}

describe('the default limit', () => {
  const limits = tableOf(
    '*,,0.01,mg/kg,,',
    '*,tea,0.05,mg/kg,,',
    'captan,apple,10,mg/kg,,',
    'folpet,,5,mg/kg,,2020',
    'sulfur,,exempt,,,',
  );

  it.each([
    ['tricyclazole,0.9,mg/kg', 'apple', 'fail'],
    ['tricyclazole,5 µg/kg', 'apple', 'pass'],
    ['tricyclazole,0.03,mg/kg', 'tea', 'pass'],
    ['captan,0.9,mg/kg', 'apple', 'pass'],
    ['captan,0.9,mg/kg', 'pear', 'fail'],
    ['folpet,0.9,mg/kg', 'apple', 'fail'],
    ['sulfur,40,mg/kg', 'apple', 'pass'],
    ['coliforms,40,CFU/g', 'apple', 'unjudged'],
    ['pH,4.2', 'apple', 'unjudged'],
    ['moisture,84,%', 'apple', 'unjudged'],
    ['protein,3,g/100g', 'apple', 'unjudged'],
  ])('judges %s in %s: %s', (result, food, verdict) => {
    expect(verdictOf(limits, result, { food })).toBe(verdict);
  });

  it('does not judge a listed analyte in a sample that names no food', () => {
    expect(verdictOf(limits, 'captan,0.9,mg/kg', {})).toBe('unjudged');
    expect(verdictOf(limits, 'tricyclazole,0.9,mg/kg', {})).toBe('fail');
  });

  it('forbids residues only, where it allows none', () => {
    const none = tableOf('*,,ND,,,');
    expect(verdictOf(none, 'captan,0.001,mg/kg')).toBe('fail');
    expect(verdictOf(none, 'coliforms,40,CFU/g')).toBe('unjudged');
  });
});

it('a skipped row keeps broader and older rows from judging in its place', () => {
  const others = ['*,,0.01,mg/kg,,', 'lead,,1,mg/kg,,', 'tin,apple,50,mg/kg,2010,'];
  const limits = tableOf(...others, 'captan,apple,ten,mg/kg,,', 'lead,apple,0.1,,,', 'tin,apple,low,mg/kg,2020,');
  for (const analyte of ['captan', 'lead', 'tin']) expect(verdictOf(limits, `${analyte},0.9,mg/kg`)).toBe('unjudged');
  expect(verdictOf(limits, 'lead,0.9,mg/kg', { food: 'pear' })).toBe('pass');
});

it('names match without their footnote marks', () => {
  const limits = tableOf('Boscalid (F) (R),(b) Apple¹,1,mg/kg,,', '甲基汞 a,apple*,1,mg/kg,,');
  for (const analyte of ['boscalid', 'Boscalid (F)', '甲基汞'])
    expect(verdictOf(limits, `${analyte},2,mg/kg`)).toBe('fail');
});

it('a stored limit without a unit is in the result’s', () => {
  expect(verdictOf([{ analyte: 'lead', limit: '0.5' }], 'lead,0.6,mg/kg')).toBe('fail');
});

it('a result is held against the row on its own basis', () => {
  const limits = tableOf('lead,,0.8,mg/kg dw,,', 'lead,,0.2,mg/kg,,');
  expect(verdictOf(limits, 'lead,0.5,mg/kg dw')).toBe('pass');
  expect(verdictOf(limits, 'lead,0.5,mg/kg')).toBe('fail');
});

const line = fc
  .tuple(
    fc.constantFrom('lead', 'Lead (Pb)', '*'),
    fc.constantFrom('', 'apple', 'APPLE'),
    fc.constantFrom('0.1', '0.5', '1', '0.5(干重计)', 'ND', '≥0.2', 'exempt', 'low', '—'),
    fc.constantFrom('mg/kg', 'mg/kg', 'µg/kg', 'mg/L', ''),
    fc.constantFrom('', '', '2020', 'soon'),
    fc.constantFrom('', '', '2022', '2030'),
  )
  .map((cells) => cells.join(','));
const result = fc.constantFrom(
  'lead,0.05,mg/kg',
  'lead,0.3,mg/kg',
  'lead,0.7,mg/kg',
  'lead,0.3,mg/kg dw',
  'lead,ND,mg/L',
);

it('the order of a table’s rows never changes a verdict', () => {
  const orders = fc
    .array(line, { minLength: 2, maxLength: 6 })
    .chain((lines) => fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines, { minLength: lines.length })));
  fc.assert(
    fc.property(orders, result, ([lines, shuffled], text) => {
      expect(verdictOf(tableOf(...shuffled), text)).toBe(verdictOf(tableOf(...lines), text));
    }),
    { numRuns: 120 },
  );
});

it('of two rows that hold equally, the more lenient never passes what the other fails', () => {
  const cells = fc.tuple(
    fc.constantFrom('0.1', '0.5', '400', '0.5(干重计)', 'ND', '≥0.2', 'exempt'),
    fc.constantFrom('mg/kg', 'µg/kg'),
  );
  fc.assert(
    fc.property(cells, cells, result, (a, b, text) => {
      const lines = [`lead,,${a},,`, `Lead (Pb),,${b},,`];
      const failsEither = lines.some((one) => verdictOf(tableOf(one), text) === 'fail');
      expect(verdictOf(tableOf(...lines), text) === 'fail').toBe(failsEither);
    }),
    { numRuns: 60 },
  );
});

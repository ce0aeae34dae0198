import { expect, it } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { result, sample } from '../../support/synthetic.ts';

function judged(limits, written, parts = {}, settings = {}) {
  const entry = sample({ results: [written], ...parts });
  return createRules(settings, limits).judge([{ entry, replaces: false }]).results[0];
}

const lead = result('Lead', 0.3);
const row = (limit, parts = {}) => ({ analyte: 'lead', limit, ...parts });

it('takes the limit of the most specific food, and then the one for any food', () => {
  const limits = [row('1'), row('2', { food: 'Meat' }), row('3', { food: 'cured ham' })];
  const limitFor = (attributes, settings) => judged(limits, lead, { attributes }, settings).judged.limit;
  expect(limitFor({ food_category: 'meat', food: 'Cured  Ham' })).toBe('3');
  expect(limitFor({ food_category: 'meat', food: 'bacon' })).toBe('2');
  expect(limitFor({ food: 'tofu', brand: 'meat' })).toBe('1');
  expect(limitFor({ item: 'jamón' }, { attributes: { item: { role: 'food', aliases: { Jamón: 'cured ham' } } } })).toBe(
    '3',
  );
});

it.each([
  ['2019-12-31', undefined],
  ['2020-01-01', '1'],
  ['2021-06-01', '2'],
  ['2021-06-30', '2'],
  ['2021-07-01', '1'],
])('takes the newest limit in force on %s', (sampledOn, limit) => {
  const limits = [row('1', { from: '2020-01-01' }), row('2', { from: '2021-06-01', to: '2021-06-30' })];
  expect(judged(limits, lead, { sampledOn }).judged.limit).toBe(limit);
  expect(judged(limits.toReversed(), lead, { sampledOn }).judged.limit).toBe(limit);
});

it('fills only a result that has no limit, and keeps what was written', () => {
  expect(judged([row('0.1')], { ...lead, limit: '5' }).judgement.verdict).toBe('pass');
  expect(judged([row('0.1')], result('tin', 0.3)).judgement.verdict).toBe('unjudged');
  expect(judged([row('0.1')], { ...lead, limit: '/' })).toMatchObject({
    written: { limit: '/' },
    judgement: { verdict: 'fail' },
  });
});

it.each([
  ['the table’s unit', { limit: '100', unit: 'µg/kg' }, { value: '0.3' }, 3],
  ['the result’s unit where the table has none', { limit: '100' }, { value: '30', limitUnit: 'µg/kg' }, 0.3],
  ['a comma in the table', { limit: '0,2' }, { value: '0.3' }, 1.5],
  ['a comma in the result', { limit: '1.500' }, { value: '0,3' }, 0.2],
  ['a decimal comma that the table declares', { limit: '1,500', decimalMark: ',' }, { value: '3' }, 2],
  ['thousands in the table', { limit: '1,500', decimalMark: '.' }, { value: '3,000', decimalMark: ',' }, 0.002],
  ['thousands in the result', { limit: '1,500', decimalMark: ',' }, { value: '3,000', decimalMark: '.' }, 2000],
])('reads %s', (_, limit, written, ratio) => {
  expect(judged([{ analyte: 'lead', ...limit }], { ...lead, ...written }).judgement.ratio).toBeCloseTo(ratio, 9);
});

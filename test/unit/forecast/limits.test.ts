import { expect, it } from 'vitest';
import { forecasterOf, market } from '../../support/forecasts.ts';
import { day, result } from '../../support/synthetic.ts';

const entries = market({ samples: 2000 });
const OKRA = { food: 'Okra', origin: 'Brill' };
const PEARS = { food: 'Pears', origin: 'Brill' };
const before = forecasterOf(entries);
const raised = { analyte: 'acephate', food: 'Okra', limit: '50', unit: 'mg/kg' };
const on = ({ ask }, days, attributes = OKRA) => ask([{ sampledOn: day(days), attributes }]);

it.each([
  ['with its date', { ...raised, from: day(735) }],
  ['with no date', raised],
])('a limit raised in the table %s clears the failures that it would have passed', (_, limit) => {
  const after = forecasterOf(entries, { limits: [limit] });
  expect(after.chance(OKRA)).toBeLessThan(before.chance(OKRA) / 2);
  expect(on(after, 740).analytes[0].map(({ analyte }) => analyte)).not.toContain('acephate');
  // An earlier date is still answered under the old limit, also after a later one was asked about.
  expect(on(after, 700).input).toEqual(on(before, 700).input);
  expect(on(after, 700).analytes).toEqual(on(before, 700).analytes);
});

it('a limit that will fall counts from its date, and a default limit overrules no record', () => {
  const lowered = { analyte: 'lead', food: 'Pears', limit: '0.2', unit: 'mg/kg', from: day(800) };
  const after = forecasterOf(entries, { limits: [lowered, { analyte: '*', limit: '0.01', unit: 'mg/kg' }] });
  expect(on(after, 799, PEARS).probabilities).toEqual(on(before, 799, PEARS).probabilities);
  expect(on(after, 800, PEARS).probabilities[0]).toBeGreaterThan(3 * on(before, 800, PEARS).probabilities[0]);
});

it('a limit that only the records show counts once they are known', () => {
  const later = (limit) => ({
    id: 'N',
    sampledOn: day(731),
    reportedOn: day(750),
    attributes: OKRA,
    results: [result('acephate', 0.1, limit)],
  });
  const [same, other] = ['1', '50'].map((limit) => forecasterOf([...entries, later(limit)]));
  expect(on(other, 750).input).toEqual(on(same, 750).input);
  expect(on(other, 751).probabilities[0]).toBeLessThan(on(same, 751).probabilities[0] / 2);
});

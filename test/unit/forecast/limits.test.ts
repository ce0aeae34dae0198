import { describe, expect, it } from 'vitest';
import { fails, forecasterOf, market } from '../../support/forecasts.ts';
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

it('a model trained after a limit was raised does not learn from the failures that it would have passed', () => {
  const alwaysSo = entries.map((entry) =>
    entry.attributes.food === 'Okra' ? { ...entry, results: [{ ...entry.results[0], limit: '50' }] } : entry,
  );
  const [after, always] = [forecasterOf(entries, { limits: [raised] }), forecasterOf(alwaysSo)];
  expect(after.forecast.model.linear.high[0]).toBeCloseTo(always.forecast.model.linear.high[0], 3);
  expect(after.forecast.model.linear.high[0]).toBeLessThan(before.forecast.model.linear.high[0] - 0.5);
});

describe('a limit that has been replaced in other foods', () => {
  const risky = market({ samples: 2000, rate: ({ food }) => (food === 'Rice' ? 0.4 : 0.03) });
  const record = (food: string, limit: string, days: number) => ({
    id: `${food} ${days}`,
    sampledOn: day(days),
    reportedOn: day(days + 10),
    attributes: { food },
    results: [result('lead', 0.1, limit)],
  });
  const twoRaised = [record('Pears', '5', 731), record('Beans, fresh', '9', 735)];

  /** How many failures of rice for lead the history holds on a day. */
  function failuresOfRice(records, days: number, limits = []) {
    const [advised] = on(forecasterOf([...risky, ...records], { limits }), days, { food: 'Rice' }).analytes;
    return advised.find(({ analyte }) => analyte === 'lead')?.failures ?? 0;
  }
  const all = risky.filter((entry) => entry.attributes.food === 'Rice' && fails(entry)).length;

  it('is presumed for the rest once two are known', () => {
    expect(failuresOfRice(twoRaised, 745)).toBe(all);
    expect(failuresOfRice(twoRaised, 746)).toBe(0);
  });

  it('is not presumed if they moved apart, or a record had the old limit in between', () => {
    expect(failuresOfRice([twoRaised[0], record('Beans, fresh', '0.5', 735)], 760)).toBe(all);
    expect(failuresOfRice([...twoRaised, record('Rice', '1', 733)], 760)).toBe(all);
  });

  it('gives way to the food’s next record, and to its row in the table', () => {
    const confirmed = [...twoRaised, record('Rice', '1', 750)];
    expect([760, 761].map((days) => failuresOfRice(confirmed, days))).toEqual([0, all]);
    expect(failuresOfRice(twoRaised, 760, [{ analyte: 'lead', food: 'Rice', limit: '1', unit: 'mg/kg' }])).toBe(all);
  });
});

import { describe, expect, it } from 'vitest';
import { ENGLISH, inEnglish, wordAll } from '../../../src/messages/index.ts';
import { logOdds } from '../../../src/numeric/logistic.ts';
import { mean } from '../../../src/numeric/statistics.ts';
import { FOODS, fails, forecasterOf, market, trueRate } from '../../support/forecasts.ts';
import { day, numbered, result, stated } from '../../support/synthetic.ts';

const entries = market();
const OKRA = { food: 'Okra', origin: 'Brill' };
const PEARS = { food: 'Pears', origin: 'Arden' };

describe('with two years of history', () => {
  const { report, ask, chance } = forecasterOf(entries);

  it('comes close to the true rates', () => {
    const segments = FOODS.flatMap((food) => ['Arden', 'Brill', 'Corve'].map((origin) => ({ food, origin })));
    for (const one of segments) expect(Math.abs(chance(one) - trueRate(one))).toBeLessThan(0.03 + 0.3 * trueRate(one));
    // One market's latest months stray from the true rate by chance, and the forecast follows them.
    const means = [chance, ...[2, 3].map((seed) => forecasterOf(market({ seed })).chance)].map((of) =>
      mean(segments.map(of)),
    );
    expect(mean(means) / mean(segments.map(trueRate))).toBeCloseTo(1, 0.5);
  });

  it('is backtested on its last quarter of samples', () => {
    const { backtest } = report;
    const period = entries.filter(({ sampledOn }) => sampledOn >= backtest.from);
    expect(period.length / entries.length).toBeCloseTo(0.25, 1);
    expect(backtest).toMatchObject({ to: day(729), samples: period.length, failures: period.filter(fails).length });
    expect(backtest.auc).toBeGreaterThan(0.75);
    expect(backtest.baselines.lastYear).toMatchObject({ by: 'food', auc: expect.closeTo(0.78, 0.8) });
    expect(backtest.gain[2]).toMatchObject({ share: 0.1, forecast: expect.closeTo(backtest.lift / 10), random: 0.1 });
    expect(backtest.beatsBaselines).toBe(true);
  });

  it('gives reasons that sum to the log-odds, and the analytes that fail in that food', () => {
    const { probabilities, reasonsAt, analytes } = ask([{ attributes: OKRA }, { attributes: PEARS }]);
    const reasons = reasonsAt(0);
    expect(reasons.reduce((sum, { contribution }) => sum + contribution, 0)).toBeCloseTo(logOdds(probabilities[0]), 9);
    expect(reasons.slice(0, 3).map(({ value }) => value)).toEqual(expect.arrayContaining(['Okra', 'Brill']));
    const failures = entries.filter((entry) => entry.attributes.food === 'Okra' && fails(entry)).length;
    expect(analytes[0]).toEqual([{ analyte: 'acephate', share: expect.closeTo(1, 1), failures }]);
    expect(analytes[1][0].analyte).toBe('lead');
  });

  it('reads any spelling of a food alike, and lets a new food inherit by its name', () => {
    expect(chance({ food: 'BEANS,FRESH' })).toBe(chance({ food: 'Beans, fresh' }));
    expect(chance({ food: 'O kra' })).toBe(chance({ food: 'Okra' }));
    expect(chance({ food: 'Okra, frozen' })).toBeGreaterThan(chance({ food: 'Pears, frozen' }));
  });

  it('puts a sample of unknown origin between the origins', () => {
    expect(chance({ food: 'Okra' })).toBeGreaterThan(chance({ ...OKRA, origin: 'Arden' }));
    expect(chance({ food: 'Okra' })).toBeLessThan(chance(OKRA));
  });

  it('forgets nothing by waiting, or through a mistyped year', () => {
    const on = (sampledOn, asked = ask) => asked([{ sampledOn, attributes: OKRA }]).probabilities[0];
    expect(on('2090-01-15')).toBe(chance(OKRA));
    const mistyped = forecasterOf([...entries, { ...entries[0], id: 'stray', sampledOn: '2062-01-01' }]);
    expect(on('2090-01-15', mistyped.ask)).toBeCloseTo(chance(OKRA), 1);
    expect(mistyped.report.backtest.to).toBe(day(729));
  });

  it('learns nothing from a list of failures', () => {
    const listed = numbered(stated(300, 300, { sampledOn: day(500), attributes: PEARS, strategy: 'failures-only' }));
    const other = forecasterOf([...entries, ...listed]);
    expect([other.report, other.chance(PEARS)]).toEqual([report, chance(PEARS)]);
  });

  it('multiplies the odds by an expert’s weight over the learned one', () => {
    const corrected = (weight) => forecasterOf(entries, { changes: [{ attribute: 'food', value: 'pears', weight }] });
    const [one, three] = [corrected(1), corrected(3)];
    expect(one.chance(PEARS)).toBeGreaterThan(chance(PEARS));
    expect(logOdds(three.chance(PEARS)) - logOdds(one.chance(PEARS))).toBeCloseTo(Math.log(3), 5);
    expect(three.chance(OKRA)).toBe(chance(OKRA));
    expect(three.ask([{ attributes: PEARS }]).reasonsAt(0)[0]).toMatchObject({ kind: 'expert', value: 'Pears' });
  });
});

it('learns from a numeric attribute, and is not carried off by an outlier', () => {
  const more = (random) => ({ age: Math.round(100 * random()) });
  const { chance } = forecasterOf(market({ more, rate: ({ age }) => (age > 70 ? 0.3 : 0.02) }));
  expect(chance({ ...PEARS, age: 90 })).toBeGreaterThan(4 * chance({ ...PEARS, age: 20 }));
  expect(chance({ ...PEARS, age: 1e300 })).toBe(chance({ ...PEARS, age: 100 }));
});

it('lets a new food inherit from its group, and an origin from its record with that group', () => {
  const foods = ['Cumin', 'Paprika powder', 'Turmeric', 'Apples', 'Pears', 'Quince'];
  const more = (random) => ({ food: foods[Math.floor(6 * random())] });
  const rate = ({ food, origin }) =>
    foods.indexOf(food) < 3 ? (origin === 'Brill' ? 0.4 : 0.1) : origin === 'Arden' ? 0.06 : 0.01;
  const { chance } = forecasterOf(market({ more, rate }));
  const of = (food, origin) => chance({ food, origin });
  expect(of('Nutmeg', 'Corve')).toBeGreaterThan(2 * of('Medlar pear', 'Corve'));
  expect(of('Nutmeg', 'Brill')).toBeGreaterThan(1.5 * of('Nutmeg', 'Arden'));
});

it('credits a food’s risk to the food, and not to what it is paired with', () => {
  const more = (random) => ({ shop: random() < 0.5 ? 'North' : 'South' });
  const { reasonsAt } = forecasterOf(market({ more })).ask([{ attributes: { ...OKRA, shop: 'North' } }]);
  const partOf = (value) => reasonsAt(0).find((reason) => reason.value === value).contribution;
  expect(Math.abs(partOf('North'))).toBeLessThan(0.15);
  expect(partOf('Okra')).toBeGreaterThan(0.5);
});

it('holds an observer neutral', () => {
  const more = (random) => ({ inspector: random() < 0.3 ? 'strict' : 'lenient' });
  const inspected = market({ more, rate: ({ inspector }) => (inspector === 'strict' ? 0.3 : 0.03) });
  const byInspector = ({ chance }) => ['strict', 'lenient', 'new'].map((inspector) => chance({ ...PEARS, inspector }));
  const [strict, lenient] = byInspector(forecasterOf(inspected));
  expect(strict).toBeGreaterThan(4 * lenient);
  const observed = forecasterOf(inspected, { settings: { attributes: { inspector: { observer: true } } } });
  const [neutral] = byInspector(observed);
  expect(byInspector(observed)).toEqual([neutral, neutral, neutral]);
  expect([neutral > lenient, neutral < strict]).toEqual([true, true]);
  expect(observed.report.observers).toEqual(['inspector']);
});

it('says so when failures are a matter of chance', () => {
  const { report } = forecasterOf(market({ rate: () => 0.08 }));
  expect(report.backtest.beatsBaselines).toBe(false);
  expect(inEnglish(report.summary)).toContain('does not beat random choice');
});

describe('with too little history', () => {
  const few = entries.slice(0, 100);
  const all = (parts, samples = entries) => samples.map((entry) => ({ ...entry, ...parts }));
  const rateOf = (samples) => (samples.filter(fails).length + 0.5) / (samples.length + 1);

  it.each([
    ['few samples', few, rateOf(few)],
    ['no failures', all({ results: [result('lead', 0, '1')] }, few), 0.5 / 101],
    ['only failures', all({ verdict: 'fail' }, few), 100.5 / 101],
    ['one date', all({ sampledOn: day(0) }), rateOf(entries)],
    ['default dates', all({ sampledOn: day(0), dateIsDefault: true }), rateOf(entries)],
    ['no attributes', all({ attributes: {} }, few), rateOf(few)],
    ['nothing judged', all({ results: [] }, few), 0.5],
    ['only a list of failures', all({ verdict: 'fail', strategy: 'failures-only' }, few), 0.5],
  ])('%s gives the base rate', (_, samples, rate) => {
    const { report, chance } = forecasterOf(samples);
    expect(wordAll(report, ENGLISH)).toMatchObject({
      method: 'base-rates',
      summary: expect.stringContaining('base rates'),
    });
    expect(chance({ food: 'Tofu' })).toBeCloseTo(rate, 2.5);
    expect([chance(OKRA) > 0, chance(OKRA) < 1]).toEqual([true, true]);
  });

  it('a food gets its own rate, shrunk toward the program’s', () => {
    const okra = few.filter(({ attributes }) => attributes.food === 'Okra');
    const { chance } = forecasterOf(all({ sampledOn: day(0) }, few));
    expect(chance({ food: 'Okra' })).toBeCloseTo(
      (okra.filter(fails).length + 10 * rateOf(few)) / (okra.length + 10),
      6,
    );
  });
});

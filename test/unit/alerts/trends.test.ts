import fc from 'fast-check';
import { expect, test } from 'vitest';
import { facetsOf } from '../../../src/domain/alerts/segments.ts';
import { findTrends } from '../../../src/domain/alerts/trends.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { datasetOf, day, numbered, result, times } from '../../support/synthetic.ts';

const RULES = createRules({});

/** Lead in ten foods from six origins. `change` may give a sample another share of the limit. */
function monitoring({ seed = 1, days = 600, perDay = 5, change = (_sample) => undefined as number | undefined }) {
  const random = seededRandom(seed);
  return numbered(
    times(days * perDay, (index) => {
      const [food, origin, shop] = [10, 6, 8].map((count) => Math.floor(random() * count));
      const [days, chance] = [Math.floor(index / perDay), random()];
      const usual = random() < 0.004 * (1 + food) ? 2 : 0.4 * random() ** 2;
      const share = change({ food, origin, days, chance }) ?? usual;
      const attributes = { food: `food ${food}`, origin: `origin ${origin}`, shop: `shop ${shop}` };
      return { sampledOn: day(days), attributes, results: [result('lead', share.toFixed(3), '1')] };
    }),
  );
}

function watch(entries, trend = 'failures', { accepted = 4, known = [], rules = RULES } = {}) {
  const dataset = datasetOf(entries, rules);
  const { candidates, calibrations } = findTrends(dataset, facetsOf(dataset, rules), trend, accepted, known);
  return { reports: candidates.map(({ report }) => report), candidates, calibrations };
}

const since = (days, entries, trend?) => watch(entries, trend).reports.filter(({ lastOn }) => lastOn >= day(days));
const riseIn = (holds) => (sample) => (sample.days >= 450 && holds(sample) && sample.chance < 0.4 ? 3 : undefined);
const rising = monitoring({ change: riseIn(({ food }) => food === 2) });

test('a rise in one food is one alert, though its origins and shops rise with it', () => {
  const [report, ...others] = since(450, rising).filter(({ food }) => food === 'food 2');
  expect(others).toEqual([]);
  expect(report.segments[0]).toEqual({ food: 'food 2' });
  expect(report.segments.length).toBeGreaterThan(1);
  const covered = rising.filter(
    ({ sampledOn, attributes }) =>
      attributes.food === 'food 2' && sampledOn >= report.since && sampledOn <= report.lastOn,
  );
  const failing = covered.filter(({ results }) => Number(results[0].value) > 1);
  expect(report).toMatchObject({ samples: covered.length, observed: failing.length });
  expect(failing.filter(({ sampledOn }) => sampledOn <= report.raisedOn).length).toBeLessThanOrEqual(5);
});

test('two rises at once are two alerts', () => {
  const foods = since(550, monitoring({ change: riseIn(({ food }) => food === 1 || food === 4) })).map(
    ({ food }) => food,
  );
  expect(foods).toEqual(expect.arrayContaining(['food 1', 'food 4']));
});

test('a rise long after another in the same food is a new alert', () => {
  const change = ({ food, days, chance }) => (food === 2 && days % 300 > 260 && chance < 0.6 ? 3 : undefined);
  const large = since(0, monitoring({ change })).filter(({ food, observed }) => food === 'food 2' && observed > 6);
  expect(large.map(({ raisedOn }) => raisedOn > day(500))).toEqual([false, true]);
});

test('a modest rise shows in a large program with no attributes', () => {
  const change = ({ days, chance }) => (days >= 450 && chance < 0.05 ? 3 : undefined);
  const bare = monitoring({ perDay: 10, change }).map((entry) => ({ ...entry, attributes: {} }));
  expect(since(550, bare)).toMatchObject([{ food: null, segments: expect.arrayContaining([{}]) }]);
});

test('more samples of a food that always failed more are no rise', () => {
  const entries = monitoring({ change: ({ food, chance }) => (food === 9 && chance < 0.3 ? 3 : undefined) });
  const campaign = entries.filter(({ sampledOn, attributes }) => sampledOn < day(450) || attributes.food === 'food 9');
  const large = (entries) => since(450, entries).filter(({ observed }) => observed > 15);
  expect(large(campaign)).toEqual([]);
  expect(large(campaign.map((entry) => ({ ...entry, attributes: {} })))).toHaveLength(1);
});

test('a creep is flagged well below the limit, and is no rise in failures', () => {
  const change = ({ food, days, chance }) =>
    food === 3 && days >= 450 ? 0.1 + (days - 450) / 220 + chance / 5 : undefined;
  const entries = monitoring({ change });
  const reports = since(590, entries, 'levels');
  expect(reports).toMatchObject([{ segment: { food: 'food 3', analyte: 'lead' } }]);
  expect(reports[0].raisedOn < day(530)).toBe(true);
  expect(since(450, entries).filter(({ food }) => food === 'food 3')).toEqual([]);
});

test.each([
  ['lists of failures', { strategy: 'failures-only' }],
  ['default dates', { dateIsDefault: true }],
])('%s enter no trend', (_, mark) => {
  const marked = rising.map((entry) => (entry.sampledOn >= day(450) ? { ...entry, ...mark } : entry));
  expect(since(450, marked)).toEqual([]);
});

test('an observer is no segment', () => {
  const rules = createRules({ attributes: { shop: { observer: true } } });
  const hasShop = ({ reports }) => reports.some(({ segments }) => segments.some((segment) => 'shop' in segment));
  expect([hasShop(watch(rising)), hasShop(watch(rising, 'failures', { rules }))]).toEqual([true, false]);
});

test('false alerts follow the setting', () => {
  const programs = times(3, (seed) => monitoring({ seed, days: 730, perDay: 10 }));
  const [few, many] = [1, 8].map(
    (accepted) => programs.flatMap((entries) => watch(entries, 'failures', { accepted }).reports).length / 6,
  );
  expect(few).toBeLessThanOrEqual(1.5);
  expect(many).toBeLessThanOrEqual(8);
  expect(many).toBeGreaterThan(2 * few);
});

test('later samples change no earlier threshold, and raise nothing on an earlier day', () => {
  const whole = watch(rising);
  const raisedBefore = ({ reports }, days) =>
    reports.map(({ raisedOn }) => raisedOn).filter((date) => date < day(days));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 600 }), (days) => {
      const live = watch(rising.slice(0, 5 * days));
      expect(live.calibrations).toEqual(whole.calibrations.slice(0, live.calibrations.length));
      expect(raisedBefore(live, 600)).toEqual(raisedBefore(whole, days));
    }),
    { numRuns: 8 },
  );
});

test('a known threshold is used again, unless a sample before it has changed', () => {
  const known = watch(rising).calibrations.map((calibration) => ({ ...calibration, threshold: 9 }));
  const revised = rising.with(500, { ...rising[500], results: [result('lead', 50, '1')] });
  const { calibrations } = watch(revised, 'failures', { known });
  expect(calibrations.map(({ threshold }) => threshold === 9)).toEqual(known.map(({ from }) => from <= 500));
});

test.each([0, 5])('a program whose results are all %d has thresholds and no trend', (share) => {
  for (const trend of ['failures', 'levels']) {
    const { reports, calibrations } = watch(monitoring({ days: 100, change: () => share }), trend);
    expect(reports).toEqual([]);
    expect(calibrations.filter(({ threshold }) => !Number.isFinite(threshold))).toEqual([]);
  }
});

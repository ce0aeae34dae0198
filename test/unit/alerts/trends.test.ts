import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALERT_KINDS } from '../../../src/domain/alerts/kinds/index.ts';
import { findRuns } from '../../../src/domain/alerts/runs.ts';
import { prepareScan } from '../../../src/domain/alerts/scan.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { inEnglish } from '../../../src/messages/index.ts';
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

function watch(entries, kind = 'failures', { accepted = 4, last = undefined, rules = RULES } = {}) {
  const dataset = datasetOf(
    entries.toSorted((a, b) => a.sampledOn.localeCompare(b.sampledOn)),
    rules,
  );
  const scan = prepareScan({ dataset, rules, settings: { falseAlertsPerYear: accepted }, corrections: [] });
  const found = ALERT_KINDS[kind].detection.find(scan, last);
  return {
    ...found,
    reports: found.candidates.map(({ report }) => report),
    calibrations: found.memory?.calibrations ?? [],
  };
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
  ['follow-ups', { strategy: 'follow-up' }],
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
  const { calibrations } = watch(revised, 'failures', { last: { calibrations: known } });
  expect(calibrations.map(({ threshold }) => threshold === 9)).toEqual(known.map(({ from }) => from <= 500));
});

test.each([0, 5])('a program whose results are all %d has thresholds and no trend', (share) => {
  for (const trend of ['failures', 'levels']) {
    const { reports, calibrations } = watch(monitoring({ days: 100, change: () => share }), trend);
    expect(reports).toEqual([]);
    expect(calibrations.filter(({ threshold }) => !Number.isFinite(threshold))).toEqual([]);
  }
});

const quiet = monitoring({ days: 200 });
const extra = (count, partsOf) =>
  times(count, (index) => ({ id: `X${index}`, results: [result('tin', 3, '1')], ...partsOf(index) }));
const wordsOf = ({ report, evidence }) => inEnglish(ALERT_KINDS[report.kind].message(report, evidence));

test('the samples of one lot count once, and an alert names their hazard', () => {
  const inLots = (lotOf) => [
    ...quiet,
    ...extra(8, (index) => ({ sampledOn: day(200 + index), attributes: { food: 'food 1', lot: lotOf(index) } })),
  ];
  expect(
    since(
      200,
      inLots(() => 'L1'),
    ),
  ).toEqual([]);
  const found = watch(inLots((index) => `L${index}`)).candidates.at(-1);
  expect(found.report).toMatchObject({ observed: 8, segment: { food: 'food 1', analyte: 'tin' } });
  expect(wordsOf(found)).toContain('"tin"');
});

test('failures of one day are not called a rise', () => {
  const outbreak = extra(8, () => ({ sampledOn: day(200), attributes: { food: 'food 1' } }));
  expect(wordsOf(watch([...quiet, ...outbreak]).candidates.at(-1))).toMatch(
    /^Several samples of one day fail for food "food 1": 8 of 8 on 2022-07-20,/,
  );
});

test('an analyte’s alert says so if it counts only detections', () => {
  const found = extra(60, (index) => ({
    sampledOn: day(3 * index),
    attributes: { food: `food ${index % 10}` },
    results: [result('tin', index < 54 ? 0.1 : 3, '1')],
  }));
  expect(wordsOf(watch([...quiet, ...found]).candidates.at(-1))).toMatch(
    /analyte "tin": 6 of 6 samples .* only the samples in which it was found/,
  );
  const tested = { ...found[0], id: 'tested', results: [result('tin', 'ND', '1')] };
  expect(wordsOf(watch([...quiet, tested, ...found]).candidates.at(-1))).toMatch(/analyte "tin".* expected\.$/);
});

test.each([
  ['a reporter’s day', 199, () => ({ food: 'food 1', 通报单位: 'North' }), {}, true],
  ['a whole day, in several foods', 200, (index) => ({ food: `food ${index}` }), {}, true],
  ['a whole day, in one food', 200, () => ({ food: 'food 1' }), {}, false],
  ['a whole day, from one producer', 200, (index) => ({ food: `food ${index}`, producer: 'Acme' }), {}, false],
  [
    'a reporter’s targeted samples',
    199,
    () => ({ food: 'food 1', 通报单位: 'North' }),
    { strategy: 'targeted' },
    false,
  ],
])('only failures are a run, and no rise, or else an outbreak: %s', (_, days, attributesOf, parts, isRun) => {
  const entries = [
    ...quiet,
    ...extra(8, (index) => ({ sampledOn: day(days), attributes: attributesOf(index), ...parts })),
  ];
  const { table, attributes } = datasetOf(entries);
  expect(findRuns([table], attributes, RULES).map(({ samples }) => samples.length)).toEqual(isRun ? [8] : []);
  expect(since(199, entries).filter(({ observed }) => observed >= 8)).toHaveLength(isRun ? 0 : 1);
});

/** Rice, of which one sample in `every` has a residue. Its limit falls from 0.5 to 0.01 on day 100. */
const withRice = (everyBefore, everyAfter) => [
  ...quiet,
  ...extra(200, (days) => {
    const [limit, every] = days < 100 ? ['0.5', everyBefore] : ['0.01', everyAfter];
    const results = [result('buprofezin', days % every === 0 ? 0.03 : 0.002, limit)];
    return { sampledOn: day(days), attributes: { food: 'rice' }, results };
  }),
];
const ofRice = (entries, kind) => watch(entries, kind).candidates.filter(({ report }) => report.food === 'rice');

test('a lower limit is its own alert, and no rise', () => {
  const entries = withRice(2, 4);
  expect([ofRice(entries, 'failures'), ofRice(entries, 'levels')]).toEqual([[], []]);
  expect(ofRice(entries, 'limit').map(({ report }) => report)).toMatchObject([
    { raisedOn: day(100), observed: 0.5, expected: 0, samples: 100, limitChange: { failingSince: 25 } },
  ]);
});

test('a lower limit that no earlier sample would fail says so, and gives no share', () => {
  const samples = extra(200, (days) => ({
    sampledOn: day(days),
    attributes: { food: 'rice' },
    results: [result('buprofezin', days === 150 ? 0.03 : 0.002, days < 100 ? '0.5' : '0.01')],
  }));
  expect(wordsOf(ofRice(samples, 'limit')[0])).toMatch(
    /It changes no verdict among the 100 samples taken .* it alone fails 1 sample\.$/,
  );
});

test('a real rise still shows after a limit has changed', () => {
  expect(ofRice(withRice(50, 2), 'failures')).toHaveLength(1);
});

test.each(['failures', 'levels'])('non-detects count the same in a panel as when listed as zero: %s', (kind) => {
  const listing = (nothing) =>
    rising.map((entry, index) => {
      const tin = index % 7 === 0 ? result('tin', index > 2600 ? 0.9 : 0.1, '1') : result('tin', nothing, '1');
      return { ...entry, results: [...entry.results, tin] };
    });
  const [inPanels, listed] = ['ND', '0.000000001'].map((nothing) => watch(listing(nothing), kind).reports);
  const outline = ({ segments, raisedOn, samples }) => [segments[0], raisedOn, samples];
  expect(inPanels.length).toBeGreaterThan(0);
  expect(inPanels.map(outline)).toEqual(listed.map(outline));
});

test('a scan goes on from its checkpoint, and finds what a scan from the start would', () => {
  const entries = [...rising, ...withRice(2, 4).slice(quiet.length)];
  const upTo = (days) => entries.filter(({ sampledOn }) => sampledOn < day(days));
  fc.assert(
    fc.property(fc.integer({ min: 150, max: 590 }), fc.integer({ min: 0, max: 599 }), (days, revisedDay) => {
      const last = watch(upTo(days)).memory;
      const late = extra(1, () => ({ sampledOn: day(revisedDay), attributes: { food: 'food 2', shop: 'new' } }));
      const resumed = watch([...entries, ...late], 'failures', { last });
      expect(resumed.candidates).toEqual(watch([...entries, ...late]).candidates);
      if (revisedDay > days - 60) expect(resumed.charted).toBeLessThan(entries.length - upTo(days - 100).length + 2);
    }),
    {
      numRuns: 4,
      examples: [
        [500, 480],
        [500, 10],
      ],
    },
  );
});

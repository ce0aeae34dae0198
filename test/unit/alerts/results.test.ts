import { expect, test } from 'vitest';
import { resultKind } from '../../../src/domain/alerts/kinds/result.ts';
import { prepareScan } from '../../../src/domain/alerts/scan.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { datasetOf, day, numbered, result, sample, times } from '../../support/synthetic.ts';

const find = (entries, rules = {}, corrections = []) =>
  resultKind.detection.find(
    prepareScan({ dataset: datasetOf(entries), rules: createRules({}), settings: { rules }, corrections }),
  ).candidates;
const met = (...given) => Object.fromEntries(find(...given).map(({ samples, report }) => [samples[0], report.rules]));

const ENTRIES = [
  sample({ id: 'severe', results: [result('Aflatoxin B1', 0.03, '0.02')] }),
  sample({
    id: 'tenfold',
    attributes: { food: 'Ham' },
    results: [result('nitrite', 0.7, '0.07')],
    strategy: 'failures-only',
  }),
  sample({
    id: 'mild',
    attributes: { food: 'Tea' },
    results: [result('lead', 0.6, '0.5'), result('aflatoxin', 0.01, '0.02')],
  }),
  sample({ id: 'stated', verdict: 'fail' }),
];

test('a severe analyte, or ten times a limit, cannot wait', () => {
  expect(met(ENTRIES)).toEqual({ severe: ['severe'], tenfold: ['exceedance'] });
  const { report, evidence } = find(ENTRIES)[1];
  expect(inEnglish(resultKind.message(report, evidence))).toBe(
    'Sample "tenfold" of "Ham", taken on 2022-01-01, fails on "nitrite" (past its limit by a factor of 10). It meets the rule "exceedance".',
  );
});

test('an expert’s severity counts', () => {
  const changes = [
    { analyte: 'lead', severity: 5 },
    { analyte: createRules({}).nameAnalyte('Aflatoxin B1').key, severity: 1 },
  ];
  expect(met(ENTRIES, {}, changes)).toEqual({ tenfold: ['exceedance'], mild: ['severe'] });
});

test('rules are changed, switched off and added', () => {
  const rules = {
    severe: { enabled: false },
    exceedance: { exceedance: 11 },
    constructor: { analytes: ['Lead'], attributes: { Food: ['tea', 'rice'] } },
    elsewhere: { attributes: { region: ['north'] } },
  };
  expect(met(ENTRIES, rules)).toEqual({ mild: ['constructor'] });
  expect(Object.keys(met(ENTRIES, { any: {} }))).toHaveLength(4);
});

test('a producer fails again on a later day within a year, unless nobody knows who it is', () => {
  const failure = (id, days, producer) =>
    sample({ id, sampledOn: day(days), attributes: { producer, food: 'ham' }, verdict: 'fail' });
  const entries = [
    failure('first', 0, 'Acme'),
    failure('same day', 0, 'Acme'),
    failure('nobody', 1, 'Not stated'),
    failure('nobody again', 2, 'Not stated'),
    failure('again', 365, 'ACME'),
    failure('long after', 731, 'Acme'),
  ];
  expect(find(entries)).toMatchObject([{ samples: ['again'], report: { earlierFailure: { sampledOn: day(0) } } }]);
});

const failing = (days, food, analyte, parts = {}) => ({
  sampledOn: day(days),
  results: [result(analyte, 2, '1')],
  ...parts,
  attributes: { producer: 'Acme', food, ...parts.attributes },
});
/** Of the program's samples one in twenty fails, and Acme's all pass. */
const background = (ofAcme) => [
  ...times(400, (index) => ({
    verdict: index % 20 ? 'pass' : 'fail',
    attributes: { food: index % 3 ? 'ham' : 'tea' },
  })),
  ...times(ofAcme, () => ({ verdict: 'pass', attributes: { food: 'ham', producer: 'Acme' } })),
];

test.each([
  ['an unrelated failure of a firm that is sampled often', 30, failing(9, 'tea', 'zinc'), undefined],
  ['the same hazard', 20, failing(9, 'tea', 'tin'), 'hazard'],
  ['the same food', 20, failing(9, 'ham', 'zinc'), 'food'],
  ['more failures than its samples predict', 0, failing(9, 'tea', 'zinc'), 'rate'],
  ['only the same hazard, in a firm that is better than most', 200, failing(9, 'tea', 'tin'), undefined],
  ['the same hazard and food there', 200, failing(9, 'ham', 'tin'), undefined],
  ['the same lot', 0, failing(9, 'ham', 'tin', { attributes: { lot: 'L1' } }), undefined],
  ['a follow-up', 0, failing(9, 'ham', 'tin', { strategy: 'follow-up' }), undefined],
])('whether a failure is a repeat: %s', (_, ofAcme, second, repeats) => {
  const found = find(
    numbered([...background(ofAcme), failing(1, 'ham', 'tin', { attributes: { lot: 'L1' } }), second]),
  );
  expect(found.map(({ report }) => report.earlierFailure.repeats)).toEqual(repeats ? [repeats] : []);
});

test('a firm that is better than most repeats in the one food where it is worse', () => {
  const entries = numbered([...background(200), failing(1, 'tea', 'tin'), failing(9, 'tea', 'tin')]);
  expect(find(entries)).toMatchObject([{ report: { earlierFailure: { repeats: 'hazard' } } }]);
});

test('no firm repeats in a food that fails for every firm', () => {
  const others = times(30, (index) => failing(1, 'salad', 'chlorate', { attributes: { producer: `Firm ${index}` } }));
  const own = [failing(1, 'salad', 'chlorate'), failing(9, 'salad', 'chlorate')];
  expect(find(numbered([...background(0), ...others, ...own]))).toEqual([]);
  expect(find(numbered([...background(0), ...own]))).toHaveLength(1);
});

test('failures that are published apart from the passes are repeats too', () => {
  const listed = [1, 9].map((days) => failing(days, 'ham', 'tin', { strategy: 'failures-only' }));
  expect(find(numbered([...background(5), ...listed]))).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { messageOf } from '../../../src/domain/alerts/message.ts';
import { findResults } from '../../../src/domain/alerts/results.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { datasetOf, day, result, sample } from '../../support/synthetic.ts';

const find = (entries, rules = {}, changes = []) =>
  findResults(datasetOf(entries), createRules({}), { rules }, changes);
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
  expect(inEnglish(messageOf(report, evidence))).toBe(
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
    sample({ id, sampledOn: day(days), attributes: { producer }, verdict: 'fail' });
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

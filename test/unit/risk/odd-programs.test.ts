import { expect, it } from 'vitest';
import { FAIL } from '../../../src/domain/columnar/sample-table.ts';
import { LEVELS } from '../../../src/domain/risk/labels.ts';
import { MIN_SAMPLES, scoreDataset } from '../../../src/domain/risk/model.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { rootMeanSquareError } from '../../../src/numeric/statistics.ts';
import {
  asSeenIn,
  datasetOf,
  numbered,
  program,
  result,
  resultAt,
  stated,
  times,
  train,
} from '../../support/synthetic.ts';

const usual = program({ samples: 120 });
const failing = usual.map((entry) => ({ ...entry, verdict: 'fail' }));
const PROGRAMS = {
  'no failures': program({ samples: 120, failureRate: 0 }),
  'only failures': failing,
  'only a list of failures': failing.map((entry) => ({ ...entry, strategy: 'failures-only' })),
  'nothing judged': usual.map((entry, row) => ({ ...entry, verdict: undefined, results: [result('tin', 1 + row)] })),
  'no attributes': usual.map((entry) => ({ ...entry, attributes: {}, dateIsDefault: true })),
  'nothing but verdicts': numbered(stated(40, 3, { dateIsDefault: true })),
  'identical samples': numbered(times(40, () => ({ attributes: { food: 'ham' }, results: [resultAt('lead', 0.4)] }))),
  'one failure': numbered(stated(200, 1, { attributes: { food: 'ham' } })),
  'the fewest samples': program({ samples: MIN_SAMPLES, failureRate: 0.2 }),
  'extreme numbers': usual.map((entry, row) => ({
    ...entry,
    attributes: { sales: (row - 60) * 1e306 },
    results: [result('lead', row % 9 ? '1e-30' : '1e30', '0.5')],
  })),
};

const newcomers = datasetOf(
  numbered([0, 0.9, 1.5, 30].map((at) => ({ attributes: { food: 'tofu' }, results: [resultAt('lead', at)] }))),
);

it.each(Object.entries(PROGRAMS))('learns its labels and scores newcomers: %s', (_, entries) => {
  const generation = train(datasetOf(entries));
  const { prior, risk, level } = generation.scores;
  expect(rootMeanSquareError(risk, prior)).toBeLessThan(0.05);
  expect([...level].map((index) => LEVELS[index] === 'critical')).toEqual(
    [...generation.dataset.table.samples.verdict].map((verdict) => verdict === FAIL),
  );
  // JSON writes NaN and infinity as null, and the scheme is stored as JSON.
  expect(JSON.parse(JSON.stringify(generation.scheme))).toEqual(generation.scheme);

  const scored = scoreDataset(generation, newcomers);
  const ladder = [0, scored.risk[0], scored.risk[1], 0.8, scored.risk[2], scored.risk[3], 1];
  expect(ladder.every(Number.isFinite)).toBe(true);
  expect(ladder).toEqual(ladder.toSorted((a, b) => a - b));
});

it('puts identical samples in the middle of their band, and singles none out', () => {
  const { risk, level } = train(datasetOf(PROGRAMS['identical samples'])).scores;
  expect(new Set(risk)).toEqual(new Set([0.4]));
  expect(new Set(level)).toEqual(new Set([LEVELS.indexOf('low')]));
});

it('ranks by nearness to the limit, not by rarity, until something fails', () => {
  const probes = numbered([
    { attributes: { food: 'ham' }, results: [resultAt('aflatoxin', 0.99), resultAt('lead', 0.99)] },
    { attributes: { food: 'tofu' }, results: [resultAt('aflatoxin', 0)] },
  ]);
  const { level } = scoreDataset(train(datasetOf(PROGRAMS['no failures'])), datasetOf(probes));
  expect([...level].map((index) => LEVELS[index])).toEqual(['high', 'low']);
});

it('learns its labels under the paper’s settings', () => {
  const { scores, scheme } = train(datasetOf(usual), [], 'paper');
  expect(rootMeanSquareError(scores.risk, scores.prior)).toBeLessThan(0.05);
  const food = scheme.attributes.findIndex(({ key }) => key === 'food');
  const common = scheme.attributes[food].values.filter(({ samples }) => samples >= 20);
  const indicators = scheme.features.filter(({ kind, attribute }) => kind === 'indicator' && attribute === food);
  expect(indicators).toHaveLength(common.length - 1);
});

it.each([
  ['a detection with no limit', { results: [resultAt('caffeine', 0.001)] }],
  ['a problem finding', { verdict: 'problem' }],
  ['a pass above its limit', { results: [{ ...resultAt('lead', 1.1), verdict: 'pass' }] }],
  ['a reporting limit above the legal one', { results: [result('lead', '<2', '0.5')] }],
  ['nothing judged', {}],
])('never calls %s low, even at an expert’s risk of 0', (_, parts) => {
  const doubtful = numbered([
    { id: 'doubtful', ...parts },
    { id: 'clean', verdict: 'pass' },
  ]);
  const changes = asSeenIn(
    datasetOf(doubtful),
    doubtful.map(({ id }) => ({ sample: id, risk: 0 })),
  );
  const { level } = scoreDataset(train(datasetOf(PROGRAMS['nothing but verdicts']), changes), datasetOf(doubtful));
  expect([...level].map((index) => LEVELS[index])).toEqual(['medium', 'low']);
});

it('is not aged by a mistyped year', () => {
  const [mistyped, right] = ['2052-03-01', '2022-03-01'].map((sampledOn) =>
    learnWeights(datasetOf([...usual, ...numbered([{ id: 'typed', sampledOn, verdict: 'pass' }])])),
  );
  expect(mistyped.baseRate).toBeCloseTo(right.baseRate, 2);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byAnalyte, byAttribute, byMonth } from '../../../src/domain/analysis/dimensions.ts';
import { analyse } from '../../../src/domain/analysis/segments.ts';
import { LEVELS } from '../../../src/domain/risk/labels.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, program, result, stated, times } from '../../support/synthetic.ts';

function dimensionOf(dataset, name, weights = null) {
  if (name === 'analyte') return byAnalyte(dataset);
  const attribute = dataset.attributes.find(({ key }) => key === name);
  return name === 'month' ? byMonth(dataset) : byAttribute(name, attribute, weights);
}

function segmentsOf(parts, by = [], scores = null) {
  const dataset = datasetOf(numbered(parts));
  const dimensions = by.map((name) => dimensionOf(dataset, name));
  return analyse(dataset, scores, dimensions, () => true);
}

it('counts as a naive implementation does, by any dimensions and under any filter', () => {
  const rules = createRules({});
  const by = fc.shuffledSubarray(['food', 'origin', 'month', 'analyte'], { maxLength: 3 });
  const property = fc.property(fc.nat(), by, fc.integer({ min: 1, max: 3 }), (seed, names, every) => {
    const entries = program({ seed, samples: 80, failureRate: 0.3 });
    const scores = { risk: entries.map((_, row) => row / 100), level: entries.map((_, row) => row % 4) };
    const include = (row) => row % every === 0;

    const groups = new Map();
    for (const [row, entry] of entries.entries()) {
      const { verdict, results } = rules.judge([{ entry, replaces: false }]);
      const units = names.includes('analyte')
        ? results.map(({ analyte, judgement }) => ({ analyte: analyte.name, verdict: judgement.verdict }))
        : [{ verdict }];
      for (const unit of include(row) ? units : []) {
        const known = { ...entry.attributes, month: entry.sampledOn.slice(0, 7), analyte: unit.analyte };
        const key = JSON.stringify(Object.fromEntries(names.map((name) => [name, known[name] ?? null])));
        groups.set(key, [...(groups.get(key) ?? []), { ...unit, row, strategy: entry.strategy }]);
      }
    }
    const expected = [...groups].map(([key, units]) => {
      const count = (holds) => units.filter(holds).length;
      const rated = (unit) => unit.verdict !== 'unjudged' && unit.strategy !== 'failures-only';
      return {
        segment: JSON.parse(key),
        samples: units.length,
        failures: count(({ verdict }) => verdict === 'fail'),
        unjudged: count(({ verdict }) => verdict === 'unjudged'),
        meanRisk: expect.closeTo(units.reduce((sum, { row }) => sum + row / 100, 0) / units.length, 9),
        levels: Object.fromEntries(LEVELS.map((level, index) => [level, count(({ row }) => row % 4 === index)])),
        ...(!names.includes('analyte') && {
          ratedSamples: count(rated),
          ratedFailures: count((unit) => rated(unit) && unit.verdict === 'fail'),
        }),
      };
    });

    const dataset = datasetOf(entries);
    const dimensions = names.map((name) => dimensionOf(dataset, name));
    const bySegment = (a, b) => JSON.stringify(a.segment).localeCompare(JSON.stringify(b.segment));
    expect(analyse(dataset, scores, dimensions, include).sort(bySegment)).toMatchObject(expected.sort(bySegment));
  });
  fc.assert(property, { numRuns: 20 });
});

it('ranks 300 of 1,000 above 3 of 3, and that above 10 of 1,000', () => {
  const counts = [
    [1000, 300],
    [3, 3],
    [1000, 10],
  ];
  const parts = counts.flatMap(([samples, failures]) =>
    stated(samples, failures, { attributes: { lot: `${failures}` } }),
  );
  const [many, few, rare] = segmentsOf(parts, ['lot']);
  expect([many.failureRate, few.failureRate, rare.failureRate]).toEqual([0.3, 1, 0.01]);
  expect(many.cautiousRate).toBeGreaterThan(few.cautiousRate);
  expect(few.cautiousRate).toBeGreaterThan(rare.cautiousRate);
});

it('gives counts and no rate for a list of failures', () => {
  expect(segmentsOf(stated(30, 30, { strategy: 'failures-only' }))).toMatchObject([
    { failures: 30, failureRate: null, interval: null, cautiousRate: null, trend: null, meanRisk: null },
  ]);
});

it('groups many numbers by the generation’s tiers', () => {
  const sales = (from) => datasetOf(numbered(times(100, (index) => ({ attributes: { sales: from + index } }))));
  const [weights, later] = [learnWeights(sales(0)), sales(1000)];
  expect(analyse(later, null, [dimensionOf(later, 'sales', weights)], () => true)).toMatchObject([
    { segment: { sales: weights.attributes[0].values.at(-1).value }, samples: 100 },
  ]);
});

describe('the trend', () => {
  const apart = (first, second, parts = {}) => [
    ...stated(100, first, parts),
    ...stated(100, second, { sampledOn: day(1461), ...parts }),
  ];

  it.each([
    [5, 25, 'rising', 0.05],
    [25, 5, 'falling', -0.05],
    // z is 1.80 for 10 against 19, and 1.98 for 10 against 20.
    [10, 19, 'steady', 0.0225],
    [10, 20, 'rising', 0.025],
    [100, 100, 'steady', 0],
  ])('from %d%% to %d%% in four years is %s', (first, second, trend, change) => {
    expect(segmentsOf(apart(first, second))).toMatchObject([{ trend, changePerYear: expect.closeTo(change, 9) }]);
  });

  it.each([
    ['four failures', apart(0, 4)],
    ['one day', stated(100, 30)],
    ['default dates', apart(5, 25, { dateIsDefault: true })],
  ])('is unknown with %s', (_, parts) => {
    expect(segmentsOf(parts)).toMatchObject([{ trend: null, changePerYear: null }]);
  });
});

describe('by analyte', () => {
  const found = (analyte, value, parts = {}) => ({ results: [{ ...result(analyte, value, '1'), ...parts }] });
  const ratesOf = (parts) => segmentsOf(parts, ['analyte']).map(({ failureRate }) => failureRate);
  const detections = [found('lead', 2), found('lead', 0.5), found('tin', 3), found('tin', 0.5)];

  it('gives the share of failures, the mean risk of the samples failed, and the exceedance', () => {
    const unmeasured = { results: [{ analyte: 'lead', verdict: 'fail' }] };
    const parts = [
      found('lead', 2),
      found('lead', 6),
      unmeasured,
      found('lead', 0.5),
      found('tin', 3),
      found('zinc', 0),
    ];
    const scores = { risk: [0.8, 1, 0.9, 0.1, 0.85, 0.2], level: [3, 3, 3, 0, 3, 0] };
    expect(segmentsOf(parts, ['analyte'], scores)).toMatchObject([
      { shareOfFailures: 0.75, meanRiskOfFailed: expect.closeTo(0.9, 9), meanExceedance: 4, maxExceedance: 6 },
      { shareOfFailures: 0.25, meanRiskOfFailed: 0.85, meanExceedance: 3, maxExceedance: 3 },
      { shareOfFailures: 0, meanRiskOfFailed: null, meanExceedance: null, maxExceedance: null },
    ]);
  });

  it('gives rates where it is known who was tested', () => {
    expect(ratesOf([...detections, found('lead', 'ND')])).toEqual([1 / 3, 0.5]);
    expect(ratesOf([...detections, found('lead', 'ND'), { verdict: 'pass' }])).toEqual([1 / 3, null]);
  });

  it.each([
    ['plain', []],
    ['one is at its LOD', [found('lead', 0.01, { lod: '0.01' })]],
    ['a failing sample has a non-detect', [{ ...found('lead', 'ND'), verdict: 'fail' }]],
    ['nearly all passes list nothing', [found('lead', 'ND'), ...Array(50).fill({ verdict: 'pass' })]],
    ['one was not tested', [{ results: [{ analyte: 'lead', verdict: 'unjudged' }] }]],
  ])('gives none for a list of detections: %s', (_, more) => {
    expect(ratesOf([...detections, ...more])).toEqual([null, null]);
  });
});

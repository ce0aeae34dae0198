import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byAttribute, byPeriod, isPeriod } from '../../../src/domain/analysis/dimensions.ts';
import { Frame } from '../../../src/domain/analysis/frame.ts';
import { TooManyGroups } from '../../../src/domain/analysis/groups.ts';
import { analyse } from '../../../src/domain/analysis/segments.ts';
import { LEVELS } from '../../../src/domain/risk/labels.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, program, result, stated, times } from '../../support/synthetic.ts';

function dimensionOf(dataset, name, weights = null) {
  if (name === 'analyte') return name;
  const attribute = dataset.attributes.find(({ key }) => key === name);
  return isPeriod(name) ? byPeriod(dataset, name) : byAttribute(name, attribute, weights);
}

const framed = (dataset) => new Frame(dataset, createRules({}));

function segmentsOf(parts, by = [], scores = null, settings = {}) {
  const dataset = datasetOf(numbered(parts), createRules(settings));
  const dimensions = by.map((name) => dimensionOf(dataset, name));
  return analyse(framed(dataset), scores, { by: dimensions });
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
    expect(analyse(framed(dataset), scores, { by: dimensions, include }).sort(bySegment)).toMatchObject(
      expected.sort(bySegment),
    );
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
  expect(analyse(framed(later), null, { by: [dimensionOf(later, 'sales', weights)] })).toMatchObject([
    { segment: { sales: weights.attributes[0].values.at(-1).value }, samples: 100 },
  ]);
});

it('names quarters and years', () => {
  const parts = [0, 89, 90, 365].map((days) => ({ sampledOn: day(days) }));
  expect(segmentsOf(parts, ['year', 'quarter'])).toMatchObject([
    { segment: { year: '2022', quarter: '2022-Q1' }, samples: 2 },
    { segment: { year: '2022', quarter: '2022-Q2' }, samples: 1 },
    { segment: { year: '2023', quarter: '2023-Q1' }, samples: 1 },
  ]);
});

it('stops at the most segments that it may make', () => {
  const dataset = datasetOf(program({ samples: 50 }));
  expect(() => analyse(framed(dataset), null, { by: [dimensionOf(dataset, 'food')] }, 3)).toThrow(TooManyGroups);
});

describe('the trend', () => {
  const apart = (first, second, parts = {}, days = 1461) => [
    ...stated(100, first, parts),
    ...stated(100, second, { sampledOn: day(days), ...parts }),
  ];
  const of = (food, days) => ({ attributes: { food }, sampledOn: day(days) });

  it.each([
    [5, 25, 'rising', 0.05],
    [25, 5, 'falling', -0.05],
    // z is 1.80 for 10 against 19, and 1.98 for 10 against 20.
    [10, 19, 'steady', 0.0225],
    [10, 20, 'rising', 0.025],
  ])('from %d%% to %d%% in four years is %s', (first, second, trend, change) => {
    expect(segmentsOf(apart(first, second))).toMatchObject([{ trend, changePerYear: expect.closeTo(change, 9) }]);
  });

  it.each([
    ['four failures', apart(0, 4)],
    ['only failures', apart(100, 100)],
    ['one day', stated(100, 30)],
    ['three months', apart(5, 25, {}, 90)],
    ['default dates', apart(5, 25, { dateIsDefault: true })],
    ['another food each year', [...stated(100, 5, of('ham', 0)), ...stated(100, 40, of('eel', 365))]],
  ])('is unknown with %s', (_, parts) => {
    expect(segmentsOf(parts)).toMatchObject([{ trend: null, changePerYear: null }]);
  });

  it('rises where each food does, though sampling has moved to the safer one', () => {
    const before = [...stated(400, 120, of('herbs', 0)), ...stated(100, 1, of('melon', 0))];
    const after = [...stated(100, 50, of('herbs', 730)), ...stated(400, 20, of('melon', 730))];
    expect(segmentsOf([...before, ...after])).toMatchObject([{ trend: 'rising' }]);
  });

  it('does not rise because sampling became targeted', () => {
    const targeted = (days) => ({ strategy: 'targeted', sampledOn: day(days) });
    const before = [...stated(400, 8), ...stated(20, 6, targeted(0))];
    const after = [...stated(100, 2, { sampledOn: day(730) }), ...stated(300, 90, targeted(730))];
    expect(segmentsOf([...before, ...after])).toMatchObject([{ trend: 'steady', changePerYear: expect.closeTo(0, 9) }]);
  });

  it.each([[[]], [['analyte']]])('does not rise because a limit fell, by %j', (by) => {
    const parts = times(400, (index) => ({
      ...of('rice', 2 * index),
      results: [result('buprofezin', index % 4 ? 'ND' : 0.1, index < 200 ? '0.5' : '0.01')],
    }));
    expect(segmentsOf(parts, by)).toMatchObject([{ failures: 50, trend: 'steady' }]);
  });

  it('counts the samples of one lot once', () => {
    const lot = stated(30, 30, { attributes: { lot: 'L7' }, sampledOn: day(1461) });
    expect(segmentsOf([...apart(10, 10), ...lot])).toMatchObject([{ failures: 50, trend: 'steady' }]);
  });

  it('asks more of one segment among many', () => {
    const parts = times(10, (food) => apart(10, food === 0 ? 20 : 10, { attributes: { food: `${food}` } })).flat();
    expect(segmentsOf(parts, ['food'])[0]).toMatchObject({ trend: 'steady', trendZ: expect.closeTo(1.98, 2) });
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

  it('counts only a chosen analyte’s own failures', () => {
    const failingOnTin = { results: [result('lead', 0.5, '1'), result('tin', 3, '1')] };
    const dataset = datasetOf(numbered([failingOnTin, found('lead', 'ND'), found('lead', 2), found('tin', 2)]));
    expect(analyse(framed(dataset), null, { analyte: dataset.analytes.values.indexOf('lead') })).toMatchObject([
      { samples: 3, failures: 1, failureRate: 1 / 3 },
    ]);
  });

  it('gives a rate within a method’s scope, and leaves out of it what was found elsewhere', () => {
    const rice = { attributes: { food: 'rice' }, verdict: 'pass' };
    const parts = [...Array(9).fill(rice), { ...found('lead', 2), attributes: rice.attributes }, found('lead', 2)];
    const scope = { metals: { analytes: ['lead'], attributes: { food: ['rice'] } } };
    expect(segmentsOf(parts, ['analyte'], null, { scope })).toMatchObject([
      { samples: 11, failures: 2, ratedSamples: 10, ratedFailures: 1 },
    ]);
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

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assess } from '../../../src/domain/risk/assessment.ts';
import { applyChanges, findAnalyte, findValue } from '../../../src/domain/risk/corrections.ts';
import { LEVELS, learnLabelling, learnThresholds, levelsOf, priorsOf } from '../../../src/domain/risk/labels.ts';
import { tierCuts, tierLabel, tierOfNumber } from '../../../src/domain/risk/numeric-tiers.ts';
import { closenessByRank, fuzzyWeight, tierIndex } from '../../../src/domain/risk/tiers.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { datasetOf, day, numbered, program, result, stated, tableOf, times } from '../../support/synthetic.ts';

const close = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits));
const weightsOf = (parts) => learnWeights(datasetOf(numbered(parts)));
const food = (name, parts = {}) => ({ attributes: { food: name }, ...parts });
const lead = (value) => ({ results: [result('lead', value, '1')] });

describe('the weight of a value', () => {
  // p₀ = (9 + ½) / (94 + 1) = 0.1.
  const rated = [...stated(20, 6, food('jerky')), ...stated(60, 2, food('ham')), ...stated(14, 1)];
  const weightOf = (weights, value) => findValue(weights, 'food', value).weight;

  it('is its failure rate, shrunk by 20 samples, over the program’s', () => {
    const weights = weightsOf(rated);
    expect([weights.baseRate, weightOf(weights, 'jerky'), weightOf(weights, 'ham')]).toEqual(
      close([0.1, (6 + 2) / 40 / 0.1, (2 + 2) / 80 / 0.1]),
    );
  });

  it('counts a sample from four years before the newest as a quarter', () => {
    const weights = weightsOf([
      ...stated(16, 8, food('jerky')),
      ...stated(20, 0, food('ham', { sampledOn: day(1461) })),
    ]);
    expect(weights.baseRate).toBeCloseTo(2.5 / 25, 9);
    expect(findValue(weights, 'food', 'jerky')).toMatchObject({
      samples: 16,
      failures: 8,
      fadedSamples: 4,
      fadedFailures: 2,
      weight: expect.closeTo((2 + 2) / 24 / 0.1, 9),
    });
  });

  it.each([
    ['a list of failures', { strategy: 'failures-only', ...lead(3) }],
    ['unjudged samples', { results: [{ ...result('lead', 0.9, '1'), verdict: 'unjudged' }] }],
  ])('owes nothing to %s, however new', (_, parts) => {
    const base = [...rated, food('ham', lead(2)), food('ham', lead(0.9))];
    const extra = times(30, (index) => food(index % 2 ? 'ham' : 'tofu', { sampledOn: day(80), ...parts }));
    const [before, after] = [weightsOf(base), weightsOf([...base, ...extra])];
    expect(after.baseRate).toBe(before.baseRate);
    expect(findValue(after, 'food', 'ham')).toEqual(findValue(before, 'food', 'ham'));
    expect(findAnalyte(after, 'lead').tiers).toEqual(findAnalyte(before, 'lead').tiers);
    expect(weightOf(after, 'tofu')).toBeCloseTo(1, 9);
  });
});

describe('tiers of results', () => {
  it.each([
    [0, [1, 0, 0, 0], 0],
    [1 / 12, [0.75, 0.25, 0, 0], 0],
    [1 / 3, [0, 1, 0, 0], 1],
    [0.6, [0, 0.2, 0.8, 0], 2],
    [0.9, [0, 0, 0.3, 0.7], 3],
    [1, [0, 0, 0, 1], 3],
  ])('has triangular memberships at u = %d', (closeness, memberships, tier) => {
    const only = (index) => times(4, (other) => Number(other === index));
    expect(times(4, (index) => fuzzyWeight(closeness, only(index)))).toEqual(close(memberships));
    expect(tierIndex(closeness)).toBe(tier);
  });

  it('ranks a detection that has no limit between 0 and a third', () => {
    const ranks = [0.5, 1, 2, 2.5, 99].map((amount) => 3 * closenessByRank(amount, [1, 2, 3]));
    expect(ranks).toEqual(close([1 / 8, 2 / 8, 4 / 8, 5 / 8, 7 / 8]));
  });

  it('shrinks an analyte’s tier toward that tier over all analytes', () => {
    const tin = (value) => ({ results: [result('tin', value, '1')] });
    const weights = weightsOf([...stated(5, 5, lead(2)), ...stated(15, 0, tin(0.9)), ...stated(34, 0)]);
    // p₀ = 5.5 / 55, and the top tier's rate over both analytes is (5 + 2) / 40.
    const top = (analyte) => findAnalyte(weights, analyte).tiers[3].weight;
    expect([weights.pooledTiers[3], top('lead'), top('tin')]).toEqual(
      close([1.75, (5 + 3.5) / 25 / 0.1, 3.5 / 35 / 0.1]),
    );
  });

  it('starts at 1 and never falls', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(0, 0.05, 0.5), (seed, failureRate) => {
      const { analytes, pooledTiers } = learnWeights(datasetOf(program({ seed, failureRate, samples: 80 })));
      for (const tiers of [pooledTiers, ...analytes.map((analyte) => analyte.tiers.map(({ weight }) => weight))]) {
        expect(tiers).toEqual([1, ...tiers.slice(1)].sort((a, b) => a - b));
      }
    });
    fc.assert(property, { numRuns: 15 });
  });
});

describe('contributions', () => {
  const training = [...stated(93, 9), { results: [result('tin', 0.1, '1')] }];
  const tiers = [2, 4, 7].map((weight, index) => ({ analyte: 'tin', tier: index + 2, weight }));
  const weights = applyChanges(weightsOf(training), [...tiers, { analyte: 'tin', severity: 3 }]);
  const totalOf = (parts) => assess(weights, datasetOf(numbered([parts]))).total[0];

  it.each([
    ['a pass between two tiers', { results: [result('tin', 0.5, '1')] }, 3 * (3 - 1)],
    ['a pass above its LOD', { results: [{ ...result('tin', 0.4, '1'), lod: '0.1' }] }, 3 * (2 - 1)],
    ['a failure', { results: [result('tin', 5, '1')] }, 3 * 9 * (1 + Math.log(5))],
    ['a shortfall', { results: [result('tin', 2, '>=10')] }, 3 * 9 * (1 + Math.log(5))],
    ['a failure that no result explains', { verdict: 'fail' }, 9],
    ['a non-detect', { results: [result('tin', 'ND', '1')] }, 0],
  ])('of %s, where p₀ is 0.1 and severity 3', (_, parts, total) => {
    expect(totalOf(parts)).toBeCloseTo(total, 9);
  });

  it('rank failures by their default severity', () => {
    const names = ['Aflatoxin B1', '黄曲霉毒素B1', 'Salmonella', '铅(以Pb计)', 'boscalid', '菌落总数', 'Labelling'];
    const failures = names.map((analyte) => ({ results: [{ analyte, verdict: 'fail' }] }));
    const dataset = datasetOf(numbered([...failures, ...stated(67, 0)]));
    const { labelling, assessment } = learnLabelling(dataset);
    expect([...assessment.total.subarray(0, 7)]).toEqual(close([4, 4, 4, 2, 1, 0.75, 0.5].map((by) => 9 * by)));
    const prior = priorsOf(labelling, dataset.table, assessment);
    expect(prior[0]).toBeGreaterThan(prior[6] + 0.1);
  });

  it('of an analyte that was never found follow its own severity', () => {
    const listed = [...training, { results: [result('zinc', 'ND', '1')] }];
    const corrected = applyChanges(weightsOf(listed), [
      { analyte: 'zinc', tier: 2, weight: 5 },
      { analyte: 'zinc', severity: 0.25 },
    ]);
    expect(assess(corrected, datasetOf(numbered([{ results: [result('zinc', 1, '3')] }]))).total[0]).toBeCloseTo(1, 9);
  });
});

it('standardises ln S within each band, with σ at least 0.25', () => {
  // With no failure to learn from, tier 4 weighs 4. So a result at u adds 3u to S = 1.
  const priors = (score) => {
    const passing = [0, (score - 1) / 3].map((at) => ({ results: [result('boscalid', at, '1')] }));
    const dataset = datasetOf(numbered([...passing, ...stated(2, 2, { strategy: 'failures-only' })]));
    const { labelling, assessment } = learnLabelling(dataset);
    return [...priorsOf(labelling, dataset.table, assessment)];
  };
  // The sigmoid is 0.26894 at −1, and 0.40131 at −0.4.
  expect(priors(Math.exp(1))).toEqual(close([0.8 * 0.26894, 0.8 * 0.73106, 0.9, 0.9], 5));
  expect(priors(Math.exp(0.2))).toEqual(close([0.8 * 0.40131, 0.8 * 0.59869, 0.9, 0.9], 5));
});

it('calls the top 5% of passing samples high, and the next 20% medium', () => {
  const table = tableOf(numbered([...stated(200, 0), ...stated(50, 50), ...times(50, () => ({}))]));
  const risk = Float64Array.from(times(300, (row) => (row < 200 ? row / 400 : 0.8)));
  const levels = [...levelsOf(learnThresholds(table, risk), table, risk)].map((level) => LEVELS[level]);
  const runs = [
    ['low', 150],
    ['medium', 40],
    ['high', 10],
    ['critical', 50],
    ['high', 50],
  ];
  expect(levels).toEqual(runs.flatMap(([level, length]) => times(length, () => level)));
});

describe('tiers of a numeric attribute', () => {
  const random = seededRandom(3);
  const normal = times(4000, () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));

  it.each([
    ['normal', (z) => 50 + z],
    ['skewed to the right', (z) => 1000 * Math.exp(1.5 * z)],
    ['skewed to the left', (z) => 1 - Math.exp(z)],
  ])('hold a normal curve’s shares of numbers that are %s', (_, shape) => {
    const sorted = Float64Array.from(normal, shape).sort();
    const shares = tierCuts(sorted).map((cut) => sorted.filter((value) => value <= cut).length / sorted.length);
    const inner = shares.filter((share) => share > 0.008 && share < 0.992);
    expect(inner).toHaveLength(4);
    for (const [index, share] of [0.023, 0.159, 0.841, 0.977].entries()) {
      expect(Math.abs(inner[index] - share)).toBeLessThan(0.015);
    }
  });

  it('are never empty', () => {
    const number = fc.oneof(fc.integer({ min: 0, max: 12 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
    const property = fc.property(fc.array(number, { minLength: 1, maxLength: 60, size: 'max' }), (numbers) => {
      const sorted = Float64Array.from(numbers).sort();
      const cuts = tierCuts(sorted);
      expect([...new Set(sorted.map((value) => tierOfNumber(value, cuts)))]).toEqual(times(cuts.length + 1, Number));
    });
    fc.assert(property);
  });

  it('are one for each of a few numbers, and named by their range', () => {
    const cuts = tierCuts(Float64Array.of(1, 1, 2, 5, 5));
    expect([1, 2, 5].map((value) => tierLabel(tierOfNumber(value, cuts), cuts))).toEqual([
      'up to 1',
      'over 1 up to 2',
      'over 2',
    ]);
  });
});

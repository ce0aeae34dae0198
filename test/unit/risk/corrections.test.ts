import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FAIL } from '../../../src/domain/columnar/sample-table.ts';
import { correctModel } from '../../../src/domain/risk/corrected-model.ts';
import { applyChanges, findAnalyte, findValue, withoutChanges } from '../../../src/domain/risk/corrections.ts';
import { LEVELS } from '../../../src/domain/risk/labels.ts';
import { scoreDataset } from '../../../src/domain/risk/model.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { mean } from '../../../src/numeric/statistics.ts';
import {
  ANALYTE_NAMES,
  datasetOf,
  FOODS,
  numbered,
  ORIGINS,
  program,
  result,
  resultAt,
  times,
  train,
} from '../../support/synthetic.ts';

/** Ten samples each come from Tiree, hold patulin near its limit, and have the highest sales by far. */
function programWithRarities(drawn) {
  const step = drawn.samples / 10;
  return program(drawn).map((entry, row) => {
    if (row % step === 1) return { ...entry, results: [...entry.results, result('patulin', 0.7, '1')] };
    return { ...entry, attributes: { ...entry.attributes, pack: row % step === 2 ? 5000 : 100 * (1 + (row % 3)) } };
  });
}

const holdsPatulin = ({ results }) => results.some(({ analyte }) => analyte === 'patulin');
const fromTiree = ({ attributes }) => attributes.origin === 'Tiree';
const isBulk = ({ attributes }) => attributes.pack === 5000;

describe('a correction that touches ten samples shows in their risk', () => {
  const cases = [
    ['a value, up', { attribute: 'origin', value: 'tiree', weight: 8 }, fromTiree, 1],
    ['a value, down', { attribute: 'origin', value: 'tiree', weight: 0 }, fromTiree, -1],
    ['a numeric tier, up', { attribute: 'pack', value: 4000, weight: 8 }, isBulk, 1],
    ['a numeric tier, down', { attribute: 'pack', value: 4000, weight: 0 }, isBulk, -1],
    ['a tier weight, up', { analyte: 'patulin', tier: 3, weight: 12 }, holdsPatulin, 1],
    ['a tier weight, down', { analyte: 'patulin', tier: 4, weight: 1 }, holdsPatulin, -1],
    ['a severity, up', { analyte: 'patulin', severity: 100 }, holdsPatulin, 1],
    ['a severity, down', { analyte: 'patulin', severity: 0.01 }, holdsPatulin, -1],
  ];
  // A severity multiplies the tier weights, so these must be above 1 for it to show.
  const before = [{ analyte: 'patulin', tier: 3, weight: 1.5 }];

  it.each(cases)('%s', (_, change, touches, direction) => {
    const plan = fc.record({ seed: fc.nat(), samples: fc.constantFrom(100, 400, 1500) });
    const property = fc.property(plan, (drawn) => {
      const entries = programWithRarities(drawn);
      const dataset = datasetOf(entries);
      const touched = (scores) => scores.filter((_, row) => touches(entries[row]));
      const earlier = 'analyte' in change ? before : [];
      const { base, scores } = train(dataset, [...earlier, change]);
      const { prior, risk } = scores;
      expect(touched(risk)).toHaveLength(10);
      const moved = mean(touched(prior)) - mean(touched(correctModel(base, dataset, earlier).scores.prior));
      expect(Math.sign(moved)).toBe(direction);
      expect(Math.abs(mean(touched(risk)) - mean(touched(prior)))).toBeLessThan(0.03);
    });
    fc.assert(property, { numRuns: 2, endOnFailure: true });
  });
});

describe('where the trees pass their check', () => {
  const entries = programWithRarities({ samples: 1500 });
  const dataset = datasetOf(entries);
  const { base } = train(dataset);
  const earlier = [{ attribute: 'food', value: 'ham', weight: 3 }];
  const before = correctModel(base, dataset, earlier).scores;

  it.each([
    ['a value', { attribute: 'origin', value: 'tiree', weight: 8 }, fromTiree],
    ['a numeric tier', { attribute: 'pack', value: 4000, weight: 0 }, isBulk],
    ['a severity', { analyte: 'patulin', severity: 50 }, holdsPatulin],
  ])('a correction to %s moves no other sample', (_, change, touches) => {
    expect(base.heldOut).toMatchObject({ passed: true });
    const { risk, level } = correctModel(base, dataset, [...earlier, change]).scores;
    const moved = entries.filter((_, row) => risk[row] !== before.risk[row] || level[row] !== before.level[row]);
    expect(moved.length).toBeGreaterThan(0);
    expect(moved.filter((entry) => !touches(entry))).toEqual([]);
  });

  it('a corrected value’s trees keep risk rising with a result', () => {
    const rising = times(60, (step) => ({ attributes: { food: 'ham' }, results: [resultAt('lead', step / 40)] }));
    const { risk } = scoreDataset(correctModel(base, dataset, earlier), datasetOf(numbered(rising)));
    expect(risk).toEqual(risk.toSorted());
  });
});

it('lets prior stand in a young program, for new samples too', () => {
  const generation = train(datasetOf(program({ samples: 60 })));
  const { risk, prior } = scoreDataset(generation, datasetOf(program({ seed: 2 })));
  expect([generation.base.heldOut.passed, risk]).toEqual([false, prior]);
});

describe('on one program', () => {
  const entries = program();
  const dataset = datasetOf(entries);
  const learned = learnWeights(dataset);
  const rows = [...entries.keys()];
  const failing = rows.filter((row) => dataset.table.samples.verdict[row] === FAIL);
  const tiersOf = (weights) => findAnalyte(weights, 'lead').tiers.map(({ weight }) => weight);

  it('gives a single sample the expert’s risk, held to its band', () => {
    const [first, second] = rows.filter((row) => !failing.includes(row));
    const chosen = [first, second, failing[0], failing[1]];
    const changes = [0.71, 1, 0.99, 0].map((risk, index) => ({ sample: entries[chosen[index]].id, risk }));
    const { prior, risk } = train(dataset, changes).scores;
    expect(chosen.map((row) => risk[row])).toEqual([0.71, 0.8, 0.99, 0.8]);
    expect(chosen.map((row) => prior[row])).toEqual([0.71, 0.8, 0.99, 0.8]);
  });

  it('leaves failing samples critical when every number is set as low as it goes', () => {
    const changes = [
      ...FOODS.map((value) => ({ attribute: 'food', value, weight: 0 })),
      ...ORIGINS.map((value) => ({ attribute: 'origin', value: value.toLowerCase(), weight: 0 })),
      ...ANALYTE_NAMES.flatMap((analyte) => [
        { analyte, severity: 0.01 },
        { analyte, tier: 4, weight: 1 },
      ]),
      { sample: entries[failing[0]].id, risk: 0 },
    ];
    const { risk, level } = train(dataset, changes).scores;
    expect(rows.filter((row) => LEVELS[level[row]] === 'critical')).toEqual(failing);
    expect(Math.min(...failing.map((row) => risk[row]))).toBeGreaterThanOrEqual(0.8);
  });

  it('moves only the tiers that are in the way', () => {
    const set = (...pairs) =>
      tiersOf(
        applyChanges(
          learned,
          [[2, 2], [3, 3], [4, 9], ...pairs].map(([tier, weight]) => ({ analyte: 'lead', tier, weight })),
        ),
      );
    expect(set()).toEqual([1, 2, 3, 9]);
    expect(set([2, 5])).toEqual([1, 5, 5, 9]);
    expect(set([4, 2.5])).toEqual([1, 2, 2.5, 2.5]);
  });

  it('lets the later of two changes stand, and remembers what was learned', () => {
    const changes = [3, 7].flatMap((number) => [
      { attribute: 'food', value: 'ham', weight: number },
      { analyte: 'lead', severity: number },
      { analyte: 'lead', tier: 2, weight: number },
      { sample: 'S00001', risk: number / 10 },
    ]);
    const corrected = applyChanges(learned, changes);
    expect(findValue(corrected, 'food', 'ham').weight).toBe(7);
    expect(findAnalyte(corrected, 'lead')).toMatchObject({ severity: 7, defaultSeverity: 2 });
    expect(corrected.sampleRisks).toEqual([{ sample: 'S00001', risk: 0.7 }]);
    expect(withoutChanges(corrected)).toEqual(learnWeights(dataset));
    expect(learned).toEqual(learnWeights(dataset));
  });

  it('passes over a change whose subject is not in the data', () => {
    const changes = [
      { attribute: 'colour', value: 'red', weight: 2 },
      { attribute: 'food', value: 'tofu', weight: 2 },
      { analyte: 'tin', severity: 2 },
    ];
    expect(applyChanges(learned, changes)).toEqual(learned);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FAIL } from '../../../src/domain/columnar/sample-table.ts';
import { LEVELS } from '../../../src/domain/risk/labels.ts';
import { scoreDataset } from '../../../src/domain/risk/model.ts';
import {
  ANALYTE_NAMES,
  datasetOf,
  FOODS,
  numbered,
  ORIGINS,
  orderedDatasetOf,
  program,
  result,
  resultAt,
  train,
} from '../../support/synthetic.ts';

const hundredths = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const analyte = fc.constantFrom(...ANALYTE_NAMES);
const strain = fc.oneof(hundredths(0, 1.2), hundredths(0, 40), fc.constantFrom(0, 1));

// The ranges are those that the API accepts.
const weight = fc.oneof(hundredths(1, 30), fc.constantFrom(1, 10_000));
const change = fc.oneof(
  fc.record({ analyte, tier: fc.integer({ min: 2, max: 4 }), weight }),
  fc.record({ analyte, severity: fc.oneof(hundredths(0.01, 5), fc.constantFrom(0.01, 100)) }),
  fc.record({
    attribute: fc.constant('food'),
    value: fc.constantFrom(...FOODS),
    weight: fc.oneof(weight, hundredths(0, 1)),
  }),
  fc.record({ sample: fc.constantFrom('S00000', 'S00001', 'S00002'), risk: hundredths(0, 1) }),
);
const plan = fc.record({ seed: fc.nat(), samples: fc.integer({ min: 20, max: 250 }) });

/** A sample to score. Its analytes are the program's, or under other names that training never saw. */
const newSample = fc.record(
  {
    verdict: fc.constantFrom('pass', 'fail', 'unjudged', 'problem'),
    attributes: fc.record(
      {
        food: fc.constantFrom(...FOODS, 'tofu'),
        origin: fc.constantFrom(...ORIGINS, 'Tiree', 'Zennor'),
        sales: fc.integer({ min: -10, max: 1e6 }),
      },
      { requiredKeys: [] },
    ),
    results: fc.array(
      fc
        .tuple(analyte, strain, fc.constantFrom('', '', ' B'))
        .map(([name, at, suffix]) => ({ ...resultAt(name, at), analyte: name + suffix })),
      { maxLength: 3 },
    ),
  },
  { requiredKeys: ['attributes', 'results'] },
);

// Training is the slow part, so each generation is questioned many times.
const cases = [0, 0.02, 0.08, 0.08, 0.3, 20].flatMap((failureRate, index) => {
  const [drawn] = fc.sample(plan, { numRuns: 1, seed: fc.readConfigureGlobal().seed + index });
  const [changes] = fc.sample(fc.array(change, { minLength: 4, maxLength: 8 }), { numRuns: 1, seed: drawn.seed });
  // A top tier that outweighs a failure is the hardest case for a result that crosses its limit.
  changes.push({ analyte: ANALYTE_NAMES[index], tier: 4, weight: 500 });
  return [[], changes].map((changes) => ({ ...drawn, failureRate, changes, corrections: changes.length }));
});

describe.each(cases)('$samples samples, failure rate $failureRate, $corrections corrections', (drawn) => {
  const generation = train(datasetOf(program(drawn)), drawn.changes);
  // Variants of one sample share its id, which an expert may have given a risk.
  const score = (variants, id = 'new') =>
    scoreDataset(generation, datasetOf(numbered(variants.map((variant) => ({ ...variant, id })))));
  const without = (results, name) => results.filter((other) => other.analyte !== name);

  it('never scores a result lower for being further toward or past its limit', () => {
    const moving = fc.record({
      name: analyte,
      alias: fc.constantFrom(undefined, undefined, 'novel toxin', 'label claim', 'ochratoxin'),
      extra: fc.constantFrom({}, {}, { uncertainty: '20%' }, { lod: '0.01' }, { verdict: 'pass' }, { verdict: 'fail' }),
      strains: fc.array(strain, { minLength: 8, maxLength: 8 }),
      id: fc.constantFrom('new', 'new', 'S00001'),
    });
    const property = fc.property(newSample, moving, (base, { name, alias, extra, strains, id }) => {
      const ladder = [0, 0.99, 1, 1.01, ...strains].sort((a, b) => a - b);
      const variants = ladder.map((at) => ({
        ...base,
        results: [...without(base.results, name), { ...resultAt(name, at), analyte: alias ?? name, ...extra }],
      }));
      const { prior, risk } = score(variants, id);
      expect(prior).toEqual(prior.toSorted());
      expect(risk).toEqual(risk.toSorted());
    });
    fc.assert(property, { numRuns: 80 });
  });

  it('scores a sample the same with a non-detect listed', () => {
    const nonDetect = fc.tuple(
      fc.constantFrom('lead', 'aflatoxin', 'novel toxin', 'label claim'),
      fc.constantFrom('ND', '<0.001', '<900', '未检出'),
      fc.constantFrom('0.5', '不得检出', undefined),
    );
    const property = fc.property(newSample, nonDetect, (base, [name, value, limit]) => {
      const results = without(base.results, name);
      const { prior, risk } = score([
        { ...base, results },
        { ...base, results: [result(name, value, limit), ...results] },
      ]);
      expect([prior[1], risk[1]]).toEqual([prior[0], risk[0]]);
    });
    fc.assert(property, { numRuns: 25 });
  });

  it('keeps failing samples critical and from 0.8 up, others below, and those to review above low', () => {
    const property = fc.property(fc.array(newSample, { minLength: 30, maxLength: 30 }), (drawnSamples) => {
      const dataset = datasetOf(numbered(drawnSamples));
      const { prior, risk, level } = scoreDataset(generation, dataset);
      const { verdict, needsReview } = dataset.table.samples;
      const astray = drawnSamples.filter((_, row) => {
        const fails = verdict[row] === FAIL;
        const inBand = (value) => (fails ? value >= 0.8 && value <= 1 : value >= 0 && value <= 0.8);
        const allowed = fails ? ['critical'] : needsReview[row] ? ['medium', 'high'] : ['low', 'medium', 'high'];
        return !(inBand(prior[row]) && inBand(risk[row]) && allowed.includes(LEVELS[level[row]]));
      });
      expect(astray).toEqual([]);
    });
    fc.assert(property, { numRuns: 4 });
  });
});

it('trains to the same scores when non-detects are listed', () => {
  const property = fc.property(plan, (drawn) => {
    // A non-detect would turn an unjudged sample into a pass, which is new evidence.
    const judged = program(drawn).map((entry) => ({ ...entry, verdict: entry.verdict === 'fail' ? 'fail' : 'pass' }));
    const listed = judged.map((entry) => {
      const absent = ['aflatoxin', 'a label', 'nitrite'].filter(
        (name) => !entry.results.some((r) => r.analyte === name),
      );
      return { ...entry, results: [...absent.map((name) => result(name, 'ND', '1')), ...entry.results] };
    });
    expect(train(datasetOf(listed)).scores).toEqual(train(datasetOf(judged)).scores);
  });
  fc.assert(property, { numRuns: 3 });
});

it('trains the same model from the same samples in any order', () => {
  const shuffled = plan.chain((drawn) => {
    const entries = program(drawn);
    return fc.tuple(fc.constant(entries), fc.shuffledSubarray(entries, { minLength: entries.length }));
  });
  const property = fc.property(shuffled, fc.array(change, { maxLength: 3 }), ([entries, others], changes) => {
    const turned = others.map((entry) => ({
      ...entry,
      attributes: Object.fromEntries(Object.entries(entry.attributes).reverse()),
      results: entry.results.toReversed(),
    }));
    const [first, second] = [train(orderedDatasetOf(entries), changes), train(orderedDatasetOf(turned), changes)];
    expect(JSON.stringify(second.model) === JSON.stringify(first.model)).toBe(true);
    expect(second.scores).toEqual(first.scores);
  });
  fc.assert(property, { numRuns: 3, endOnFailure: true });
});

import { describe, expect, it } from 'vitest';
import { describeFeature } from '../../../src/domain/risk/features.ts';
import { importanceOf, readableTree, treeLines } from '../../../src/domain/risk/importance.ts';
import { examplesOf, PRESETS, scoreDataset } from '../../../src/domain/risk/model.ts';
import { reasonsFor } from '../../../src/domain/risk/reasons.ts';
import { tune } from '../../../src/domain/risk/tuning.ts';
import { denseRows, sparseRows, spreadIndices } from '../../../src/numeric/matrices.ts';
import { asSeenIn, datasetOf, numbered, program, result, resultAt, train } from '../../support/synthetic.ts';

const changes = [
  { attribute: 'origin', value: 'tiree', weight: 6 },
  ...asSeenIn(datasetOf(numbered([{ id: 'chosen', verdict: 'pass' }])), [{ sample: 'chosen', risk: 0.77 }]),
];
const generation = train(datasetOf(program({ samples: 800, failureRate: 0.15 })), changes);
const { dataset, examples: set, model, scheme, scores, output } = generation;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('importance', () => {
  const importance = importanceOf(dataset, generation, generation.examples, scores.risk);

  it.each([
    ['food: jerky', 1],
    ['food: ham', -1],
    ['origin: Tiree', 1],
    ['sales', 1],
    ['total contribution', 1],
  ])('gives %s the sign %d', (name, sign) => {
    expect(importance.find((item) => item.name === name)).toMatchObject({ sign });
  });

  it('gives a number that goes with fewer failures a negative sign', () => {
    const mirrored = program({ failureRate: 0.2 }).map((entry) => ({
      ...entry,
      attributes: { sales: -entry.attributes.sales },
    }));
    const other = train(datasetOf(mirrored));
    const found = importanceOf(other.dataset, other, other.examples, other.scores.risk);
    expect(found.find(({ name }) => name === 'sales').sign).toBe(-1);
  });

  it('accounts for every split once, by falling gain', () => {
    const wholes = importance.filter(({ kind }) => kind !== 'value');
    expect(sum(wholes.map(({ splits }) => splits))).toBe(sum(model.trees.map(({ column }) => column.length)));
    expect(sum(wholes.map(({ gain }) => gain))).toBeCloseTo(sum(model.trees.flatMap(({ gain }) => gain)), 6);
    expect(importance).toEqual(importance.toSorted((a, b) => b.gain - a.gain));
  });

  it('puts the planted attribute above one that means nothing', () => {
    const gainOf = (wanted) => importance.find(({ name }) => name === wanted).gain;
    expect(gainOf('food')).toBeGreaterThan(2 * gainOf('sampling_quarter'));
  });
});

describe('readable trees', () => {
  it('give the model’s output when their questions are answered', () => {
    const trees = model.trees.map((tree) => readableTree(scheme, tree));
    const names = scheme.features.map((feature) => describeFeature(scheme, feature).name);
    for (const row of spreadIndices(dataset.table.count, 20)) {
      const { values } = denseRows(set.matrix, [row]);
      const follow = (node) =>
        'adds' in node
          ? node.adds
          : follow(values[names.indexOf(node.feature.name)] > node.threshold ? node.yes : node.no);
      expect(model.baseline + sum(trees.map(follow))).toBeCloseTo(output[row], 9);
    }
  });

  it('print in the user’s own names', () => {
    const columnOf = (name) => scheme.features.findIndex((feature) => describeFeature(scheme, feature).name === name);
    const tree = {
      column: [columnOf('origin is Tiree'), columnOf('intensity of lead')],
      threshold: [0, 0.5],
      left: [1, ~0],
      right: [~2, ~1],
      gain: [2, 1],
      cover: [30, 20],
      leafValue: [-0.1, 0.123456, 0.3],
      leafCover: [15, 5, 10],
    };
    expect(treeLines(readableTree(scheme, tree))).toEqual([
      'origin is Tiree? (30 samples, gain 2)',
      '  yes: add 0.3 (10 samples)',
      '  no: intensity of lead > 0.5? (20 samples, gain 1)',
      '    yes: add 0.1235 (5 samples)',
      '    no: add -0.1 (15 samples)',
    ]);
  });
});

describe('reasons', () => {
  function explain(entries) {
    const scored = datasetOf(entries);
    const [examples, { risk }] = [examplesOf(scheme, scored), scoreDataset(generation, scored)];
    return entries.map((_, row) => ({
      risk: risk[row],
      reasons: reasonsFor(generation, scored, examples, row, risk[row]),
    }));
  }
  const reasonsOf = (parts) => explain(numbered([parts]))[0].reasons;

  it('sum to the risk, and leave nothing over unless it is at the edge of its band', () => {
    for (const { risk, reasons } of explain(program({ seed: 9, samples: 20, failureRate: 0.4 }))) {
      expect(Math.abs(sum(reasons.map(({ contribution }) => contribution)) - risk)).toBeLessThan(1e-6);
      expect(reasons.some(({ kind }) => kind === 'band')).toBe([0, 0.8, 1].includes(risk));
    }
  });

  it.each(['aflatoxin', 'Novel toxin'])('blame %s for failing, and no non-detect', (analyte) => {
    const results = [result('lead', 'ND', '0.5'), resultAt('nitrite', 0.2), result(analyte, 9, '1')];
    const analytes = reasonsOf({ results }).filter(({ kind }) => kind === 'analyte');
    expect(analytes[0].name).toBe(analyte);
    expect(analytes[0].contribution).toBeGreaterThan(0);
    expect(analytes.map(({ name }) => name)).not.toContain('lead');
  });

  it('blame the verdict where no result explains it', () => {
    expect(reasonsOf({ verdict: 'fail', results: [resultAt('nitrite', 0.2)] })[0]).toMatchObject({ kind: 'verdict' });
  });

  it('name a corrected value', () => {
    const reasons = reasonsOf({ verdict: 'pass', attributes: { food: 'bacon', origin: 'Tiree', sales: 400 } });
    expect(reasons.find(({ contribution }) => contribution > 0)).toMatchObject({
      kind: 'attribute',
      name: 'origin',
      value: 'Tiree',
    });
  });

  it('show what an expert added', () => {
    const reasons = reasonsOf({ id: 'chosen', verdict: 'pass' });
    expect(reasons[0].kind).toBe('expert');
    expect(sum(reasons.map(({ contribution }) => contribution))).toBeCloseTo(0.77, 9);
  });
});

describe('tuning', () => {
  const small = train(datasetOf(program({ samples: 120 }))).base.examples;
  const start = { ...PRESETS.default.params, trees: 30, leaves: 4, learningRate: 0.02 };
  const progress = [];
  const { params, curve } = tune(small, start, ['trees'], (share) => progress.push(share));
  const settings = ['leaves', 'maxDepth', 'maxBins', 'learningRate'];

  it('tries each setting that is not fixed, and reports progress', () => {
    expect([...new Set(curve.map(({ setting }) => setting))]).toEqual(settings);
    expect(params.trees).toBe(30);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('keeps the best point of each curve, and starts the next from it', () => {
    let best = curve.find(({ setting, value }) => value === start[setting]).mse;
    const first = best;
    for (const name of settings) {
      const points = curve.filter(({ setting }) => setting === name);
      expect(points.find(({ value }) => value === start[name]).mse).toBe(best);
      best = Math.min(...points.map(({ mse }) => mse));
      expect(points.filter(({ chosen }) => chosen)).toMatchObject([{ value: params[name], mse: best }]);
    }
    expect(best).toBeLessThan(first / 2);
  });

  it('splits the matrix without disturbing its rows', () => {
    const rows = [7, 0, 119, 7];
    expect(denseRows(sparseRows(small.matrix, rows), [0, 1, 2, 3])).toEqual(denseRows(small.matrix, rows));
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { examplesOf } from '../../../src/numeric/chemometrics/examples.ts';
import { deepForest } from '../../../src/numeric/chemometrics/forest/deep-forest.ts';
import { growForest, labelProbabilities } from '../../../src/numeric/chemometrics/forest/forest.ts';
import { MEASURE_NAMES, MEASURES } from '../../../src/numeric/chemometrics/forest/measures.ts';
import { applyReuse, planReuse } from '../../../src/numeric/chemometrics/forest/reuse.ts';
import { fromRows, indices, rowOf, rowsOf, takeRows, transpose } from '../../../src/numeric/chemometrics/matrix.ts';
import { hammingLoss } from '../../../src/numeric/evaluation/labels.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { noise } from './examples.ts';

function labelled(rows, seed) {
  const x = noise(rows, 4, seed);
  return examplesOf(x, fromRows(rowsOf(x).map(([a, b, c]) => [a > 0, a + b > 0, a > 0 && c > 0].map(Number))), seed);
}
const confidence = (name, probabilities) => Math.exp(MEASURES[name].logConfidence(Float64Array.from(probabilities)));

describe('confidence', () => {
  it("follows the paper's equations for Hamming loss and one-error", () => {
    expect(confidence('hamming-loss', [0.9, 0.2, 0.4])).toBeCloseTo((0.9 + 0.8 + 0.6) / 3, 12);
    expect(confidence('one-error', [0.3, 0.7, 0.4])).toBeCloseTo(0.7, 12);
  });

  it.each(['ranking-loss', 'macro-auc'])('for %s sums the probabilities of every perfect ranking', (name) => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 1, maxLength: 8 }), (tenths) => {
        const sorted = tenths.map((tenth) => tenth / 10).sort((a, b) => b - a);
        const chanceOf = (ones) => sorted.reduce((all, chance, place) => all * (place < ones ? chance : 1 - chance), 1);
        const expected = indices(sorted.length + 1).reduce((sum, ones) => sum + chanceOf(ones), 0);
        expect(
          confidence(
            name,
            tenths.map((tenth) => tenth / 10),
          ),
        ).toBeCloseTo(expected, 12);
      }),
    );
  });

  it('does not vanish over thousands of rows', () => {
    const logarithm = MEASURES['macro-auc'].logConfidence(new Float64Array(5000).fill(0.5));
    expect(logarithm).toBeCloseTo(Math.log(5001) + 5000 * Math.log(0.5), 6);
  });
});

describe('feature reuse', () => {
  it('takes back the labels that are less confident than those that got worse', () => {
    const measure = MEASURES['hamming-loss'];
    const [current, previous] = [fromRows([[0.4, 0.1, 0.7, 0.95]]), fromRows([[0.8, 0.8, 0.8, 0.8]])];
    // The first two got worse, with confidences of 0.6 and 0.9.
    const reuse = planReuse(measure, current, previous, fromRows([[1, 1, 1, 1]]));
    expect([...applyReuse(reuse, measure, [current.values], [previous.values])[0]]).toEqual([0.8, 0.1, 0.8, 0.95]);
  });

  it('takes back whole rows under a measure of rows, and nothing if none got worse', () => {
    const measure = MEASURES['one-error'];
    const current = transpose(
      fromRows([
        [0.1, 0.1, 0.7],
        [0.6, 0.9, 0.1],
      ]),
    );
    const truth = transpose(
      fromRows([
        [1, 1, 1],
        [0, 0, 0],
      ]),
    );
    const tops = (previous) => {
      const reuse = planReuse(measure, current, previous, truth);
      return indices(3).map((row) => applyReuse(reuse, measure, [rowOf(current, row)], [rowOf(previous, row)])[0][0]);
    };
    expect(tops(truth)).toEqual([1, 0.1, 1]);
    expect(tops({ ...truth, values: truth.values.map((cell) => 1 - cell) })).toEqual([0.1, 0.1, 0.7]);
  });
});

it('a completely random forest fits its rows exactly, however close their values, and keeps to its depth', () => {
  const { x, y } = labelled(40, 1);
  const close = { ...x, values: x.values.map((value) => 1 + 1e-12 * value) };
  const data = { features: rowsOf(transpose(close)), labels: rowsOf(y), random: seededRandom(1) };
  const grow = (depth) => growForest(data, indices(40), { kind: 'completely-random', trees: 3, depth });
  const deep = grow(40);
  expect(rowsOf(close).map((row) => labelProbabilities([deep], row))).toEqual(rowsOf(y));
  expect(grow(1).trees.map((tree) => tree.length)).toEqual([5, 5, 5]);
});

describe('the cascade', () => {
  it.each(MEASURE_NAMES)('learns under %s, and keeps the layers up to its best', (measure) => {
    const model = deepForest.fit(labelled(100, 1), { measure, trees: 3 });
    const kept = model.losses.indexOf(Math.min(...model.losses)) + 1;
    expect([model.layers.length, model.losses.length]).toEqual([kept, Math.min(10, kept + 3)]);

    const unseen = labelled(200, 2);
    const probabilities = deepForest.predict(JSON.parse(JSON.stringify(model)), unseen.x);
    expect(hammingLoss(probabilities, unseen.y)).toBeLessThan(0.1);
    const alone = indices(200).map((row) => deepForest.predict(model, takeRows(unseen.x, [row])).values);
    expect(alone).toEqual(rowsOf(probabilities));
  });

  it('judges its layers on rows that they did not see', () => {
    const { losses } = deepForest.fit({ ...labelled(100, 1), x: noise(100, 4, 7) }, { trees: 3 });
    expect(Math.min(...losses)).toBeGreaterThan(0.25);
  });
});

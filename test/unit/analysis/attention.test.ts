import { expect, it } from 'vitest';
import { needAttention } from '../../../src/domain/analysis/attention.ts';
import { movedWeights, movement } from '../../../src/domain/analysis/movement.ts';
import { applyChanges } from '../../../src/domain/risk/corrections.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { ENGLISH, wordAll } from '../../../src/messages/index.ts';
import { datasetOf, day, numbered, program, stated, tableOf } from '../../support/synthetic.ts';

const on = (days, food, parts = {}) => ({ sampledOn: day(days), attributes: { food }, ...parts });
const past = [...stated(400, 20, on(0, 'ham')), ...stated(400, 20, on(0, 'bacon')), ...stated(4, 3, on(0, 'eel'))];
const calm = [...stated(600, 30, on(200, 'ham')), ...stated(40, 2, on(200, 'bacon'))];

function attention(recent, changes = []) {
  const weights = applyChanges(learnWeights(datasetOf(numbered(past))), changes);
  const found = needAttention(weights, datasetOf(numbered([...past, ...recent])), 90);
  const isFood = ({ attribute }) => attribute === 'food';
  return { disagrees: found.disagrees.filter(isFood), thin: found['few-samples'].filter(isFood) };
}

it('names only a weight that rests on few samples while results bear the weights out', () => {
  expect(attention(calm)).toMatchObject({ disagrees: [], thin: [{ value: 'eel', samples: 4, failures: 3 }] });
});

it('names a value that now fails more than its weight says', () => {
  const { disagrees } = attention([...calm, ...stated(10, 10, on(210, 'bacon'))]);
  expect(disagrees).toMatchObject([{ value: 'bacon', recentSamples: 50, recentFailures: 12, corrected: false }]);
  expect(disagrees).toMatchObject([{ samples: 400, failures: 20, samplesToDate: 450, failuresToDate: 32 }]);
  expect(disagrees[0].surprise).toBeGreaterThan(0);
});

it('names a correction that results do not bear out', () => {
  const { disagrees } = attention(calm, [{ attribute: 'food', value: 'bacon', weight: 10 }]);
  expect(disagrees).toMatchObject([{ value: 'bacon', corrected: true }]);
  expect(disagrees[0].surprise).toBeLessThan(0);
});

it.each([{ strategy: 'failures-only' }, { dateIsDefault: true }])('takes no alarm from %o', (parts) => {
  expect(attention([...calm, ...stated(10, 10, on(900, 'bacon', parts))]).disagrees).toEqual([]);
});

it.each([0, 1000])('finds no disagreement where %d of 1,000 samples fail', (failures) => {
  const dataset = datasetOf(numbered(stated(1000, failures, on(0, 'ham'))));
  expect(needAttention(learnWeights(dataset), dataset, 90).disagrees).toEqual([]);
});

it('counts changes of level, and lists the samples that move most', () => {
  const standing = (score, level) => ({ score: Float64Array.from(score), level: Uint8Array.from(level) });
  const table = tableOf(numbered(['a', 'b', 'c', 'd'].map((id) => ({ id }))));
  const moved = movement(
    table,
    standing([0.1, 0.2, 0.7, 0.9], [0, 0, 2, 3]),
    standing([0.15, 0.5, 0.1, 0.9], [0, 1, 0, 3]),
  );
  expect(moved).toMatchObject({
    samples: 4,
    levelChanges: 2,
    transitions: [
      { from: 'low', to: 'medium', samples: 1 },
      { from: 'high', to: 'low', samples: 1 },
    ],
    movers: [
      { id: 'c', before: { score: 0.7, level: 'high' }, after: { score: 0.1, level: 'low' } },
      { id: 'b' },
      { id: 'a' },
    ],
  });
});

it('lists the weights that moved, by ratio', () => {
  const before = learnWeights(datasetOf(program({ samples: 100 })));
  const after = applyChanges(before, [
    { analyte: 'lead', severity: 6 },
    { attribute: 'food', value: 'ham', weight: 0 },
  ]);
  expect(wordAll(movedWeights(before, after), ENGLISH)).toMatchObject([
    { name: 'food: ham', after: 0 },
    { name: 'lead: severity', before: 2, after: 6 },
  ]);
});

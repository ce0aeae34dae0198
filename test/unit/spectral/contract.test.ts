import { describe, expect, it } from 'vitest';
import { MODELS } from '../../../src/domain/spectral/models.ts';
import { STEPS } from '../../../src/domain/spectral/steps.ts';
import { examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import { copyOf, fromRows, indices, rowOf, takeRows } from '../../../src/numeric/chemometrics/matrix.ts';
import { mixtures } from './mixtures.ts';

const SETTINGS = { window: 7, order: 2, derivative: 1, C: 100, gamma: 0.5, shrinkage: 0.1, runs: 10, layers: 2 };
const METHODS = [
  ...Object.entries(STEPS).map(([name, { fit, apply }]) => ({ name, fit, answer: apply })),
  ...Object.entries(MODELS).map(([name, { learner }]) => ({ name, fit: learner.fit, answer: learner.predict })),
];

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(METHODS)('$name', ({ fit, answer }) => {
  const [x, unseen] = [fromRows(mixtures(36).spectra), fromRows(mixtures(7, 2).spectra)];
  const y = oneHot(
    indices(x.rows).map((row) => row % 2),
    2,
  );
  const before = [x, y, unseen].map(copyOf);
  const fitted = frozen(fit(examplesOf(x, y), SETTINGS));
  const batch = answer(fitted, unseen);

  it('leaves its input unchanged', () => expect([x, y, unseen]).toEqual(before));

  it('answers a spectrum alone as it does in a batch', () => {
    expect(batch.values.length > 0 && batch.values.every(Number.isFinite)).toBe(true);
    for (const row of indices(unseen.rows))
      expect(answer(fitted, takeRows(unseen, [row])).values).toEqual(rowOf(batch, row));
  });

  it('survives storage', () => expect(answer(JSON.parse(JSON.stringify(fitted)), unseen)).toEqual(batch));

  it('fits the same again', () => expect(fit(examplesOf(x, y), SETTINGS)).toEqual(fitted));
});

import { expect, test } from 'vitest';
import { fromRows, indices } from '../../../src/numeric/chemometrics/matrix.ts';
import { fitSimca, simcaDistances } from '../../../src/numeric/chemometrics/simca.ts';
import { applyPds, fitPds } from '../../../src/numeric/chemometrics/steps/pds.ts';
import reference from './sklearn.json' with { type: 'json' };

const [x, unseen] = [fromRows(reference.x), fromRows(reference.unseen)];
const near = (rows: number[][], digits: number) => rows.flat().map((value) => expect.closeTo(value, digits));

test('PDS is one of scikit-learn’s PLS regressions for each band', () => {
  const { other, expected } = reference.pds;
  const pds = fitPds(fromRows(other), fromRows(reference.x.slice(0, other.length)));
  expect([...applyPds(pds, unseen).values]).toEqual(near(expected, 9));
});

test('SIMCA’s distances and limit are those from scikit-learn’s PCA and neighbours', () => {
  const { folds: count, falseAlarms, ...expected } = reference.simca;
  const rows = indices(x.rows);
  const folds = indices(count).map((fold) => ({
    train: rows.filter((row) => row % count !== fold),
    test: rows.filter((row) => row % count === fold),
  }));
  const { model, heldOut } = fitSimca({ x, groups: rows }, folds, falseAlarms);
  expect(heldOut.flatMap(({ t2, q }) => [t2, q])).toEqual(near(expected.heldOut, 6));
  expect(simcaDistances(model, unseen).flatMap(({ t2, q }) => [t2, q])).toEqual(near(expected.expected, 6));
});

import { product, rowProducts } from '../algebra/products.ts';
import type { Examples, Learner } from '../contracts.ts';
import { centred, type Matrix, shifted, stored, takeRows, transpose, zeros } from '../matrix.ts';
import { type LinearModel, predictLinear } from './linear.ts';
import { type PlsFactors, plsFactors } from './pls-factors.ts';

export interface PlsSettings {
  /** Left out, it is chosen by 10-fold cross-validation. */
  components?: number;
}

export type PlsModel = LinearModel & { components: number };

export const MAX_COMPONENTS = 40;

/** PLS regression. On one column for each class it is PLS-DA. Bands are centred and not scaled. */
export const pls: Learner<PlsSettings, PlsModel> = {
  fit(examples, { components = bestComponents(examples).components }) {
    const { xMeans, yMeans, rotations, yLoadings } = plsFactors(examples.x, examples.y, components);
    const coefficients = stored(product(transpose(yLoadings), rotations));
    return { means: xMeans, coefficients, intercepts: yMeans, components: rotations.rows };
  },
  predict: predictLinear,
};

/** The predictions with 1, 2, … `most` components. Those past the last component repeat it. */
export function plsPath({ xMeans, yMeans, rotations, yLoadings }: PlsFactors, x: Matrix, most: number): Matrix[] {
  const scores = rowProducts(centred(x, xMeans), rotations);
  const outputs = yMeans.length;
  let last = shifted(zeros(x.rows, outputs), yMeans);
  return Array.from({ length: most }, (_, component) => {
    if (component >= rotations.rows) return last;
    const values = last.values.slice();
    for (let row = 0; row < x.rows; row++) {
      const score = scores.values[row * scores.columns + component]!;
      for (let output = 0; output < outputs; output++) {
        values[row * outputs + output]! += score * yLoadings.values[component * outputs + output]!;
      }
    }
    last = { ...last, values };
    return last;
  });
}

/** The number of components with the least cross-validated error, and that error as an RMSE. */
export function bestComponents({ x, y, folds }: Examples, most = MAX_COMPONENTS, foldCount = 10) {
  const squares = new Float64Array(most);
  for (const { train, test } of folds(foldCount)) {
    const truth = takeRows(y, test).values;
    const path = plsPath(plsFactors(takeRows(x, train), takeRows(y, train), most), takeRows(x, test), most);
    for (const [index, { values }] of path.entries()) {
      for (let cell = 0; cell < truth.length; cell++) squares[index]! += (values[cell]! - truth[cell]!) ** 2;
    }
  }
  const least = Math.min(...squares);
  return { components: squares.indexOf(least) + 1, rmse: Math.sqrt(least / y.values.length) };
}

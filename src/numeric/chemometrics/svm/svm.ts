import { rbfKernel, squaredDistances } from '../algebra/products.ts';
import type { Learner } from '../contracts.ts';
import { argmaxRows } from '../examples.ts';
import { fromRows, indices, type Matrix, rowsOf, type StoredMatrix, stored, takeRows } from '../matrix.ts';
import type { RbfFamily, RbfSettings } from '../search/rbf.ts';
import { classProbabilities, fitSlope } from './confidence.ts';
import { type BinarySvm, decisionValues, oneVsOnePath, votes } from './one-vs-one.ts';

export interface SvmModel {
  classes: number;
  gamma: number;
  supportVectors: StoredMatrix;
  /** One for each pair of classes. Stored models have it under this name. */
  duels: BinarySvm[];
  /** Turns decision values into probabilities. */
  slope: number;
}

const CALIBRATION_FOLDS = 5;

/** An RBF support vector classifier. It predicts each class's probability. */
export const svm: Learner<RbfSettings, SvmModel> = {
  fit({ x, y, folds }, { C, gamma }) {
    const kernel = rbfKernel(squaredDistances(x), gamma);
    const duels = oneVsOnePath(kernel, y, indices(x.rows))(C);
    const kept = [...new Set(duels.flatMap(({ support }) => support))];
    const places = new Map(kept.map((row, place) => [row, place]));

    const splits = folds(CALIBRATION_FOLDS);
    const heldOut = splits.flatMap(({ train, test }) =>
      rowsOf(decisionValues(oneVsOnePath(kernel, y, train)(C), kernel, test)),
    );
    const truth = splits.flatMap(({ test }) => argmaxRows(takeRows(y, test)));
    return {
      classes: y.columns,
      gamma,
      supportVectors: stored(takeRows(x, kept)),
      duels: duels.map((pair) => ({ ...pair, support: pair.support.map((row) => places.get(row)!) })),
      slope: fitSlope(heldOut, truth, y.columns),
    };
  },
  predict(model, x) {
    const probabilities = rowsOf(svmDecisions(model, x)).map((row) =>
      classProbabilities(row, model.classes, model.slope),
    );
    return fromRows(probabilities, model.classes);
  },
};

/** A column for each pair of classes: 0 against 1, 0 against 2, … 1 against 2, … */
export function svmDecisions({ supportVectors, gamma, duels }: SvmModel, x: Matrix): Matrix {
  return decisionValues(duels, rbfKernel(squaredDistances(x, supportVectors), gamma), indices(x.rows));
}

/** Its scores are votes. */
export const svmFamily: RbfFamily = {
  ranges: { gamma: { low: -3, high: 2, steps: 6 }, C: { low: -1, high: 5, steps: 7 } },
  path(kernel, y, { train, test }) {
    const pairsAt = oneVsOnePath(kernel, y, train);
    return (C) => {
      const scores = rowsOf(decisionValues(pairsAt(C), kernel, test)).map((row) => votes(row, y.columns));
      return fromRows(scores, y.columns);
    };
  },
};

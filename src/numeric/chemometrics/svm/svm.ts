import { rbfKernel, squaredDistances } from '../algebra/products.ts';
import type { Learner } from '../contracts.ts';
import { likeliest } from '../examples.ts';
import { fromRows, indices, type Matrix, rowsOf, type StoredMatrix, stored, takeRows } from '../matrix.ts';
import type { RbfFamily, RbfSettings } from '../search/rbf.ts';
import { classChances, fitSlope } from './confidence.ts';
import { type Duel, decisionValues, duelPath, votes } from './duels.ts';

export interface SvmModel {
  classes: number;
  gamma: number;
  supportVectors: StoredMatrix;
  duels: Duel[];
  /** Turns decision values into chances. */
  slope: number;
}

const CALIBRATION_FOLDS = 5;

/** An RBF support vector classifier. It predicts each class's chance. */
export const svm: Learner<RbfSettings, SvmModel> = {
  fit({ x, y, folds }, { C, gamma }) {
    const kernel = rbfKernel(squaredDistances(x), gamma);
    const duels = duelPath(kernel, y, indices(x.rows))(C);
    const kept = [...new Set(duels.flatMap(({ support }) => support))];
    const places = new Map(kept.map((row, place) => [row, place]));

    const splits = folds(CALIBRATION_FOLDS);
    const heldOut = splits.flatMap(({ train, test }) =>
      rowsOf(decisionValues(duelPath(kernel, y, train)(C), kernel, test)),
    );
    const truth = splits.flatMap(({ test }) => likeliest(takeRows(y, test)));
    return {
      classes: y.columns,
      gamma,
      supportVectors: stored(takeRows(x, kept)),
      duels: duels.map((duel) => ({ ...duel, support: duel.support.map((row) => places.get(row)!) })),
      slope: fitSlope(heldOut, truth, y.columns),
    };
  },
  predict(model, x) {
    const chances = rowsOf(svmDecisions(model, x)).map((row) => classChances(row, model.classes, model.slope));
    return fromRows(chances, model.classes);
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
    const duelsAt = duelPath(kernel, y, train);
    return (C) => {
      const scores = rowsOf(decisionValues(duelsAt(C), kernel, test)).map((row) => votes(row, y.columns));
      return fromRows(scores, y.columns);
    };
  },
};

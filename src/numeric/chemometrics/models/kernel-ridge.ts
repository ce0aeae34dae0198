import { product, rbfKernel, squaredDistances } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import type { Learner } from '../contracts.ts';
import {
  type AnyMatrix,
  centred,
  columnMeans,
  type Matrix,
  type StoredMatrix,
  shifted,
  stored,
  takeBlock,
  takeRows,
} from '../matrix.ts';
import type { RbfFamily, RbfSettings } from '../search/rbf.ts';

interface Weights<Values = AnyMatrix> {
  weights: Values;
  intercepts: number[];
}

export interface KernelRidgeModel extends Weights<StoredMatrix> {
  centres: StoredMatrix;
  gamma: number;
}

/** RBF kernel ridge regression about the targets' means. C is the inverse of the ridge. */
export const kernelRidge: Learner<RbfSettings, KernelRidgeModel> = {
  fit({ x, y }, { C, gamma }) {
    const { weights, intercepts } = ridgeWeights(rbfKernel(squaredDistances(x), gamma), y, C);
    return { centres: stored(x), gamma, weights: stored(weights), intercepts };
  },
  predict: (model, x) => ridgeScores(model, rbfKernel(squaredDistances(x, model.centres), model.gamma)),
};

export const kernelRidgeFamily: RbfFamily = {
  ranges: { gamma: { low: -4, high: 1, steps: 6 }, C: { low: -1, high: 10, steps: 12 } },
  path(kernel, y, { train, test }) {
    const [within, across] = [takeBlock(kernel, train, train), takeBlock(kernel, test, train)];
    return (C) => ridgeScores(ridgeWeights(within, takeRows(y, train), C), across);
  },
};

export function ridgeWeights(kernel: Matrix, y: Matrix, C: number): Weights<Matrix> {
  const intercepts = columnMeans(y);
  return { weights: solve(kernel, centred(y, intercepts), 1 / C), intercepts };
}

export function ridgeScores({ weights, intercepts }: Weights, kernel: Matrix): Matrix {
  return shifted(product(kernel, weights), intercepts);
}

import { product, rbfKernel, squaredDistances } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import type { Learner } from '../contracts.ts';
import { type AnyMatrix, centred, columnMeans, type Matrix, type StoredMatrix, shifted, stored } from '../matrix.ts';

interface Weights<Values = AnyMatrix> {
  weights: Values;
  intercepts: number[];
}

export interface KernelRidgeModel extends Weights<StoredMatrix> {
  centres: StoredMatrix;
  gamma: number;
}

/** RBF kernel ridge regression about the targets' means. C is the inverse of the ridge. */
export const kernelRidge: Learner<{ C: number; gamma: number }, KernelRidgeModel> = {
  fit({ x, y }, { C, gamma }) {
    const { weights, intercepts } = ridgeWeights(rbfKernel(squaredDistances(x), gamma), y, C);
    return { centres: stored(x), gamma, weights: stored(weights), intercepts };
  },
  predict: (model, x) => ridgeScores(model, rbfKernel(squaredDistances(x, model.centres), model.gamma)),
};

export function ridgeWeights(kernel: Matrix, y: Matrix, C: number): Weights<Matrix> {
  const intercepts = columnMeans(y);
  return { weights: solve(kernel, centred(y, intercepts), 1 / C), intercepts };
}

export function ridgeScores({ weights, intercepts }: Weights, kernel: Matrix): Matrix {
  return shifted(product(kernel, weights), intercepts);
}

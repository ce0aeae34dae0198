import { gram, product, rowProducts } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import { addScaled, dot, scale } from '../algebra/vectors.ts';
import type { Learner } from '../contracts.ts';
import { argmaxRows } from '../examples.ts';
import { centred, columnMeans, type Matrix, rowOf, rowsOf, stored, transpose, zeros } from '../matrix.ts';
import { type LinearModel, predictLinear } from './linear.ts';

export interface LdaSettings {
  /** s in (1 − s) Σ + s · mean variance · I, from just above 0 to 1. */
  shrinkage: number;
}

/** Linear discriminant analysis. A score is the log of the class's posterior, up to a constant for each row. */
export const lda: Learner<LdaSettings, LinearModel> = {
  fit: ({ x, y }, { shrinkage }) => ldaPath(x, y)(shrinkage),
  predict: predictLinear,
};

/** Computes once what all shrinkages share, and returns a function that fits any of them. */
export function ldaPath(x: Matrix, y: Matrix): (shrinkage: number) => LinearModel {
  const means = columnMeans(x);
  const priors = columnMeans(y);
  const classes = argmaxRows(y);
  const within = centred(x, means);
  const spectra = rowsOf(within);
  const spread = dot(within.values, within.values) / within.values.length;
  const centres = zeros(y.columns, x.columns);
  for (const [row, own] of classes.entries())
    addScaled(rowOf(centres, own), 1 / (priors[own]! * x.rows), spectra[row]!);
  for (const [row, own] of classes.entries()) addScaled(spectra[row]!, -1, rowOf(centres, own));
  const variance = Math.max(dot(within.values, within.values) / within.values.length, 1e-12 * spread) || 1;
  const divide = scatterSolver(within, centres);

  return (shrinkage) => {
    const kept = Math.max(1 - shrinkage, 1e-12) / x.rows;
    const coefficients = divide((shrinkage * variance) / kept);
    scale(coefficients.values, 1 / kept);
    const intercepts = priors.map(
      (prior, own) => Math.log(prior || Number.MIN_VALUE) - dot(rowOf(coefficients, own), rowOf(centres, own)) / 2,
    );
    return { means, coefficients: stored(coefficients), intercepts };
  };
}

/** M (XᵀX + ridge · I)⁻¹. With more bands than rows, Woodbury's identity gives a smaller, rows × rows system. */
function scatterSolver(x: Matrix, centres: Matrix): (ridge: number) => Matrix {
  const bands = transpose(x);
  if (x.columns <= x.rows) {
    const scatter = gram(bands);
    return (ridge) => transpose(solve(scatter, transpose(centres), ridge));
  }
  const [similarities, overlaps] = [gram(x), rowProducts(x, centres)];
  return (ridge) => {
    const result = transpose(product(bands, solve(similarities, overlaps, ridge)));
    addScaled(result.values, -1, centres.values);
    scale(result.values, -1 / ridge);
    return result;
  };
}

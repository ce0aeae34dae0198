import { rowProducts } from '../algebra/products.ts';
import { centred, type Matrix, type StoredMatrix, shifted } from '../matrix.ts';

/** y = intercepts + (x − means) · coefficientsᵀ */
export interface LinearModel {
  means: number[];
  /** One row for each output. */
  coefficients: StoredMatrix;
  intercepts: number[];
}

export function predictLinear({ means, coefficients, intercepts }: LinearModel, x: Matrix): Matrix {
  return shifted(rowProducts(centred(x, means), coefficients), intercepts);
}

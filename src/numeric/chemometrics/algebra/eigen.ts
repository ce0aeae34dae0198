import { EigenvalueDecomposition } from 'ml-matrix';
import { seededRandom } from '../../random.ts';
import { fromRows, type Matrix, rowOf, tabulate, zeros } from '../matrix.ts';
import { product } from './products.ts';
import { addScaled, dot, times, unit } from './vectors.ts';

const SPARE_STEPS = 30;
/** Below this share of the largest, an eigenvalue is rounding error. */
const NEGLIGIBLE = 1e-13;

/**
 * The largest eigenvalues of a positive semi-definite matrix, each with its vector as a row; fewer than `count` if the
 * rank is lower. Lanczos's method reduces the matrix to a small tridiagonal one that has the same leading pairs.
 */
export function leadingEigenpairs(matrix: Matrix, count: number): { values: number[]; vectors: Matrix } {
  const size = matrix.rows;
  const steps = Math.min(size, 2 * count + SPARE_STEPS);
  const basis = zeros(steps, size);
  const tridiagonal = Array.from({ length: steps }, () => new Array<number>(steps).fill(0));
  const random = seededRandom(0);
  const anyDirection = () => tabulate(1, size, () => random() - 0.5).values;

  let next = unit(anyDirection());
  for (let step = 0; step < steps; step++) {
    rowOf(basis, step).set(next);
    const image = times(matrix, next);
    tridiagonal[step]![step] = dot(image, next);
    if (step === steps - 1) break;
    const known = { ...basis, rows: step + 1 };
    const before = Math.sqrt(dot(image, image));
    const length = Math.sqrt(dot(orthogonalise(image, known), image));
    const continues = length > NEGLIGIBLE * before;
    if (continues) tridiagonal[step]![step + 1] = tridiagonal[step + 1]![step] = length;
    next = unit(continues ? image : orthogonalise(anyDirection(), known));
  }

  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(tridiagonal, { assumeSymmetric: true });
  const floor = NEGLIGIBLE * Math.max(0, ...realEigenvalues);
  const kept = [...realEigenvalues.keys()]
    .filter((index) => realEigenvalues[index]! > floor)
    .sort((a, b) => realEigenvalues[b]! - realEigenvalues[a]!)
    .slice(0, count);
  const mixes = kept.map((index) => eigenvectorMatrix.getColumn(index));
  return { values: kept.map((index) => realEigenvalues[index]!), vectors: product(fromRows(mixes, steps), basis) };
}

/** Gram-Schmidt in place. A second pass removes the rounding error of the first. */
function orthogonalise(vector: Float64Array, basis: Matrix): Float64Array {
  for (let pass = 0; pass < 2; pass++) {
    const shares = times(basis, vector);
    for (let row = 0; row < basis.rows; row++) addScaled(vector, -shares[row]!, rowOf(basis, row));
  }
  return vector;
}

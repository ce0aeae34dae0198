// Locally linear reconstruction. From the picked rows Λ, all rows are rebuilt as Q = (μM + Λ)⁻¹ΛX, which keeps each row
// the same mix of its neighbours as in X. Each pick is the row that most lowers |X − Q|².
import { sum } from '../../statistics.ts';
import { gram } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import { addScaled, dot } from '../algebra/vectors.ts';
import { centred, indices, type Matrix, rowOf, rowsOf, tabulate, zeros } from '../matrix.ts';

/** The paper's μ. */
export const SMOOTHNESS = 0.1;
const NEIGHBOURS = 10;
/** The neighbours' Gram matrix is often singular, so this share of its trace is added as a ridge. */
const LOCAL_RIDGE = 1e-3;
/** (I − W) has a constant in its null space. */
const GLOBAL_RIDGE = 1e-5;

/** Every row, the most representative first. Each pick costs n², whatever the number of bands. */
export function* reconstructionOrder(x: Matrix): Generator<number, void> {
  const size = x.rows;
  // With R = X − Q and H = (μM + Λ)⁻¹, picking row i takes h·r/c from R and h·hᵀ/c from H, where h = H[i], r = R[i]
  // and c = 1 + H[i][i]. Only the products of R's rows are needed.
  const products = gram(centred(x));
  const unit = tabulate(size, size, (row, column) => Number(row === column) / SMOOTHNESS);
  const inverse = rowsOf(solve(neighbourhoodPenalty(products), unit));
  const residual = rowsOf(products);
  const unpicked = new Set(indices(size));
  while (unpicked.size > 0) {
    let [pick, least] = [-1, Infinity];
    for (const row of unpicked) {
      const [h, g] = [inverse[row]!, residual[row]!];
      const c = 1 + h[row]!;
      const change = (dot(h, h) * g[row]!) / c ** 2 - (2 * dot(h, g)) / c;
      if (pick < 0 || change < least) [pick, least] = [row, change];
    }
    yield pick;
    unpicked.delete(pick);
    const [h, g] = [inverse[pick]!, residual[pick]!];
    const c = 1 + h[pick]!;
    for (const row of unpicked) {
      const share = h[row]! / c;
      addScaled(residual[row]!, (share * g[pick]! - g[row]!) / c, h);
      addScaled(residual[row]!, -share, g);
      addScaled(inverse[row]!, -share, h);
    }
  }
}

/** M = (I − W)ᵀ(I − W), where row i of W mixes row i from its nearest neighbours. `products` is X Xᵀ. */
export function neighbourhoodPenalty(products: Matrix): Matrix {
  const size = products.rows;
  const at = (a: number, b: number) => products.values[a * size + b]!;
  const penalty = zeros(size, size);
  for (let row = 0; row < size; row++) {
    const offsets = (a: number, b: number) => at(a, b) - at(a, row) - at(b, row) + at(row, row);
    const distances = indices(size).map((other) => offsets(other, other));
    const neighbours = indices(size)
      .filter((other) => other !== row)
      .sort((a, b) => distances[a]! - distances[b]!)
      .slice(0, NEIGHBOURS);
    const local = tabulate(neighbours.length, neighbours.length, (a, b) => offsets(neighbours[a]!, neighbours[b]!));
    const spread = neighbours.reduce((sum, other) => sum + distances[other]!, 0);
    const ones = tabulate(neighbours.length, 1, () => 1);
    // Among copies of one spectrum the spread is rounding error, and any mix is as good as another.
    const weights = spread > 1e-10 * at(row, row) ? solve(local, ones, LOCAL_RIDGE * spread).values : ones.values;
    const total = sum(weights);
    const members = [row, ...neighbours];
    const mix = [1, ...weights.map((weight) => -weight / total)];
    for (const [a, member] of members.entries()) {
      const cells = rowOf(penalty, member);
      for (const [b, other] of members.entries()) cells[other]! += mix[a]! * mix[b]!;
    }
    penalty.values[row * size + row]! += GLOBAL_RIDGE;
  }
  return penalty;
}

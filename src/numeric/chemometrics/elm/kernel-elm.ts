// A kernel extreme learning machine whose hidden layer is a share of the training rows. With H the kernel between rows
// and centres and K that among the centres, the output weights are (HᵀH + K/C)⁻¹HᵀT. With every row a centre, that is
// the full machine's (K + I/C)⁻¹T.
import { type Random, seededRandom, shuffled } from '../../random.ts';
import { gram, product, rbfKernel, rowProducts, squaredDistances } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import { addScaled, scale } from '../algebra/vectors.ts';
import type { Learner } from '../contracts.ts';
import {
  centred,
  columnMeans,
  fromRows,
  indices,
  type Matrix,
  rowOf,
  rowsOf,
  type StoredMatrix,
  shifted,
  stored,
  takeColumns,
  takeRows,
  transpose,
} from '../matrix.ts';
import type { RbfFamily, RbfSettings } from '../search/rbf.ts';

export interface KernelElmSettings extends RbfSettings {
  /** Hidden neurons for each training row. */
  hiddenRatio?: number;
}

export interface KernelElmModel {
  centres: StoredMatrix;
  gamma: number;
  /** A row for each centre. */
  weights: StoredMatrix;
  intercepts: number[];
}

const PAPER_RATIO = 0.3;
/** A centre with a smaller Cholesky pivot is dropped: it would add only rounding error. */
const MIN_PIVOT = 1e-12;

export const kernelElm: Learner<KernelElmSettings, KernelElmModel> = {
  fit({ x, y, random }, { C, gamma, hiddenRatio = PAPER_RATIO }) {
    const rows = indices(x.rows);
    const drawn = drawCentres(rows, hiddenRatio, random);
    const { centres, features } = whiten(rbfKernel(squaredDistances(takeRows(x, drawn), x), gamma), drawn);
    const { intercepts, weightsAt } = outputLayer(features, y, rows);
    // At the centres the features are Lᵀ, so back-substitution gives weights for the kernel itself.
    const weights = weightsAt(C);
    const ofCentre = rowsOf(weights);
    for (let own = centres.length - 1; own >= 0; own--) {
      const feature = rowOf(features, own);
      for (let later = own + 1; later < centres.length; later++) {
        addScaled(ofCentre[own]!, -feature[centres[later]!]!, ofCentre[later]!);
      }
      scale(ofCentre[own]!, 1 / feature[centres[own]!]!);
    }
    return { centres: stored(takeRows(x, centres)), gamma, weights: stored(weights), intercepts };
  },
  predict: ({ centres, gamma, weights, intercepts }, x) =>
    shifted(product(rbfKernel(squaredDistances(x, centres), gamma), weights), intercepts),
};

export function kernelElmFamily(hiddenRatio = PAPER_RATIO): RbfFamily {
  return {
    ranges: { gamma: { low: -5, high: 1, steps: 7 }, C: { low: 0, high: 12, steps: 13 } },
    path(kernel, y, { train, test }) {
      // A fold keeps its centres for every γ, so that the search compares settings and not draws.
      const drawn = drawCentres(train, hiddenRatio, seededRandom(test[0] ?? 0));
      const { features } = whiten(takeRows(kernel, drawn), drawn);
      const { intercepts, weightsAt } = outputLayer(features, y, train);
      const unseen = transpose(takeColumns(features, test));
      return (C) => shifted(product(unseen, weightsAt(C)), intercepts);
    },
  };
}

function drawCentres(rows: readonly number[], ratio: number, random: Random): number[] {
  return shuffled(rows, random).slice(0, Math.max(2, Math.round(ratio * rows.length)));
}

/**
 * L⁻¹Hᵀ, where K = L Lᵀ: a row for each centre kept. On these features the machine is a plain ridge regression, which
 * stays accurate at a small γ, where HᵀH has lost its digits. `hidden` is Hᵀ.
 */
function whiten(hidden: Matrix, drawn: readonly number[]) {
  const [centres, features]: [number[], Float64Array[]] = [[], []];
  for (const [index, centre] of drawn.entries()) {
    const feature = rowOf(hidden, index).slice();
    for (const earlier of features) addScaled(feature, -earlier[centre]!, earlier);
    if (feature[centre]! < MIN_PIVOT) continue;
    scale(feature, 1 / Math.sqrt(feature[centre]!));
    centres.push(centre);
    features.push(feature);
  }
  return { centres, features: fromRows(features) };
}

function outputLayer(features: Matrix, y: Matrix, rows: readonly number[]) {
  const [seen, targets] = [takeColumns(features, rows), takeRows(y, rows)];
  const intercepts = columnMeans(targets);
  const [squares, covariances] = [gram(seen), rowProducts(seen, transpose(centred(targets, intercepts)))];
  return { intercepts, weightsAt: (C: number) => solve(squares, covariances, 1 / C) };
}

import { rowProducts } from '../algebra/products.ts';
import { addScaled, dot, indexOfLargest, scale, times, unit } from '../algebra/vectors.ts';
import { centred, columnMeans, fromRows, type Matrix, rowsOf, transpose } from '../matrix.ts';

/** A row's scores are (x − xMeans) · rotationsᵀ, and its prediction is yMeans + scores · yLoadings. */
export interface PlsFactors {
  xMeans: number[];
  yMeans: number[];
  /** One row for each component. There are fewer than asked for when the data run out of rank. */
  rotations: Matrix;
  yLoadings: Matrix;
}

const EXHAUSTED = 1e-24;
const MAX_POWER_STEPS = 200;

/** Dayal and MacGregor's improved kernel algorithm: the components of NIPALS, without deflating X. */
export function plsFactors(x: Matrix, y: Matrix, components: number): PlsFactors {
  const [xMeans, yMeans] = [columnMeans(x), columnMeans(y)];
  const spectra = centred(x, xMeans);
  const bands = transpose(spectra);
  const covariances = rowProducts(transpose(centred(y, yMeans)), bands);
  const floor = EXHAUSTED * dot(covariances.values, covariances.values);
  const variance = dot(spectra.values, spectra.values);
  const [rotations, xLoadings, yLoadings]: [Float64Array[], Float64Array[], Float64Array[]] = [[], [], []];

  while (rotations.length < Math.min(components, x.rows - 1, x.columns)) {
    if (dot(covariances.values, covariances.values) <= floor) break;
    const weights = leadingDirection(covariances);
    const rotation = weights.slice();
    for (const [index, loading] of xLoadings.entries()) addScaled(rotation, -dot(loading, weights), rotations[index]!);
    const scores = times(spectra, rotation);
    const squares = dot(scores, scores);
    if (squares <= EXHAUSTED * variance) break;
    const [xLoading, yLoading] = [times(bands, scores), times(covariances, rotation)];
    scale(xLoading, 1 / squares);
    for (const [output, row] of rowsOf(covariances).entries()) addScaled(row, -yLoading[output]!, xLoading);
    scale(yLoading, 1 / squares);
    rotations.push(rotation);
    xLoadings.push(xLoading);
    yLoadings.push(yLoading);
  }
  return { xMeans, yMeans, rotations: fromRows(rotations, x.columns), yLoadings: fromRows(yLoadings, y.columns) };
}

/** The first right singular vector, by power iteration on the smaller Gram matrix. */
function leadingDirection(covariances: Matrix): Float64Array {
  const rows = rowsOf(covariances);
  const square = rowsOf(rowProducts(covariances, covariances));
  let mix: Float64Array = unit(square[indexOfLargest(square.map((row, index) => row[index]!))]!.slice());
  for (let step = 0, moved = true; moved && step < MAX_POWER_STEPS; step++) {
    const last = mix;
    mix = unit(last.map((_, index) => dot(square[index]!, last)));
    moved = dot(mix, last) < 1 - 1e-15;
  }
  const direction = new Float64Array(covariances.columns);
  for (const [index, row] of rows.entries()) addScaled(direction, mix[index]!, row);
  return unit(direction);
}

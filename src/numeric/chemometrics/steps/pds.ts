import { dot } from '../algebra/vectors.ts';
import {
  centred,
  columnMeans,
  type Matrix,
  rowOf,
  rowsOf,
  type StoredMatrix,
  stored,
  transpose,
  zeros,
} from '../matrix.ts';

/** Piecewise direct standardisation (Wang, Veltkamp and Kowalski, Anal. Chem. 63, 1991). */
export interface Pds {
  /** The standards' mean on the instrument whose spectra are mapped, and on the one that they are mapped to. */
  from: number[];
  to: number[];
  /** A row for each band, with the weights of the bands around it. */
  weights: StoredMatrix;
}

const HALF_WINDOW = 3;

/** Each band of `to` is regressed on its neighbours in `from`, with one PLS component: a few standards support no more. */
export function fitPds(from: Matrix, to: Matrix): Pds {
  const [inputs, outputs] = [rowsOf(transpose(centred(from))), rowsOf(transpose(centred(to)))];
  const weights = zeros(from.columns, 2 * HALF_WINDOW + 1);
  for (const [band, output] of outputs.entries()) {
    const window = rowOf(weights, band);
    const inputAt = (place: number) => inputs[band + place - HALF_WINDOW] ?? new Float64Array(from.rows);
    const direction = window.map((_, place) => dot(inputAt(place), output));
    const scores = output.map((_, row) =>
      direction.reduce((sum, weight, place) => sum + weight * inputAt(place)[row]!, 0),
    );
    const slope = dot(scores, output) / dot(scores, scores) || 0;
    window.set(direction.map((weight) => slope * weight));
  }
  return { from: columnMeans(from), to: columnMeans(to), weights: stored(weights) };
}

export function applyPds({ from, to, weights }: Pds, x: Matrix): Matrix {
  const mapped = zeros(x.rows, x.columns);
  const half = weights.columns >> 1;
  for (const [row, spectrum] of rowsOf(centred(x, from)).entries()) {
    for (let band = 0; band < x.columns; band++) {
      let value = to[band]!;
      for (let other = Math.max(0, band - half); other <= Math.min(x.columns - 1, band + half); other++) {
        value += weights.values[band * weights.columns + other - band + half]! * spectrum[other]!;
      }
      mapped.values[row * x.columns + band] = value;
    }
  }
  return mapped;
}

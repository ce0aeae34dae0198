import { dot, unit } from '../../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf } from '../../../numeric/chemometrics/matrix.ts';

/** How many rows either side a spectrum is compared with. */
const REACH = 20;
const MAX_REPLICATES = 6;
/** In a shuffled table, about a tenth of the rows would pass by chance. */
const MIN_SHARE = 0.3;

/**
 * Finds unmarked replicate scans. A replicate has the same target as the row before it, and one of the two is among the
 * other's two nearest in shape. Maps each to the row before it, or returns none if there are too few to trust.
 */
export function findReplicates(x: Matrix, y: Matrix, rows: readonly number[]): Map<number, number> {
  const shapes = rows.map((row) => {
    const spectrum = rowOf(x, row);
    return unit(spectrum.subarray(1).map((value, band) => value - spectrum[band]!));
  });
  const isClose = (own: number, other: number) => {
    const similarity = dot(shapes[own]!, shapes[other]!);
    const around = shapes.slice(Math.max(0, own - REACH), own + REACH + 1);
    // The spectrum itself is one of those that come closer.
    return around.filter((shape) => dot(shapes[own]!, shape) > similarity).length <= 2;
  };
  const earlier = new Map<number, number>();
  for (let place = 1, run = 1; place < rows.length; place++) {
    const [row, before] = [rows[place]!, rows[place - 1]!];
    const alike = rowOf(y, row).every((value, column) => value === rowOf(y, before)[column]);
    const repeats = run < MAX_REPLICATES && alike && (isClose(place, place - 1) || isClose(place - 1, place));
    if (repeats) earlier.set(row, before);
    run = repeats ? run + 1 : 1;
  }
  return earlier.size >= MIN_SHARE * rows.length ? earlier : new Map();
}

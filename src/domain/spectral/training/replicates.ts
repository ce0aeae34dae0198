import { dot, unit } from '../../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf } from '../../../numeric/chemometrics/matrix.ts';

/** How many rows either side a spectrum is compared with. */
const REACH = 20;
const MOST_REPLICATES = 6;
/** In a shuffled table, about a tenth of the rows would pass by chance. */
const LEAST_SHARE = 0.3;

/**
 * Laboratories scan a sample several times, and often do not say so. Such a row has the same target as the row before
 * it, and one of the two is among the other's two closest in shape. Gives each of them with the row before it, or none
 * if they are too few to be a habit.
 */
export function findReplicates(x: Matrix, y: Matrix, rows: readonly number[]): Map<number, number> {
  const shapes = rows.map((row) => {
    const spectrum = rowOf(x, row);
    return unit(spectrum.subarray(1).map((value, band) => value - spectrum[band]!));
  });
  const isClose = (own: number, other: number) => {
    const likeness = dot(shapes[own]!, shapes[other]!);
    const around = shapes.slice(Math.max(0, own - REACH), own + REACH + 1);
    // The spectrum itself is one of those that come closer.
    return around.filter((shape) => dot(shapes[own]!, shape) > likeness).length <= 2;
  };
  const earlier = new Map<number, number>();
  for (let place = 1, run = 1; place < rows.length; place++) {
    const [row, before] = [rows[place]!, rows[place - 1]!];
    const alike = rowOf(y, row).every((value, column) => value === rowOf(y, before)[column]);
    const repeats = run < MOST_REPLICATES && alike && (isClose(place, place - 1) || isClose(place - 1, place));
    if (repeats) earlier.set(row, before);
    run = repeats ? run + 1 : 1;
  }
  return earlier.size >= LEAST_SHARE * rows.length ? earlier : new Map();
}

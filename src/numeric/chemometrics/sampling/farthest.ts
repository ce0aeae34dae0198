import { squaredDistances } from '../algebra/products.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import type { Matrix } from '../matrix.ts';

/** Kennard-Stone: the two rows farthest apart, then always the row farthest from all that are picked. */
export function kennardStone(x: Matrix, count: number): number[] {
  return farthestFirst(squaredDistances(x), count);
}

/** Kennard-Stone on the sum of the spectra's and the targets' distances, each as a share of its largest. */
export function spxy(x: Matrix, y: Matrix, count: number): number[] {
  const joint = relativeDistances(x);
  const ofTargets = relativeDistances(y).values;
  for (let cell = 0; cell < ofTargets.length; cell++) joint.values[cell]! += ofTargets[cell]!;
  return farthestFirst(joint, count);
}

function relativeDistances(points: Matrix): Matrix {
  const distances = squaredDistances(points);
  const { values } = distances;
  const largest = values[indexOfLargest(values)] || 1;
  for (let cell = 0; cell < values.length; cell++) values[cell] = Math.sqrt(values[cell]! / largest);
  return distances;
}

function farthestFirst({ rows, values }: Matrix, count: number): number[] {
  const toPicked = new Float64Array(rows).fill(Infinity);
  const picks: number[] = [];
  // The row farthest from one end of the widest pair is its other end.
  for (let pick = Math.floor(indexOfLargest(values) / rows); picks.length < count; pick = indexOfLargest(toPicked)) {
    picks.push(pick);
    for (let row = 0; row < rows; row++) toPicked[row] = Math.min(toPicked[row]!, values[pick * rows + row]!);
    toPicked[pick] = -1;
  }
  return picks;
}

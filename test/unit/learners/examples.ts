import { examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import { indices, tabulate } from '../../../src/numeric/chemometrics/matrix.ts';
import { seededRandom } from '../../../src/numeric/random.ts';

export function noise(rows: number, columns: number, seed: number) {
  const random = seededRandom(seed);
  return tabulate(rows, columns, () => 2 * random() - 1);
}

/** Synthetic classes in rings around one centre, which no linear model can part. */
export function rings(rows: number, seed: number, count = 3) {
  const random = seededRandom(seed);
  const classes = indices(rows).map((row) => row % count);
  const angles = classes.map(() => 2 * Math.PI * random());
  const x = tabulate(
    rows,
    2,
    (row, axis) => (1 + classes[row]! + 0.4 * random()) * Math.cos(angles[row]! - (axis * Math.PI) / 2),
  );
  return { ...examplesOf(x, oneHot(classes, count), seed, { strata: classes }), classes };
}

export const shareRight = (answers: number[], truth: number[]) =>
  answers.filter((answer, row) => answer === truth[row]).length / truth.length;

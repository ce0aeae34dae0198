// Multi-label measures. `scores` and `truth` have a row for each sample and a column for each label; truth is 0 or 1.
import { indexOfLargest } from '../chemometrics/algebra/vectors.ts';
import { columnOf, indices, type Matrix, rowOf } from '../chemometrics/matrix.ts';
import { mean } from '../statistics.ts';
import { areaUnderCurve, rank } from './ranking.ts';

/** The share of cells on the wrong side of one half. */
export function hammingLoss(scores: Matrix, truth: Matrix): number {
  return mean(scores.values.map((score, cell) => Number(score > 0.5 !== (truth.values[cell] === 1))));
}

/** The share of rows whose top label is not one of theirs. */
export function oneError(scores: Matrix, truth: Matrix): number {
  return mean(indices(scores.rows).map((row) => 1 - rowOf(truth, row)[indexOfLargest(rowOf(scores, row))]!));
}

/** The mean share of pairs in which a row's own label does not score above a label that is not its own. */
export function rankingLoss(scores: Matrix, truth: Matrix): number {
  const losses = indices(scores.rows).map((row) => {
    const [all, labels] = [rowOf(scores, row), rowOf(truth, row)];
    const own = all.filter((_, label) => labels[label] === 1);
    const others = all.filter((_, label) => labels[label] !== 1);
    const reversed = own.reduce((count, score) => count + others.filter((other) => other >= score).length, 0);
    return reversed / (own.length * others.length || 1);
  });
  return mean(losses);
}

/** The mean area under the ROC curve of the labels that some rows have and some lack. Null if there are none. */
export function macroAuc(scores: Matrix, truth: Matrix): number | null {
  const areas = indices(scores.columns)
    .map((label) => areaUnderCurve(rank(columnOf(scores, label), columnOf(truth, label))))
    .filter((area) => !Number.isNaN(area));
  return areas.length > 0 ? mean(areas) : null;
}

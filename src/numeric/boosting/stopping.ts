import { compileTrees } from './compiled-trees.ts';
import type { Matrix } from './matrix.ts';
import type { Objective, Tree } from './model.ts';
import { addScores } from './predictor.ts';

/** Follows the loss on a validation set as trees are added. */
export class EarlyStopping {
  /** How many trees gave the lowest loss. */
  bestLength = 0;
  #length = 0;
  #bestLoss = Infinity;
  readonly #matrix: Matrix;
  readonly #target: Float64Array;
  readonly #scores: Float64Array;
  readonly #objective: Objective;

  constructor(matrix: Matrix, target: ArrayLike<number>, objective: Objective, baseline: number) {
    this.#matrix = matrix;
    this.#target = Float64Array.from(target);
    this.#scores = new Float64Array(matrix.rows).fill(baseline);
    this.#objective = objective;
  }

  /** Returns how many trees have come since the best. */
  add(tree: Tree): number {
    addScores(compileTrees([tree], this.#matrix.columns), this.#matrix, this.#scores);
    const loss = (this.#objective === 'l2' ? squaredLoss : logisticLoss)(this.#scores, this.#target);
    this.#length++;
    if (loss < this.#bestLoss) {
      this.#bestLoss = loss;
      this.bestLength = this.#length;
    }
    return this.#length - this.bestLength;
  }
}

function squaredLoss(scores: Float64Array, target: Float64Array): number {
  let sum = 0;
  for (let row = 0; row < scores.length; row++) sum += (scores[row]! - target[row]!) ** 2;
  return sum;
}

function logisticLoss(scores: Float64Array, target: Float64Array): number {
  let sum = 0;
  for (let row = 0; row < scores.length; row++) {
    const negativeMargin = scores[row]! * (1 - 2 * target[row]!);
    sum += Math.max(negativeMargin, 0) + Math.log1p(Math.exp(-Math.abs(negativeMargin)));
  }
  return sum;
}

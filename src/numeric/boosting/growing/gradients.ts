import type { Settings } from '../options.ts';
import type { Workspace } from './workspace.ts';

/** What one unit of a cell's gradient, hessian and weight is worth. */
export interface Units {
  readonly gradient: number;
  readonly hessian: number;
  readonly weight: number;
}

/** Sums are scaled to stay below this, which leaves room in 31 bits for every row to round up. */
const CELL_RANGE = 2 ** 30;
const MAX_INT32 = 2 ** 31 - 1;
const MIN_PROBABILITY = 1e-15;

/** Scaling by a power of two is exact, so whole weights stay whole. */
const powerOfTwoFrom = (value: number) => 2 ** Math.ceil(Math.log2(value));
/** The cap keeps the scale within float32 when a sum is nearly 0. */
const scaleFor = (sum: number) => Math.min(CELL_RANGE / powerOfTwoFrom(sum), 2 ** 100);

/** The mean target, as log-odds for `binary`. */
export function baselineScore(target: ArrayLike<number>, { objective, weights }: Settings): number {
  let sum = 0;
  let totalWeight = 0;
  // Summing differences keeps the mean of a constant target exact.
  for (let row = 0; row < target.length; row++) {
    const weight = weights ? weights[row]! : 1;
    sum += weight * (target[row]! - target[0]!);
    totalWeight += weight;
  }
  const mean = target[0]! + sum / totalWeight;
  if (objective === 'l2') return mean;
  return Math.log(Math.max(mean, MIN_PROBABILITY) / Math.max(1 - mean, MIN_PROBABILITY));
}

/** Keeps the training rows' scores, and turns them into the integer cells that a tree is grown from. */
export class Gradients {
  readonly #workspace: Workspace;
  readonly #settings: Settings;
  /** Scores and weights are stored in these units, so that float32 holds them whatever their size. */
  readonly #scoreUnit: number;
  readonly #weightUnit: number;
  readonly #weightScale: number;
  #pendingLeaves = 0;

  constructor(workspace: Workspace, target: ArrayLike<number>, baseline: number, settings: Settings) {
    const { rows, scores, targets } = workspace;
    const { objective, weights } = settings;
    let largestResidual = Number.MIN_VALUE;
    let totalWeight = 0;
    for (let row = 0; row < rows; row++) {
      largestResidual = Math.max(largestResidual, Math.abs(baseline - target[row]!));
      totalWeight += weights ? weights[row]! : 1;
    }
    this.#workspace = workspace;
    this.#settings = settings;
    this.#scoreUnit = objective === 'l2' ? powerOfTwoFrom(largestResidual) : 1;
    this.#weightUnit = powerOfTwoFrom(totalWeight / rows);
    this.#weightScale = scaleFor(totalWeight / this.#weightUnit);
    for (let row = 0; row < rows; row++) {
      workspace.weights[row] = (weights ? weights[row]! : 1) / this.#weightUnit;
      scores[row] = objective === 'l2' ? (baseline - target[row]!) / this.#scoreUnit : baseline;
      if (objective === 'binary') targets[row] = 2 * target[row]! - 1;
    }
  }

  /** Takes effect at the next `refresh`. */
  addTree(leafValues: readonly number[]): void {
    this.#workspace.leafValues.set(leafValues.map((value) => value / this.#scoreUnit));
    this.#pendingLeaves = leafValues.length;
  }

  /** Quantises the gradients and the split constraints for a new tree. */
  refresh(): Units {
    const { kernels, blockSums, defaultCell, constraints } = this.#workspace;
    kernels.advanceScores(this.#pendingLeaves);
    this.#pendingLeaves = 0;
    let gradientSum = 0;
    let hessianSum = 0;
    for (let at = 0; at < blockSums.length; at += 2) {
      gradientSum += blockSums[at]!;
      hessianSum += blockSums[at + 1]!;
    }
    if (!Number.isFinite(gradientSum)) throw new RangeError('Training diverged: use a lower learningRate');
    kernels.quantise(scaleFor(gradientSum), scaleFor(hessianSum), this.#weightScale);
    defaultCell.set([0, scaleFor(hessianSum), 1, this.#weightScale]);

    const units = {
      gradient: (this.#scoreUnit * this.#weightUnit) / scaleFor(gradientSum),
      hessian: this.#weightUnit / scaleFor(hessianSum),
      weight: this.#weightUnit / this.#weightScale,
    };
    const { l2, minLeafHessian, minLeafRows, minLeafWeight } = this.#settings;
    const atLeast = (least: number) => Math.min(Math.max(1, Math.ceil(least)), MAX_INT32);
    constraints.set([
      l2 / units.hessian,
      atLeast(minLeafHessian / units.hessian),
      atLeast(minLeafRows),
      atLeast(minLeafWeight / units.weight),
    ]);
    return units;
  }
}

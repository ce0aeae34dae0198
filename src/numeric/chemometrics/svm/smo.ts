import { biasOf, type Dual, extremes, shrink, unshrink } from './dual.ts';
import { newtonSteps } from './newton.ts';

/** One two-class problem: a square kernel, row by row, and +1 or −1 for each row. */
export interface BinaryProblem {
  kernel: Float64Array;
  signs: Float64Array;
}

export interface Solution {
  /** Each row's α times its sign. The decision value is Σ weight × kernel + bias. */
  weights: Float64Array;
  /** sign − kernel × weights: the dual objective's slope along each weight. */
  gradient: Float64Array;
  bias: number;
}

/** libsvm's default for the largest violation of the optimality conditions. */
const TOLERANCE = 1e-3;
/** Newton steps may spend this many multiplications for each row that SMO visits, which takes about as long. */
const NEWTON_ALLOWANCE = 8;
const MIN_CURVATURE = 1e-12;
/** A nearly singular kernel with a huge cost converges too slowly to wait for. The answer so far is feasible. */
const MAX_STEPS_PER_ROW = 2000;

/**
 * Maximises Σ sign × weight − ½ weightsᵀ K weights by sequential minimal optimisation, with libsvm's second-order choice
 * of each pair and its shrinking. `warm` is the same problem's solution at a lower or equal cost.
 */
export function solveSmo(problem: BinaryProblem, cost: number, warm?: Solution, tolerance = TOLERANCE): Solution {
  const { signs } = problem;
  const dual: Dual = {
    kernel: problem.kernel,
    diagonal: signs.map((_, row) => problem.kernel[row * signs.length + row]!),
    floor: signs.map((sign) => (sign > 0 ? 0 : -cost)),
    ceiling: signs.map((sign) => (sign > 0 ? cost : 0)),
    ...(warm ? warmStart(warm, signs, cost) : { weights: new Float64Array(signs.length), gradient: signs.slice() }),
  };
  const all = new Int32Array(signs.length).map((_, row) => row);
  const stride = Math.min(signs.length, 1000);
  let active: Int32Array = all;
  let budget = 0;
  for (let steps = 0; steps < MAX_STEPS_PER_ROW * signs.length; steps += stride) {
    if (!smoSteps(dual, active, stride, tolerance)) {
      budget = newtonSteps(dual, active, budget + NEWTON_ALLOWANCE * stride * active.length);
      active = shrink(dual, active);
    } else if (active.length === all.length) break;
    else active = unshrink(dual, signs, all);
  }
  if (active.length < all.length) unshrink(dual, signs, all);
  return { weights: dual.weights, gradient: dual.gradient, bias: biasOf(dual, all) };
}

/** Warm start: the best multiple of an earlier solution that the new cost allows. */
function warmStart({ weights, gradient }: Solution, signs: Float64Array, cost: number): Omit<Solution, 'bias'> {
  let [linear, quadratic, largest] = [0, 0, 0];
  for (let row = 0; row < signs.length; row++) {
    linear += signs[row]! * weights[row]!;
    quadratic += (signs[row]! - gradient[row]!) * weights[row]!;
    largest = Math.max(largest, Math.abs(weights[row]!));
  }
  const room = cost / largest;
  const factor = largest === 0 ? 1 : quadratic > 0 ? Math.min(room, Math.max(1, linear / quadratic)) : room;
  // Rounding must not move a weight off its bound, or past it.
  const stretch = (weight: number) =>
    factor === room && Math.abs(weight) === largest ? Math.sign(weight) * cost : factor * weight;
  return { weights: weights.map(stretch), gradient: signs.map((sign, row) => sign - factor * (sign - gradient[row]!)) };
}

/** Takes up to `steps` steps among the active rows, and says whether those rows are optimal. */
function smoSteps(dual: Dual, active: Int32Array, steps: number, tolerance: number): boolean {
  const { kernel, diagonal, floor, ceiling, weights, gradient } = dual;
  const size = weights.length;
  let { rising, steepest } = extremes(dual, active);
  for (let step = 0; step < steps; step++) {
    if (rising < 0) return true;
    const risingStart = rising * size;
    const own = diagonal[rising]!;
    let falling = -1;
    let widest = 0;
    let bestSquare = 0;
    let bestCurvature = 1;
    for (let place = 0; place < active.length; place++) {
      const row = active[place]!;
      const gap = steepest - gradient[row]!;
      if (gap <= 0 || weights[row]! <= floor[row]!) continue;
      if (gap > widest) widest = gap;
      let curvature = own + diagonal[row]! - 2 * kernel[risingStart + row]!;
      if (curvature < MIN_CURVATURE) curvature = MIN_CURVATURE;
      // A pair gains gap² / curvature. Cross-multiplying spares the division.
      if (gap * gap * bestCurvature > bestSquare * curvature) {
        falling = row;
        bestSquare = gap * gap;
        bestCurvature = curvature;
      }
    }
    if (widest < tolerance) return true;

    const roomAbove = ceiling[rising]! - weights[rising]!;
    const roomBelow = weights[falling]! - floor[falling]!;
    const move = Math.min((steepest - gradient[falling]!) / bestCurvature, roomAbove, roomBelow);
    weights[rising] = move === roomAbove ? ceiling[rising]! : weights[rising]! + move;
    weights[falling] = move === roomBelow ? floor[falling]! : weights[falling]! - move;

    const fallingStart = falling * size;
    rising = -1;
    steepest = -Infinity;
    for (let place = 0; place < active.length; place++) {
      const row = active[place]!;
      const slope = gradient[row]! - move * (kernel[risingStart + row]! - kernel[fallingStart + row]!);
      gradient[row] = slope;
      if (slope > steepest && weights[row]! < ceiling[row]!) {
        steepest = slope;
        rising = row;
      }
    }
  }
  return false;
}

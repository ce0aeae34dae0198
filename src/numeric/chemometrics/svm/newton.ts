// At a small γ and a large C the dual is ill-conditioned, and SMO zigzags for thousands of steps. Few weights are free
// (off their bounds) there, so a Newton step on all of them is cheap.
import { solve } from '../algebra/solve.ts';
import { zeros } from '../matrix.ts';
import { type Dual, freeRows } from './dual.ts';

const RIDGE = 1e-13;

/** Moves the free weights to their joint optimum, fixing each that reaches a bound. Returns the budget that is left. */
export function newtonSteps(dual: Dual, active: Int32Array, budget: number): number {
  let left = budget;
  for (let blocked = true; blocked; ) {
    const free = freeRows(dual, active);
    const cost = free.length ** 3 / 6 + free.length * active.length;
    if (free.length < 3 || cost > left) break;
    left -= cost;
    blocked = advance(dual, active, free, newtonDirection(dual, free));
  }
  return left;
}

/** The last free weight takes up what the others gain, so that the sum stays 0. */
function newtonDirection({ kernel, gradient }: Dual, free: number[]): number[] {
  const [size, others, last] = [gradient.length, free.length - 1, free.at(-1)!];
  const [curvatures, gaps] = [zeros(others, others), zeros(others, 1)];
  for (let a = 0; a < others; a++) {
    const start = free[a]! * size;
    const shared = kernel[last * size + last]! - kernel[start + last]!;
    gaps.values[a] = gradient[free[a]!]! - gradient[last]!;
    for (let b = 0; b < others; b++) {
      curvatures.values[a * others + b] = kernel[start + free[b]!]! - kernel[last * size + free[b]!]! + shared;
    }
  }
  const direction = [...solve(curvatures, gaps, RIDGE).values];
  return [...direction, -direction.reduce((sum, move) => sum + move, 0)];
}

/** An exact line search, so that rounding cannot worsen the objective. Returns whether a weight reached a bound. */
function advance(dual: Dual, active: Int32Array, free: number[], direction: number[]): boolean {
  const { kernel, floor, ceiling, weights, gradient } = dual;
  const size = gradient.length;
  let [gain, curvature] = [0, 0];
  for (let place = 0; place < free.length; place++) {
    gain += direction[place]! * gradient[free[place]!]!;
    curvature += direction[place]! * along(kernel, free[place]! * size, free, direction);
  }
  if (!(gain > 0)) return false;
  const bounds = free.map((row, place) => (direction[place]! > 0 ? ceiling[row]! : floor[row]!));
  const rooms = free.map((row, place) => Math.abs((bounds[place]! - weights[row]!) / direction[place]!));
  const length = Math.min(curvature > 0 ? gain / curvature : Infinity, ...rooms);
  for (const [place, row] of free.entries()) {
    weights[row] = rooms[place] === length ? bounds[place]! : weights[row]! + length * direction[place]!;
  }
  for (let index = 0; index < active.length; index++) {
    gradient[active[index]!]! -= length * along(kernel, active[index]! * size, free, direction);
  }
  return rooms.includes(length);
}

/** The product of the kernel's row at `start` with the direction. */
function along(kernel: Float64Array, start: number, free: number[], direction: number[]): number {
  let sum = 0;
  for (let place = 0; place < free.length; place++) sum += direction[place]! * kernel[start + free[place]!]!;
  return sum;
}

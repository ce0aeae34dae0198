// One against one: a two-class machine for each pair of classes.
import { clamp } from '../../statistics.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import { indices, type Matrix, rowOf, zeros } from '../matrix.ts';
import { type Solution, solveSmo } from './smo.ts';

/** Its decision value is Σ weight × kernel + bias over its support rows, and is positive for the first class. */
export interface Duel {
  first: number;
  second: number;
  support: number[];
  weights: number[];
  bias: number;
}

/** Trains on `rows` of a kernel, at any cost. A higher cost than the last starts from the last solution. */
export function duelPath(kernel: Matrix, y: Matrix, rows: readonly number[]): (cost: number) => Duel[] {
  const members = indices(y.columns).map((): number[] => []);
  for (const row of rows) members[indexOfLargest(rowOf(y, row))]!.push(row);
  const blockOf = blocksOf(kernel);
  const paths = members.flatMap((_, first) =>
    indices(y.columns)
      .slice(first + 1)
      .map((second) => pairPath(blockOf, members, first, second)),
  );
  return (cost) => paths.map((path) => path(cost));
}

type BlockOf = (rows: readonly number[]) => Float64Array;

/** Each block overwrites the last: a search solves thousands of pairs, and fresh memory would cost as much as they do. */
function blocksOf({ columns, values }: Matrix): BlockOf {
  let block = new Float64Array(0);
  return (rows) => {
    const size = rows.length;
    if (block.length < size * size) block = new Float64Array(size * size);
    for (let a = 0; a < size; a++) {
      const start = rows[a]! * columns;
      for (let b = 0; b < size; b++) block[a * size + b] = values[start + rows[b]!]!;
    }
    return block;
  };
}

function pairPath(blockOf: BlockOf, members: number[][], first: number, second: number): (cost: number) => Duel {
  const [ofFirst, ofSecond] = [members[first]!, members[second]!];
  if (ofFirst.length === 0 || ofSecond.length === 0) {
    // A fold can lack a class, which then loses without a contest.
    return () => ({ first, second, support: [], weights: [], bias: Math.sign(ofFirst.length - ofSecond.length) });
  }
  const rows = [...ofFirst, ...ofSecond];
  const signs = new Float64Array(rows.length).fill(1).fill(-1, ofFirst.length);
  let last: { cost: number; solution: Solution; duel: Duel } | undefined;
  return (cost) => {
    const warm = last && last.cost <= cost ? last : undefined;
    // Once no weight is held back by the cost, a higher cost changes nothing.
    if (warm?.duel.weights.every((weight) => Math.abs(weight) < warm.cost)) return warm.duel;
    const solution = solveSmo({ kernel: blockOf(rows), signs }, cost, warm?.solution);
    const duel: Duel = { first, second, support: [], weights: [], bias: solution.bias };
    for (let place = 0; place < rows.length; place++) {
      if (solution.weights[place] === 0) continue;
      duel.support.push(rows[place]!);
      duel.weights.push(solution.weights[place]!);
    }
    last = { cost, solution, duel };
    return duel;
  };
}

/** A column for each duel, for `rows` of a kernel whose columns are those that `support` counts. */
export function decisionValues(duels: readonly Duel[], kernel: Matrix, rows: readonly number[]): Matrix {
  const decisions = zeros(rows.length, duels.length);
  for (const [index, row] of rows.entries()) {
    const likeness = rowOf(kernel, row);
    for (let column = 0; column < duels.length; column++) {
      const { support, weights, bias } = duels[column]!;
      let sum = bias;
      for (let place = 0; place < support.length; place++) sum += weights[place]! * likeness[support[place]!]!;
      decisions.values[index * duels.length + column] = sum;
    }
  }
  return decisions;
}

/** Each class's wins. Its worst duel adds less than half a win either way, which settles ties. */
export function votes(decisions: Float64Array, classes: number): Float64Array {
  const wins = new Float64Array(classes);
  const worst = new Float64Array(classes).fill(Infinity);
  for (let first = 0, duel = 0; first < classes; first++) {
    for (let second = first + 1; second < classes; second++) {
      const decision = decisions[duel++]!;
      wins[decision > 0 ? first : second]!++;
      worst[first] = Math.min(worst[first]!, decision);
      worst[second] = Math.min(worst[second]!, -decision);
    }
  }
  return wins.map((count, own) => count + 0.49 * clamp(worst[own]!, -1, 1));
}

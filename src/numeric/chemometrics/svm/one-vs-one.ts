// One-vs-one classification: a binary SVM for each pair of classes.
import { clamp } from '../../statistics.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import { indices, type Matrix, rowOf, zeros } from '../matrix.ts';
import { type Solution, solveSmo } from './smo.ts';

/** Its decision value is Σ weight × kernel + bias over its support rows, and is positive for the first class. */
export interface BinarySvm {
  first: number;
  second: number;
  support: number[];
  weights: number[];
  bias: number;
}

/** Returns a function that trains on `rows` of a kernel at a given cost C. A rising cost warm-starts from the last. */
export function oneVsOnePath(kernel: Matrix, y: Matrix, rows: readonly number[]): (cost: number) => BinarySvm[] {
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

/** Copies blocks of a kernel into one reused buffer: allocating one for each pair would take as long as solving it. */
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

function pairPath(blockOf: BlockOf, members: number[][], first: number, second: number): (cost: number) => BinarySvm {
  const [ofFirst, ofSecond] = [members[first]!, members[second]!];
  if (ofFirst.length === 0 || ofSecond.length === 0) {
    // A fold may lack one of the classes. The other then always wins.
    return () => ({ first, second, support: [], weights: [], bias: Math.sign(ofFirst.length - ofSecond.length) });
  }
  const rows = [...ofFirst, ...ofSecond];
  const signs = new Float64Array(rows.length).fill(1).fill(-1, ofFirst.length);
  let last: { cost: number; solution: Solution; pair: BinarySvm } | undefined;
  return (cost) => {
    const warm = last && last.cost <= cost ? last : undefined;
    // If no weight is at its bound, a higher cost gives the same solution.
    if (warm?.pair.weights.every((weight) => Math.abs(weight) < warm.cost)) return warm.pair;
    const solution = solveSmo({ kernel: blockOf(rows), signs }, cost, warm?.solution);
    const pair: BinarySvm = { first, second, support: [], weights: [], bias: solution.bias };
    for (let place = 0; place < rows.length; place++) {
      if (solution.weights[place] === 0) continue;
      pair.support.push(rows[place]!);
      pair.weights.push(solution.weights[place]!);
    }
    last = { cost, solution, pair };
    return pair;
  };
}

/** A column of decision values for each pair, for `rows` of a kernel. `support` indexes the kernel's columns. */
export function decisionValues(pairs: readonly BinarySvm[], kernel: Matrix, rows: readonly number[]): Matrix {
  const decisions = zeros(rows.length, pairs.length);
  for (const [index, row] of rows.entries()) {
    const kernelRow = rowOf(kernel, row);
    for (let column = 0; column < pairs.length; column++) {
      const { support, weights, bias } = pairs[column]!;
      let sum = bias;
      for (let place = 0; place < support.length; place++) sum += weights[place]! * kernelRow[support[place]!]!;
      decisions.values[index * pairs.length + column] = sum;
    }
  }
  return decisions;
}

/** Each class's wins. To break ties, its worst decision value adds or removes less than half a win. */
export function votes(decisions: Float64Array, classes: number): Float64Array {
  const wins = new Float64Array(classes);
  const worst = new Float64Array(classes).fill(Infinity);
  for (let first = 0, pair = 0; first < classes; first++) {
    for (let second = first + 1; second < classes; second++) {
      const decision = decisions[pair++]!;
      wins[decision > 0 ? first : second]!++;
      worst[first] = Math.min(worst[first]!, decision);
      worst[second] = Math.min(worst[second]!, -decision);
    }
  }
  return wins.map((count, own) => count + 0.49 * clamp(worst[own]!, -1, 1));
}

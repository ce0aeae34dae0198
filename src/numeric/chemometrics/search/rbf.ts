import type { Fold } from '../../evaluation/folds.ts';
import type { Random } from '../../random.ts';
import { mean } from '../../statistics.ts';
import { rbfKernel, squaredDistances } from '../algebra/products.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import { type Matrix, rowOf, rowsOf } from '../matrix.ts';
import { bayesianSearch } from './bayesian.ts';
import { geneticSearch } from './genetic.ts';
import { gridSearch } from './grid.ts';
import { bestTrial, type Range, type Search } from './space.ts';

export interface RbfSettings {
  C: number;
  gamma: number;
}

/** Rows with their folds. If each fold has its own preprocessing, pass one of these for each fold. */
export interface FoldedData {
  x: Matrix;
  y: Matrix;
  folds: readonly Fold[];
}

/** What a search needs of an RBF learner. */
export interface RbfFamily {
  /** Powers of ten. γ is counted in units of 1 / the mean squared distance between rows. */
  ranges: Record<keyof RbfSettings, Range>;
  /** Prepares one fold of a kernel over all rows. The result gives the scores of the fold's test rows at any C. */
  path(kernel: Matrix, y: Matrix, fold: Fold): (C: number) => Matrix;
}

export interface RbfChoice extends RbfSettings {
  /** Cross-validated: the share of wrong classes, or else the RMSE. */
  error: number;
  /** Each fold's scores for its test rows, in the order of the inputs. */
  scores: Matrix[];
}

const SEARCHES = { bayesian: bayesianSearch, grid: gridSearch, genetic: geneticSearch } satisfies Record<
  string,
  Search
>;

/** Searches for whichever of C and γ is not fixed. Distances are computed once, and kernels once for each γ. */
export function searchRbf(
  family: RbfFamily,
  inputs: readonly FoldedData[],
  { search, random, ...fixed }: { search: keyof typeof SEARCHES; random: Random } & Partial<RbfSettings>,
): RbfChoice {
  const distances = inputs.map(({ x }) => squaredDistances(x));
  const unit = 1 / (mean(distances.map(({ values }) => mean(values))) || 1);
  const free = (['gamma', 'C'] as const).filter((name) => fixed[name] === undefined);
  const truth = inputs.flatMap(({ y, folds }) => folds.flatMap(({ test }) => test.map((row) => rowOf(y, row))));
  const evaluate = inputs.every(({ y }) => holdsClasses(y)) ? scoreClasses : scoreNumbers;

  let prepared: { gamma: number; paths: ((C: number) => Matrix)[] } | undefined;
  const choices: RbfChoice[] = [];
  const objective = (point: readonly number[]) => {
    const gamma = fixed.gamma ?? unit * 10 ** point[0]!;
    const C = fixed.C ?? 10 ** point.at(-1)!;
    if (prepared?.gamma !== gamma) {
      const paths = inputs.flatMap(({ y, folds }, input) => {
        const kernel = rbfKernel(distances[input]!, gamma);
        return folds.map((fold) => family.path(kernel, y, fold));
      });
      prepared = { gamma, paths };
    }
    const scores = prepared.paths.map((path) => path(C));
    const { error, merit } = evaluate(scores.flatMap(rowsOf), truth);
    choices.push({ C, gamma, error, scores });
    return merit;
  };
  const ranges = free.map((name) => family.ranges[name]);
  const trials = SEARCHES[free.length > 0 ? search : 'grid'](objective, ranges, random);
  return choices[trials.indexOf(bestTrial(trials))]!;
}

function holdsClasses(y: Matrix): boolean {
  return y.columns > 1 && rowsOf(y).every((row) => row.includes(1) && row.filter((cell) => cell !== 0).length === 1);
}

/** Ranks by accuracy. Small sets often tie, so margins break ties: together they count for less than one row. */
function scoreClasses(scores: Float64Array[], truth: Float64Array[]) {
  let [right, margins] = [0, 0];
  for (const [index, row] of scores.entries()) {
    const own = indexOfLargest(truth[index]!);
    right += Number(indexOfLargest(row) === own);
    margins += Math.tanh(row[own]! - Math.max(...row.filter((_, column) => column !== own)));
  }
  return { error: 1 - right / scores.length, merit: (right + margins / scores.length / 2) / scores.length };
}

/** The objective is a logarithm, so that one very bad fit does not dominate the Gaussian process. */
function scoreNumbers(scores: Float64Array[], truth: Float64Array[]) {
  const squares = scores.map((row, index) => mean(row.map((score, column) => (score - truth[index]![column]!) ** 2)));
  const error = Math.sqrt(mean(squares));
  return { error, merit: -Math.log(error + Number.MIN_VALUE) };
}

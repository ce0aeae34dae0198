import { type DenseMatrix, fit, type Model, predictRows } from '../../numeric/boosting/index.ts';
import { MODEL_FORMAT } from '../../numeric/boosting/model.ts';
import { type BoundedLinear, fitLogistic, linearScores, logOdds } from '../../numeric/logistic.ts';
import { clamp, quantile, sigmoid, sum } from '../../numeric/statistics.ts';
import type { FeatureSpec } from './design.ts';
import { featuresOf, isComparison, isMonotone, isOfObserver, NUMBER_PIECES } from './features.ts';
import { widerOf } from './groupings.ts';

/** The log-odds are the trees' score plus the linear one. This is a stored format. */
export interface ForecastModel {
  method: 'model' | 'base-rates';
  trees: Model;
  linear: BoundedLinear;
  /** For each column: its mean in training, and the value that replaces an unknown or an observer. */
  means: number[];
  neutral: number[];
}

/** The regression does better where history is short or effects simply add, and the trees where they do not. */
const TREES_SHARE = 0.4;
const TREES = { trees: 60, learningRate: 0.11, leaves: 8, columnFraction: 0.3, l2: 20, maxBins: 63 };
/** The regression's penalty, for each square root of the rarer verdict's count. */
const RIDGE = 5;
/** A closer fit takes twice as long, and forecasts no better. */
const TOLERANCE = 2e-5;
/** In log-odds. It keeps every probability strictly between 0 and 1. */
const MAX_LOG_ODDS = 12;

function summarise({ rows, columns, values }: DenseMatrix) {
  const [sums, counts] = [new Float64Array(columns), new Float64Array(columns)];
  const [low, high] = [new Float64Array(columns).fill(Infinity), new Float64Array(columns).fill(-Infinity)];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[cell++]!;
      if (Number.isNaN(value)) continue;
      sums[column]! += value;
      counts[column]!++;
      if (value < low[column]!) low[column] = value;
      if (value > high[column]!) high[column] = value;
    }
  }
  const orZero = (figures: Float64Array) => Array.from(figures, (figure) => (Number.isFinite(figure) ? figure : 0));
  return { means: orZero(sums.map((sum, column) => sum / counts[column]!)), low: orZero(low), high: orZero(high) };
}

function fillUnknown({ columns, values }: DenseMatrix, neutral: number[]): void {
  for (let cell = 0; cell < values.length; cell++)
    if (Number.isNaN(values[cell])) values[cell] = neutral[cell % columns]!;
}

/** Clamps a number's column to one of its quantile ranges. */
function clampToPiece({ rows, columns, values }: DenseMatrix, column: number, piece: number) {
  const cells = new Float32Array(rows).map((_, row) => values[row * columns + column]!);
  const sorted = cells.toSorted();
  const [low, high] = [quantile(sorted, piece / NUMBER_PIECES), quantile(sorted, (piece + 1) / NUMBER_PIECES)];
  for (let row = 0; row < rows; row++) values[row * columns + column] = clamp(cells[row]!, low, high);
}

/** The last column holds the experts' corrections in log-odds, so its weight is 1. */
function withExperts({ weights, low, high }: BoundedLinear): BoundedLinear {
  return { weights: weights.with(-1, 1), low: low.with(-1, -MAX_LOG_ODDS), high: high.with(-1, MAX_LOG_ODDS) };
}

/** Modifies `matrix`: it fills in unknown values and clamps numbers. */
export function fitModel(design: FeatureSpec, matrix: DenseMatrix, fails: Int32Array): ForecastModel {
  const features = featuresOf(design);
  const neutral = summarise(matrix).means.map((mean, column) =>
    isComparison(features[column]!) ? 0 : Math.fround(mean),
  );
  fillUnknown(matrix, neutral);
  for (const [column, feature] of features.entries())
    if (feature.kind === 'number') clampToPiece(matrix, column, feature.piece);
  const { means, low, high } = summarise(matrix);

  const failures = sum(fails);
  const penalty = RIDGE * Math.sqrt(Math.min(failures, fails.length - failures));
  const regression = fitLogistic(matrix, fails, penalty, TOLERANCE);
  const boosted = fit(matrix, fails, {
    ...TREES,
    objective: 'binary',
    minLeafRows: clamp(Math.round(matrix.rows / 20), 10, 60),
    monotone: features.map((feature) => Number(isMonotone(feature))),
  });
  const trees = {
    ...boosted,
    baseline: TREES_SHARE * boosted.baseline + (1 - TREES_SHARE) * regression.intercept,
    trees: boosted.trees.map((tree) => ({ ...tree, leafValue: tree.leafValue.map((value) => TREES_SHARE * value) })),
  };
  const weights = regression.weights.map((weight) => (1 - TREES_SHARE) * weight);
  return { method: 'model', trees, linear: withExperts({ weights, low, high }), means, neutral };
}

export function shiftBaseline(model: ForecastModel, logOddsShift: number): ForecastModel {
  return { ...model, trees: { ...model.trees, baseline: model.trees.baseline + logOddsShift } };
}

/** The food's failure rate, shrunk toward the program's, and moved by how that origin's differs from it. */
export function baseRateModel(design: FeatureSpec, failureRate: number): ForecastModel {
  const features = featuresOf(design);
  const each = (value: number) => features.map(() => value);
  const lead = design.groupings[design.food ?? design.origin ?? -1];
  const pair = design.groupings.find(([first, second]) => first === design.food && second === design.origin);
  const weightOf = (grouping: number[]) =>
    Number(grouping === lead) +
    Number(grouping === pair) -
    Number(pair !== undefined && grouping === widerOf(design, pair));
  const weights = features.map((feature) =>
    feature.kind === 'segment' && feature.measure === 'failures' ? weightOf(feature.grouping) : 0,
  );
  return {
    method: 'base-rates',
    trees: {
      format: MODEL_FORMAT,
      objective: 'binary',
      columns: features.length,
      baseline: logOdds(failureRate),
      trees: [],
    },
    linear: withExperts({ weights, low: each(-MAX_LOG_ODDS), high: each(MAX_LOG_ODDS) }),
    means: each(0),
    neutral: each(0),
  };
}

/** Makes `matrix` the model's input: unknown values and observers become neutral. */
export function neutralise(design: FeatureSpec, { neutral }: ForecastModel, matrix: DenseMatrix): DenseMatrix {
  fillUnknown(matrix, neutral);
  for (const [column, feature] of featuresOf(design).entries()) {
    if (!isOfObserver(design, feature)) continue;
    for (let row = 0; row < matrix.rows; row++) matrix.values[row * matrix.columns + column] = neutral[column]!;
  }
  return matrix;
}

export function probabilitiesOf({ trees, linear }: ForecastModel, input: DenseMatrix): Float64Array {
  const scores = linearScores(linear, input);
  return predictRows({ ...trees, objective: 'l2' }, input).map((score, row) => sigmoid(score + scores[row]!));
}

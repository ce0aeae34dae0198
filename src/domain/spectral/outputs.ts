// Turns a model's raw scores into outputs: a number, or a probability for each class or each grade of each indicator.
// Outputs of different models can be averaged.
import { softmax } from '../../numeric/chemometrics/calibration.ts';
import { fromRows, type Matrix, rowsOf } from '../../numeric/chemometrics/matrix.ts';
import { sigmoid, sum } from '../../numeric/statistics.ts';

export type Goal =
  | { kind: 'number' }
  | { kind: 'class'; classes: string[] }
  /** Each indicator's cuts, on the scale that models learn it on. */
  | { kind: 'grades'; cuts: number[][] };

export type Calibration =
  | { kind: 'none' }
  /** Corrects a number for another instrument or batch. */
  | { kind: 'line'; slope: number; offset: number }
  | { kind: 'softmax'; sharpness: number }
  /** The cross-validated RMSE of each indicator. */
  | { kind: 'cut'; errors: number[] };

/** The standard deviation of the logistic distribution. */
const LOGISTIC = Math.PI / Math.sqrt(3);

/** The widths of the blocks of outputs that sum to 1: one block for the classes, or one for each indicator. */
export function blocksOf(goal: Goal): number[] {
  if (goal.kind === 'grades') return goal.cuts.map((cuts) => cuts.length + 1);
  return goal.kind === 'class' ? [goal.classes.length] : [];
}

export function outputsFrom(scores: Matrix, goal: Goal, calibration: Calibration): Matrix {
  if (calibration.kind === 'softmax') return softmax(scores, blocksOf(goal), calibration.sharpness);
  if (calibration.kind === 'line') {
    return { ...scores, values: scores.values.map((value) => calibration.slope * value + calibration.offset) };
  }
  if (calibration.kind === 'none' || goal.kind !== 'grades') return scores;
  const probabilities = rowsOf(scores).map((values) =>
    goal.cuts.flatMap((cuts, index) => {
      const above = [
        1,
        ...cuts.map((cut) => sigmoid((LOGISTIC * (values[index]! - cut)) / calibration.errors[index]!)),
      ];
      return above.map((probability, grade) => probability - (above[grade + 1] ?? 0));
    }),
  );
  return fromRows(probabilities);
}

export function averaged(outputs: readonly Matrix[], weights = outputs.map(() => 1)): Matrix {
  const total = sum(weights);
  const [first] = outputs as [Matrix];
  const values = first.values.map(
    (_, cell) => outputs.reduce((part, { values }, index) => part + weights[index]! * values[cell]!, 0) / total,
  );
  return { ...first, values };
}

/** For each indicator, the probability of each grade or a better one. */
function cumulative(output: Float64Array, blocks: readonly number[]): number[][] {
  let cell = 0;
  return blocks.map((width) => {
    let reached = 0;
    return Array.from({ length: width }, () => (reached += output[cell++]!));
  });
}

/** Each indicator's median grade. For one model of the number, that is the predicted number, cut. */
export function gradesIn(output: Float64Array, blocks: readonly number[]): number[] {
  return cumulative(output, blocks).map((probabilities) =>
    probabilities.findIndex((probability) => probability >= 0.5),
  );
}

/** The probability that the worst grade is `worst`: the mean for independent and fully correlated indicators. */
export function worstGradeProbability(output: Float64Array, blocks: readonly number[], worst: number): number {
  const ofIndicators = cumulative(output, blocks);
  const atMost = (grade: number) => {
    const probabilities = ofIndicators.map((probabilities) => Math.min(1, probabilities[grade] ?? 1));
    return grade < 0
      ? 0
      : (Math.min(...probabilities) + probabilities.reduce((all, probability) => all * probability, 1)) / 2;
  };
  return atMost(worst) - atMost(worst - 1);
}

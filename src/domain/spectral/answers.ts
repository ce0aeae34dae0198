// A model's raw scores become answers: the number, or a chance for each class or for each grade of each indicator.
// Answers of different models can be averaged.
import { softmax } from '../../numeric/chemometrics/calibration.ts';
import { fromRows, type Matrix, rowsOf } from '../../numeric/chemometrics/matrix.ts';
import { sigmoid } from '../../numeric/statistics.ts';

export type Goal =
  | { kind: 'number' }
  | { kind: 'class'; classes: string[] }
  /** Each indicator's cuts, on the scale that models learn it on. */
  | { kind: 'grades'; cuts: number[][] };

export type Calibration =
  | { kind: 'none' }
  | { kind: 'softmax'; sharpness: number }
  /** The cross-validated RMSE of each indicator. */
  | { kind: 'cut'; errors: number[] };

/** The standard deviation of the logistic distribution. */
const LOGISTIC = Math.PI / Math.sqrt(3);

/** The widths of the runs of answers in which one is true. */
export function blocksOf(goal: Goal): number[] {
  if (goal.kind === 'grades') return goal.cuts.map((cuts) => cuts.length + 1);
  return goal.kind === 'class' ? [goal.classes.length] : [];
}

export function answersFrom(scores: Matrix, goal: Goal, calibration: Calibration): Matrix {
  if (calibration.kind === 'softmax') return softmax(scores, blocksOf(goal), calibration.sharpness);
  if (calibration.kind === 'none' || goal.kind !== 'grades') return scores;
  const chances = rowsOf(scores).map((values) =>
    goal.cuts.flatMap((cuts, index) => {
      const above = [
        1,
        ...cuts.map((cut) => sigmoid((LOGISTIC * (values[index]! - cut)) / calibration.errors[index]!)),
      ];
      return above.map((chance, grade) => chance - (above[grade + 1] ?? 0));
    }),
  );
  return fromRows(chances);
}

export function averaged(answers: readonly Matrix[]): Matrix {
  const [first] = answers as [Matrix];
  const values = first.values.map(
    (_, cell) => answers.reduce((sum, { values }) => sum + values[cell]!, 0) / answers.length,
  );
  return { ...first, values };
}

/** For each indicator, the chance of each grade or a better one. */
function cumulative(answer: Float64Array, blocks: readonly number[]): number[][] {
  let cell = 0;
  return blocks.map((width) => {
    let sum = 0;
    return Array.from({ length: width }, () => (sum += answer[cell++]!));
  });
}

/** Each indicator's median grade. For one model of the number, that is the predicted number, cut. */
export function gradesIn(answer: Float64Array, blocks: readonly number[]): number[] {
  return cumulative(answer, blocks).map((chances) => chances.findIndex((chance) => chance >= 0.5));
}

/** Indicators of spoilage are neither independent nor in step, so this lies halfway between the two. */
export function chanceOfWorst(answer: Float64Array, blocks: readonly number[], worst: number): number {
  const ofIndicators = cumulative(answer, blocks);
  const atMost = (grade: number) => {
    const chances = ofIndicators.map((chances) => Math.min(1, chances[grade] ?? 1));
    return grade < 0 ? 0 : (Math.min(...chances) + chances.reduce((all, chance) => all * chance, 1)) / 2;
  };
  return atMost(worst) - atMost(worst - 1);
}

// Step 5 of docs/method.md as a function of the model's own features, for where the trees must follow it or give way to it.
import { logScoreOf } from './assessment.ts';
import { labelOf } from './labels.ts';
import type { Feature, RiskScheme } from './scheme.ts';

type Formula = Pick<RiskScheme, 'attributes' | 'features' | 'spreads'>;

export const columnOf = (features: Feature[], kind: Feature['kind']) =>
  features.findIndex((feature) => feature.kind === kind);

/** S is `constant` plus each feature times its factor. */
export function linearScore({ attributes, features }: Formula) {
  const factors = features.map(({ kind }) => (kind === 'weight' ? 1 / attributes.length : Number(kind === 'total')));
  return { factors, constant: attributes.length > 0 ? 0 : 1 };
}

/** Gives the label of a row of features. */
export function formulaOf(formula: Formula): (row: Float32Array) => number {
  const { factors, constant } = linearScore(formula);
  const verdict = columnOf(formula.features, 'verdict');
  return (row) => {
    const score = factors.reduce((sum, factor, column) => sum + factor * row[column]!, constant);
    return labelOf(formula.spreads, logScoreOf(score), row[verdict] === 1);
  };
}

/**
 * Divides a row's label among its features, by what each adds to S. The baseline is the label at S = 1: a sample that does
 * not fail, with neutral values and nothing found.
 */
export function formulaParts(formula: Formula, row: Float32Array) {
  const { features, spreads } = formula;
  const parts = linearScore(formula).factors.map(
    (factor, column) => factor * (row[column]! - Number(features[column]!.kind === 'weight')),
  );
  const added = parts.reduce((sum, part) => sum + part, 0);
  const unfailed = (score: number) => labelOf(spreads, logScoreOf(score), false);
  const step = Math.abs(added) < 1e-9 ? 1e-9 : added;
  const slope = (unfailed(1 + step) - unfailed(1)) / step;
  const contributions = Float64Array.from(parts, (part) => part * slope);
  const verdict = columnOf(features, 'verdict');
  if (row[verdict] === 1) contributions[verdict] = formulaOf(formula)(row) - unfailed(1 + added);
  return { baseline: unfailed(1), contributions };
}

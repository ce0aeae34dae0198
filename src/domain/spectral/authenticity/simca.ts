import { dot } from '../../../numeric/chemometrics/algebra/vectors.ts';
import { centred, type Matrix, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import type { Distance } from '../../../numeric/chemometrics/outliers.ts';
import { fitSimca, simcaDistances } from '../../../numeric/chemometrics/simca.ts';
import { msc } from '../../../numeric/chemometrics/steps/scatter.ts';
import type { AuthenticityModel } from '../model.ts';
import { usualWindow } from '../read-recipe.ts';
import { applySteps, type FittedStep } from '../steps.ts';
import { asExamples, foldsOf, subset, type TrainingSet } from '../training/training-set.ts';

type Fitted = Pick<AuthenticityModel, 'steps' | 'simca'>;

const FOLDS = 10;
const OUTER_FOLDS = 5;
const MIN_BANDS_TO_FILTER = 30;
const MAX_SCATTER_SHARE = 0.5;

export function fitAuthenticity(set: TrainingSet, falseAlarms: number): Fitted & { heldOut: Distance[] } {
  const steps = chooseSteps(set);
  const { model, heldOut } = fitSimca(
    { x: applySteps(steps, set.x), groups: set.groups },
    foldsOf(set, FOLDS),
    falseAlarms,
  );
  return { steps, simca: model, heldOut };
}

/** Where genuine spectra differ mostly in offset and gain, those would hide an adulterant. A derivative removes much. */
function chooseSteps(set: TrainingSet): FittedStep[] {
  const { x } = set;
  const variation = (spectra: Matrix) => {
    const { values } = centred(spectra);
    return dot(values, values);
  };
  const scatter = 1 - variation(msc.apply(msc.fit(asExamples(set), {}), x)) / variation(x);
  if (x.columns < MIN_BANDS_TO_FILTER || scatter <= MAX_SCATTER_SHARE) return [];
  return [{ name: 'savitzky-golay', fitted: { window: usualWindow(x.columns), order: 2, derivative: 1 } }];
}

export const isAccepted = ({ t2, q }: Distance) => t2 + q <= 1;

export function predictAuthenticity({ steps, simca }: Fitted, x: Matrix) {
  return simcaDistances(simca, applySteps(steps, x)).map((distance) => {
    const authentic = isAccepted(distance);
    return { authentic, outlier: !authentic, distance };
  });
}

/** Each row's distances from a model that was made, limit and all, without it. */
export function nestedDistances(set: TrainingSet, falseAlarms: number): Distance[] {
  const distances = new Array<Distance>(set.x.rows);
  for (const { train, test } of foldsOf(set, OUTER_FOLDS)) {
    const predicted = predictAuthenticity(fitAuthenticity(subset(set, train), falseAlarms), takeRows(set.x, test));
    for (const [place, row] of test.entries()) distances[row] = predicted[place]!.distance;
  }
  return distances;
}

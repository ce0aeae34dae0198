import { cars } from '../../numeric/chemometrics/bands/cars.ts';
import { lar } from '../../numeric/chemometrics/bands/lar.ts';
import { spa } from '../../numeric/chemometrics/bands/spa.ts';
import type { Step } from '../../numeric/chemometrics/contracts.ts';
import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import { pca } from '../../numeric/chemometrics/steps/pca.ts';
import { applyPds, type Pds } from '../../numeric/chemometrics/steps/pds.ts';
import { savitzkyGolay } from '../../numeric/chemometrics/steps/savitzky-golay.ts';
import { columnNorm, standardise } from '../../numeric/chemometrics/steps/scaling.ts';
import { msc, snv } from '../../numeric/chemometrics/steps/scatter.ts';
import { waveletDenoising } from '../../numeric/chemometrics/steps/wavelet.ts';
import type { StepRecipe } from './recipe.ts';

type StepName = StepRecipe['name'];

/** A step's own settings and fitted value are checked where it is defined. Here they only pass through. */
export const STEPS: Record<StepName, Step<object, object>> = {
  'savitzky-golay': savitzkyGolay,
  msc,
  snv,
  'column-norm': columnNorm,
  standardise,
  wavelet: waveletDenoising,
  pca,
  cars,
  spa,
  lar,
};

export const selectsBands = (name: FittedStep['name']) => name === 'spa' || name === 'lar' || name === 'cars';

export interface FittedStep {
  /** `pds` is in no recipe: only a transfer can fit it. */
  name: StepName | 'pds';
  fitted: object;
}

export function applySteps(steps: readonly FittedStep[], x: Matrix): Matrix {
  return steps.reduce(
    (spectra, { name, fitted }) =>
      name === 'pds' ? applyPds(fitted as Pds, spectra) : STEPS[name].apply(fitted, spectra),
    x,
  );
}

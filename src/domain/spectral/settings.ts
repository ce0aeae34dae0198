import { MEASURE_NAMES } from '../../numeric/chemometrics/forest/measures.ts';
import { WAVELETS } from '../../numeric/chemometrics/steps/wavelet.ts';
import type { ModelRecipe, SearchRecipe, StepRecipe } from './recipe.ts';

/** What a setting may be. These are JSON Schemas, so that the API's description is made from the same bounds. */
export type Bounds =
  | { type: 'number' | 'integer'; minimum: number; maximum: number; description?: string }
  | { type: 'string' | 'boolean'; enum: readonly unknown[] }
  | { type: 'object'; properties: Settings; required: string[]; additionalProperties: false; description: string };
export type Settings = Record<string, Bounds>;

export const MAX_STEPS = 8;

const number = (minimum: number, maximum: number) => ({ type: 'number', minimum, maximum }) as const;
const whole = (minimum: number, maximum: number): Bounds => ({ type: 'integer', minimum, maximum });
export const oneOf = (choices: readonly string[]): Bounds => ({ type: 'string', enum: choices });
const range = (end: Bounds): Bounds => ({
  type: 'object',
  properties: { low: end, high: end, steps: whole(1, 30) },
  required: ['low', 'high'],
  additionalProperties: false,
  description: 'On a log scale.',
});

const cost = number(1e-6, 1e12);
const gamma = number(1e-30, 1e30);
const relativeGamma = { ...number(1e-6, 1000), description: 'gamma times the mean squared distance between spectra.' };
const kernel = { C: cost, gamma, relativeGamma };
const components = whole(1, 100);

export const STEP_SETTINGS: Record<StepRecipe['name'], Settings> = {
  'savitzky-golay': { window: whole(3, 301), order: whole(0, 6), derivative: whole(0, 4) },
  msc: {},
  snv: {},
  'column-norm': {},
  standardise: {},
  wavelet: { wavelet: oneOf(WAVELETS), level: whole(1, 10) },
  pca: { components, whiten: { type: 'boolean', enum: [true, false] } },
  spa: { fewest: whole(1, 50), most: whole(1, 50) },
  lar: { bands: whole(1, 500) },
  cars: { runs: whole(2, 200) },
};

export const MODEL_SETTINGS: Record<ModelRecipe['name'], Settings> = {
  plsr: { components },
  'pls-da': { components },
  lda: { shrinkage: number(1e-8, 1) },
  'kernel-ridge': kernel,
  svm: kernel,
  'kernel-elm': { ...kernel, hiddenRatio: number(0.01, 1) },
  'deep-forest': { measure: oneOf(MEASURE_NAMES), layers: whole(1, 20), trees: whole(1, 50) },
};

const search = { folds: whole(2, 20), C: range(cost), gamma: range(gamma) };

export const SEARCH_SETTINGS: Record<SearchRecipe['name'], Settings> = {
  bayesian: search,
  grid: search,
  genetic: search,
};

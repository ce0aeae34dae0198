import { MEASURE_NAMES } from '../../numeric/chemometrics/forest/measures.ts';
import { WAVELETS } from '../../numeric/chemometrics/steps/wavelet.ts';
import { quote } from '../text/quote.ts';
import type { ModelRecipe, SearchRecipe, StepRecipe } from './recipe.ts';
import { SpectralRefusal } from './refusal.ts';

/** Gives the value back, or refuses it. `place` names it in the message. */
type Rule = (value: unknown, place: string) => unknown;
export type Rules = Record<string, Rule>;

export function refuse(place: string, wanted: string, value: unknown): never {
  const shown =
    typeof value === 'string' ? quote(value) : Array.isArray(value) ? 'a list' : isObject(value) ? 'an object' : value;
  throw new SpectralRefusal(`In the recipe, ${place} must be ${wanted}${value === undefined ? '' : `, not ${shown}`}.`);
}

const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

const number =
  (low: number, high: number, whole = false): Rule =>
  (value, place) =>
    typeof value === 'number' && value >= low && value <= high && (!whole || Number.isInteger(value))
      ? value
      : refuse(
          place,
          `a ${whole ? 'whole ' : ''}number from ${low} to ${high < 1e6 ? high : high.toExponential()}`,
          value,
        );

const whole = (low: number, high: number) => number(low, high, true);

export const oneOf =
  (choices: readonly unknown[]): Rule =>
  (value, place) =>
    choices.includes(value) ? value : refuse(place, `one of ${choices.join(', ')}`, value);

export function readSettings(value: unknown, rules: Rules, place: string): Record<string, unknown> {
  if (!isObject(value)) refuse(place, 'an object', value);
  const given = Object.entries(value as object).filter(([, setting]) => setting !== undefined);
  const read = given.map(([key, setting]) => {
    if (Object.hasOwn(rules, key))
      return [key, rules[key]!(setting, place === 'the top level' ? key : `${key} of ${place}`)];
    throw new SpectralRefusal(
      `In the recipe, ${place} has no setting ${quote(key)}. It takes: ${Object.keys(rules).join(', ')}.`,
    );
  });
  return Object.fromEntries(read);
}

const range =
  (end: Rule): Rule =>
  (value, place) => {
    const read = readSettings(value, { low: end, high: end, steps: whole(1, 30) }, place);
    if (!((read.low as number) <= (read.high as number))) refuse(place, 'a range with low at or below high', undefined);
    return read;
  };

const cost = number(1e-6, 1e12);
const gamma = number(1e-30, 1e30);
const kernel = { C: cost, gamma, relativeGamma: number(1e-6, 1000) };
const components = whole(1, 100);

export const STEP_SETTINGS: Record<StepRecipe['name'], Rules> = {
  'savitzky-golay': { window: whole(3, 301), order: whole(0, 6), derivative: whole(0, 4) },
  msc: {},
  snv: {},
  'column-norm': {},
  standardise: {},
  wavelet: { wavelet: oneOf(WAVELETS), level: whole(1, 10) },
  pca: { components, whiten: oneOf([true, false]) },
  spa: { fewest: whole(1, 50), most: whole(1, 50) },
  lar: { bands: whole(1, 500) },
  cars: { runs: whole(2, 200) },
};

export const MODEL_SETTINGS: Record<ModelRecipe['name'], Rules> = {
  plsr: { components },
  'pls-da': { components },
  lda: { shrinkage: number(1e-8, 1) },
  'kernel-ridge': kernel,
  svm: kernel,
  'kernel-elm': { ...kernel, hiddenRatio: number(0.01, 1) },
  'deep-forest': { measure: oneOf(MEASURE_NAMES), layers: whole(1, 20), trees: whole(1, 50) },
};

const search = { folds: whole(2, 20), C: range(cost), gamma: range(gamma) };

export const SEARCH_SETTINGS: Record<SearchRecipe['name'], Rules> = { bayesian: search, grid: search, genetic: search };

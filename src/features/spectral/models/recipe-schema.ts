import Type, { type TProperties, type TSchema } from 'typebox';
import { Closed, OneOf } from '../../../http/schemas.ts';
import { MEASURE_NAMES } from '../../../numeric/chemometrics/forest/measures.ts';
import { WAVELETS } from '../../../numeric/chemometrics/steps/wavelet.ts';

const whole = (minimum: number, maximum: number) => Type.Integer({ minimum, maximum });
const real = (minimum: number, maximum: number, description?: string) => Type.Number({ minimum, maximum, description });

function method(name: string, settings: TProperties = {}) {
  return Closed({ name: OneOf([name]), ...Type.Partial(Type.Object(settings)).properties });
}

const C = real(1e-6, 1e12);
const gamma = real(1e-30, 1e30);
const kernel = { C, gamma, relativeGamma: real(1e-6, 1000, 'gamma times the mean squared distance between spectra.') };
const components = whole(1, 100);
const range = (end: TSchema) =>
  Closed({ low: end, high: end, steps: Type.Optional(whole(1, 30)) }, { description: 'On a log scale.' });
const search = { folds: whole(2, 20), C: range(C), gamma: range(gamma) };

/** Describes what `domain/spectral/settings.ts` accepts. A test holds the two together. */
export const RecipeSchema = Closed(
  {
    steps: Type.Optional(
      Type.Array(
        Type.Union([
          method('savitzky-golay', { window: whole(3, 301), order: whole(0, 6), derivative: whole(0, 4) }),
          method('msc'),
          method('snv'),
          method('column-norm'),
          method('standardise'),
          method('wavelet', { wavelet: OneOf(WAVELETS), level: whole(1, 10) }),
          method('pca', { components, whiten: Type.Boolean() }),
          method('spa', { fewest: whole(1, 50), most: whole(1, 50) }),
          method('lar', { bands: whole(1, 500) }),
          method('cars', { runs: whole(2, 200) }),
        ]),
        { maxItems: 8 },
      ),
    ),
    model: Type.Union([
      method('plsr', { components }),
      method('pls-da', { components }),
      method('lda', { shrinkage: real(1e-8, 1) }),
      method('kernel-ridge', kernel),
      method('svm', kernel),
      method('kernel-elm', { ...kernel, hiddenRatio: real(0.01, 1) }),
      method('deep-forest', { measure: OneOf(MEASURE_NAMES), layers: whole(1, 20), trees: whole(1, 50) }),
    ]),
    search: Type.Optional(Type.Union(['bayesian', 'grid', 'genetic'].map((name) => method(name, search)))),
  },
  { description: 'Preprocess, select bands, model. A setting that is left out is tuned, or has the paper’s value.' },
);

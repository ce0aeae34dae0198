import Type, { type TProperties } from 'typebox';
import { Closed, OneOf } from '../../../http/schemas.ts';

const whole = (minimum: number, maximum: number) => Type.Optional(Type.Integer({ minimum, maximum }));
const real = (minimum: number, maximum: number) => Type.Optional(Type.Number({ minimum, maximum }));
const named = <Name extends string, Settings extends TProperties>(name: Name, settings: Settings) =>
  Closed({ name: OneOf([name]), ...settings });
const kernel = { C: real(1e-6, 1e9), gamma: real(1e-9, 1e6) };

export const RecipeSchema = Closed(
  {
    steps: Type.Array(
      Type.Union([
        named('savitzky-golay', { window: whole(3, 201), order: whole(0, 6), derivative: whole(0, 2) }),
        named('msc', {}),
        named('snv', {}),
        named('column-norm', {}),
        named('standardise', {}),
        named('wavelet', { wavelet: Type.Optional(Type.String()), level: whole(1, 10) }),
        named('pca', { components: whole(1, 200), whiten: Type.Optional(Type.Boolean()) }),
        named('spa', { fewest: whole(1, 200), most: whole(1, 200) }),
        named('lar', { bands: whole(1, 500) }),
        named('cars', { runs: whole(2, 200) }),
      ]),
    ),
    model: Type.Union([
      named('plsr', { components: whole(1, 100) }),
      named('pls-da', { components: whole(1, 100) }),
      named('lda', { shrinkage: real(0, 1) }),
      named('kernel-ridge', kernel),
      named('svm', kernel),
      named('kernel-elm', { ...kernel, hiddenRatio: real(0.01, 1) }),
      named('deep-forest', { measure: Type.Optional(Type.String()), layers: whole(1, 20) }),
    ]),
    search: Type.Optional(Closed({ name: OneOf(['bayesian', 'grid', 'genetic']), folds: whole(2, 20) })),
  },
  { description: 'Preprocess, select bands, model. A setting that is left out is tuned, or has the paper’s value.' },
);

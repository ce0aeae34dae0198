import Type from 'typebox';
import {
  MAX_STEPS,
  MODEL_SETTINGS,
  SEARCH_SETTINGS,
  type Settings,
  STEP_SETTINGS,
} from '../../../domain/spectral/settings.ts';
import { Closed, OneOf } from '../../../http/schemas.ts';

function anyOf(methods: Record<string, Settings>) {
  const schemas = Object.entries(methods).map(([name, settings]) => {
    const optional = Object.entries(settings).map(([key, bounds]) => [key, Type.Optional(Type.Unsafe(bounds))]);
    return Closed({ name: OneOf([name]), ...Object.fromEntries(optional) });
  });
  return Type.Union(schemas);
}

export const RecipeSchema = Closed(
  {
    steps: Type.Optional(Type.Array(anyOf(STEP_SETTINGS), { maxItems: MAX_STEPS })),
    model: anyOf(MODEL_SETTINGS),
    search: Type.Optional(anyOf(SEARCH_SETTINGS)),
  },
  { description: 'Preprocess, select bands, model. A setting that is left out is tuned, or has the paper’s value.' },
);

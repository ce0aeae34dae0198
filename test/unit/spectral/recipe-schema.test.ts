import { expect, test } from 'vitest';
import { checkSetting } from '../../../src/domain/spectral/read-settings.ts';
import { MODEL_SETTINGS, SEARCH_SETTINGS, STEP_SETTINGS } from '../../../src/domain/spectral/settings.ts';
import { RecipeSchema } from '../../../src/features/spectral/models/recipe-schema.ts';

/** Values at the edge of what a schema allows, and values just past it. */
function edgesOf({ type, enum: choices, minimum, maximum, properties }) {
  if (choices) return { inside: choices, outside: ['other'] };
  if (type === 'boolean') return { inside: [true, false], outside: [1] };
  if (type === 'integer') return { inside: [minimum, maximum], outside: [minimum - 1, maximum + 1, minimum + 0.5] };
  if (type === 'number') return { inside: [minimum, maximum], outside: [minimum * 0.99, maximum * 1.01] };
  const [ends, steps] = [edgesOf(properties.low), edgesOf(properties.steps)];
  const ranges = (side) => [
    ...ends[side].map((end) => ({ low: end, high: end })),
    ...steps[side].map((count) => ({ low: 1, high: 2, steps: count })),
  ];
  return { inside: ranges('inside'), outside: ranges('outside') };
}

const { steps, model, search } = RecipeSchema.properties;

test.each([
  ['steps', steps.items, STEP_SETTINGS],
  ['models', model, MODEL_SETTINGS],
  ['searches', search, SEARCH_SETTINGS],
])('the API describes the %s that are accepted, with their bounds', (_, { anyOf }, rules) => {
  expect(anyOf.map(({ properties }) => properties.name.enum[0]).sort()).toEqual(Object.keys(rules).sort());
  for (const { properties, required } of anyOf) {
    expect(required).toEqual(['name']);
    const { name, ...settings } = properties;
    const accepted = rules[name.enum[0]];
    expect(Object.keys(settings).sort()).toEqual(Object.keys(accepted).sort());
    for (const [setting, schema] of Object.entries(settings)) {
      const { inside, outside } = edgesOf(schema);
      const check = (value) => () => checkSetting(value, accepted[setting], setting);
      for (const value of inside) expect(check(value)).not.toThrow();
      for (const value of outside) expect(check(value)).toThrow(setting);
    }
  }
});

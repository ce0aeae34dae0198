import Type, { type TSchema } from 'typebox';
import type { Method } from '../../domain/columnar/scope.ts';
import { FOOD_GROUPS, FOOD_STATES } from '../../domain/knowledge/food-groups.ts';
import { Closed, Day, OneOf } from '../../http/schemas.ts';
import { type Message, say } from '../../messages/index.ts';

const MOST_METHODS = 100;

const Names = (description?: string) =>
  Type.Array(Type.String({ pattern: '\\S', maxLength: 200 }), { minItems: 1, maxItems: 2000, description });

export const FoodSettings = Type.Record(
  Type.String(),
  Closed({ group: Type.Optional(OneOf(FOOD_GROUPS)), state: Type.Optional(OneOf(FOOD_STATES)) }),
  { description: 'By the food’s name: its `food_group` and `food_state`, where the name gives wrong ones or none.' },
);

export const ScopeSettings = Type.Record(
  Type.String(),
  Closed({
    analytes: Names('What it tests for. `*` is every analyte that the program has.'),
    attributes: Type.Optional(
      Type.Record(Type.String(), Names(), {
        maxProperties: 10,
        description: 'It is used on samples that have one of these values of each attribute.',
      }),
    ),
    from: Type.Optional(Day('The first sampling date on which it is used.')),
    to: Type.Optional(Day('The last.')),
  } satisfies Record<keyof Method, TSchema>),
  {
    maxProperties: MOST_METHODS,
    description: 'By a method’s name: what it tests for, so that unlisted non-detects count in rates.',
  },
);

/** A patch may give part of a method, so the whole is checked once it has been merged. */
export function checkScope(scope: Record<string, Partial<Method>> = {}): Message[] {
  const methods = Object.entries(scope);
  if (methods.length > MOST_METHODS) return [say('too-many-methods', { most: MOST_METHODS })];
  return methods.flatMap(([method, { analytes, from, to }]) => [
    ...(analytes ? [] : [say('method-without-analytes', { method })]),
    ...(from && to && from > to ? [say('method-ends-first', { method })] : []),
  ]);
}

import Type, { type TSchema } from 'typebox';
import { FALSE_ALERTS_PER_YEAR, type ResultRule } from '../../domain/alerts/settings.ts';
import { Closed, Flag } from '../../http/schemas.ts';

const AnyName = (description?: string) =>
  Type.Array(Type.String({ pattern: '\\S', maxLength: 200 }), {
    minItems: 1,
    maxItems: 200,
    ...(description && { description }),
  });

export const ruleProperties = {
  enabled: Type.Optional(Flag('True unless set.')),
  severity: Type.Optional(Type.Number({ minimum: 0, description: 'A failing analyte is at least this severe.' })),
  exceedance: Type.Optional(Type.Number({ minimum: 1, description: 'It is at least this many times past its limit.' })),
  percentOfArfd: Type.Optional(
    Type.Number({ minimum: 0, description: 'A result, failing or not, is at least this percentage of its ARfD.' }),
  ),
  gramsToArfd: Type.Optional(
    Type.Number({
      minimum: 0,
      description: 'Where no percentage decides: at most this much of the food reaches the ARfD.',
    }),
  ),
  analytes: Type.Optional(AnyName('It is one of these.')),
  repeatWithinDays: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 36_500, description: 'The producer failed at most this many days before.' }),
  ),
  attributes: Type.Optional(
    Type.Record(Type.String(), AnyName(), { description: 'The sample has one of these values of each attribute.' }),
  ),
} satisfies Record<keyof ResultRule, TSchema>;

export const AlertSettings = Closed({
  falseAlertsPerYear: Type.Optional(
    Type.Number({
      minimum: 0.1,
      maximum: 100,
      description: `The false trend alerts a year that the program accepts. ${FALSE_ALERTS_PER_YEAR} unless set.`,
    }),
  ),
  rules: Type.Optional(
    Type.Record(Type.String(), Closed(ruleProperties), {
      maxProperties: 50,
      description:
        'By name. A sample raises a `result` alert if it meets all the conditions of a rule. It must fail, unless the rule is about the ARfD. `severe` (severity 4), `exceedance` (10), `repeat` (365 days) and `harm` (100%, or 100 g) hold unless changed here.',
    }),
  ),
});

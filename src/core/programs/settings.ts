import Type, { type Static, type TSchema } from 'typebox';
import { ROLES } from '../../domain/samples/roles.ts';
import type { RuleSettings } from '../../domain/samples/rules.ts';
import { Closed, OneOf } from '../../http/schemas.ts';
import { readingSettingsProperties } from '../../reading/settings.ts';
import { AlertSettings } from './alert-settings.ts';
import { FoodSettings, ScopeSettings } from './knowledge-settings.ts';

const Name = Type.String({ pattern: '\\S', maxLength: 200 });
const Names = (description: string) => Type.Optional(Type.Record(Type.String(), Name, { description }));

const ruleProperties = {
  attributes: Type.Optional(
    Type.Record(
      Type.String(),
      Closed({
        type: Type.Optional(
          OneOf(['number', 'category'], 'Unless set, what the first batch with the attribute showed.'),
        ),
        role: Type.Optional(OneOf(ROLES, 'For an attribute that does not have one of the usual names.')),
        observer: Type.Optional(
          Type.Boolean({
            description:
              'It says who looked, such as the inspector. The forecast learns with it, and ranks without it.',
          }),
        ),
        aliases: Names('From a spelling to the value that it means.'),
      }),
      { description: 'By the attribute’s name.' },
    ),
  ),
  analyteAliases: Names('From a spelling to the analyte that it means.'),
  foods: Type.Optional(FoodSettings),
  scope: Type.Optional(ScopeSettings),
  units: Names('From a spelling to a known unit.'),
  resultWords: Names('From a word for a value or limit to what it means, such as `ND`.'),
  uncertainty: Type.Optional(
    Type.String({ maxLength: 20, description: 'For results that give none, as a percentage such as `50%`.' }),
  ),
} satisfies Record<keyof RuleSettings, TSchema>;

export const RULE_SETTINGS = Object.keys(ruleProperties) as (keyof RuleSettings)[];

export const Settings = Closed(
  {
    autoTrain: Type.Optional(
      Type.Boolean({ description: 'Whether generations train by themselves. True unless set.' }),
    ),
    requireApproval: Type.Optional(
      Type.Boolean({
        description:
          'Whether a correction or a plan needs the approval of a second expert. Only an admin turns it off.',
      }),
    ),
    alerts: Type.Optional(AlertSettings),
    ...ruleProperties,
    ...readingSettingsProperties,
  },
  { description: 'A program’s settings.' },
);
export type Settings = Static<typeof Settings>;

type ObjectSchema = { properties?: Record<string, object>; patternProperties?: Record<string, object> };

/** The schema of a patch to `schema`: any member may also be null. */
function patchFor(schema: ObjectSchema): object {
  const patches = (members?: Record<string, object>) =>
    members &&
    Object.fromEntries(
      Object.entries(members).map(([name, member]) => [name, { if: { type: 'null' }, else: patchFor(member) }]),
    );
  const { properties, patternProperties } = schema;
  return JSON.parse(
    JSON.stringify({
      ...schema,
      required: undefined,
      properties: patches(properties),
      patternProperties: patches(patternProperties),
    }),
  );
}

export const SettingsPatch = Type.Unsafe<object>({
  ...patchFor(Settings),
  description: 'Settings given are changed and the rest stay, inside maps too. `null` removes one.',
  examples: [{ attributes: { food: { aliases: { Zucchini: 'Courgette' } } }, columns: { 'Lab ref': 'sample_id' } }],
});

/** As JSON merge patch, but a union such as a column's meaning is replaced whole, since its forms do not mix. */
export function applyPatch(current: unknown, patch: unknown, schema: ObjectSchema = Settings): unknown {
  const { properties, patternProperties } = schema;
  if (!properties && !patternProperties) return patch;
  const members = new Map(Object.entries(current ?? {}));
  for (const [name, value] of Object.entries(patch as object)) {
    const memberSchema = properties?.[name] ?? Object.values(patternProperties!)[0]!;
    if (value === null) members.delete(name);
    else members.set(name, applyPatch(members.get(name), value, memberSchema));
  }
  return Object.fromEntries(members);
}

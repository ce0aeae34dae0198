import Type, { type Static } from 'typebox';
import { CorrectionBody, ShownChanges } from '../../core/correction-schemas.ts';
import { movementProperties } from '../../core/generations/schemas.ts';
import { Expiry } from '../../http/expiry.ts';
import { Closed, Count, Id, Nullable, OneOf, Reason } from '../../http/schemas.ts';

const name = Type.Optional(Type.String({ minLength: 1, maxLength: 10_000 }));

const ChangeRequest = Closed(
  {
    attribute: name,
    value: Type.Optional(
      Type.Unsafe<string | number>({
        type: ['string', 'number'],
        description: 'For a numeric attribute: a tier as `/weights` names it, or any number in the tier.',
      }),
    ),
    analyte: name,
    tier: Type.Optional(Type.Integer({ minimum: 1, maximum: 4 })),
    sample: name,
    weight: Type.Optional(Type.Number({ minimum: 0, maximum: 10_000 })),
    severity: Type.Optional(Type.Number({ minimum: 0.01, maximum: 100 })),
    risk: Type.Optional(Type.Number({ minimum: 0, maximum: 1 })),
    expected: Type.Optional(
      Type.Number({ description: 'The number that the expert saw. If it has changed, the answer is 409.' }),
    ),
  },
  {
    description: '`{attribute, value, weight}`, `{analyte, tier, weight}`, `{analyte, severity}` or `{sample, risk}`.',
  },
);
export type ChangeRequest = Static<typeof ChangeRequest>;

export const CorrectionRequest = Closed(
  {
    reason: Type.Optional({ ...Reason, description: 'Why. Only a preview may go without.' } as typeof Reason),
    changes: Type.Array(ChangeRequest, { minItems: 1, maxItems: 200 }),
    expiresAt: Type.Optional(Expiry),
  },
  {
    examples: [
      {
        reason: 'Two recalls this quarter.',
        changes: [
          { attribute: 'food', value: 'cured meat', weight: 3 },
          { analyte: 'lead', severity: 3 },
        ],
      },
    ],
  },
);

export const Preview = Type.Object(
  {
    changes: ShownChanges,
    generation: Count('The active generation, which is compared with the one that would follow.'),
    ...movementProperties,
    causes: Type.Object(
      {
        newData: Type.Object(movementProperties, {
          description: 'Training on today’s samples and settings, with the active generation’s corrections.',
        }),
        otherCorrections: Type.Object(
          { ...movementProperties, added: Type.Array(CorrectionBody), removed: Type.Array(CorrectionBody) },
          { description: 'Then the corrections that have begun or ended since.' },
        ),
        correction: Type.Object(movementProperties, { description: 'Then this correction.' }),
      },
      {
        description:
          'Three steps, each from the one before. A sample may move in several, so the counts need not add up.',
      },
    ),
  },
  { description: 'The preview.' },
);

export const Stored = Type.Object(
  {
    id: Id(),
    state: OneOf(['proposed', 'active']),
    job: Nullable(Id()),
    changes: ShownChanges,
  },
  { description: 'Stored. One that is `proposed` waits for a second expert, and has no training `job` yet.' },
);

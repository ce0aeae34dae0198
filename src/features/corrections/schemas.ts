import Type, { type Static } from 'typebox';
import { Expiry } from '../../http/expiry.ts';
import { Closed, Id, Moment, Nullable, OneOf, Open, Reason, Text } from '../../http/schemas.ts';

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

export const ShownChanges = Type.Array(Open('A change, with the `previous` number.'));

export const CorrectionBody = Type.Object({
  id: Id(),
  state: OneOf(['active', 'revoked', 'expired']),
  author: Text(),
  reason: Text(),
  changes: ShownChanges,
  createdAt: Moment(),
  expiresAt: Nullable(Moment()),
  endedAt: Nullable(Moment()),
});

import Type from 'typebox';
import { VERDICTS } from '../../domain/records.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { REASON_KINDS } from '../../domain/risk/reasons.ts';
import { Figure, Nullable, OneOf, Text } from '../../http/schemas.ts';

export const Verdict = OneOf(VERDICTS);
export const Level = OneOf(LEVELS);
export const Review = Nullable(Text('Why a person should look at it. Such a sample is never `low`.'));

export const Reasons = Type.Array(
  Type.Object({
    kind: OneOf(REASON_KINDS),
    name: Text(),
    value: Type.Optional(Type.Unsafe<string | number | null>({ type: ['number', 'string', 'null'] })),
    contribution: Figure(),
  }),
  { description: 'Why the sample has its risk, largest part first. With the baseline they sum to `risk`.' },
);

import Type from 'typebox';
import { Closed, Flag, Id, Moment, Nullable, ProgramName, Text } from '../../http/schemas.ts';

export const NewWebhook = Closed(
  {
    url: Type.String({ maxLength: 2000 }),
    description: Type.Optional(Type.String({ maxLength: 200 })),
    programs: Type.Optional(Type.Array(ProgramName, { minItems: 1, maxItems: 1000, description: 'All, if left out.' })),
  },
  { examples: [{ url: 'https://example.org/tierwatch', description: 'Duty desk' }] },
);

export const Webhook = Type.Object({
  id: Id(),
  url: Text(),
  description: Nullable(Text()),
  programs: Nullable(Type.Array(Text())),
  enabled: Flag(),
  pausedUntil: Nullable(Moment('Nothing is sent before this, as the receiver last asked with `Retry-After`.')),
  createdBy: Text(),
  createdAt: Moment(),
});

import Type from 'typebox';
import { Id, Moment, Nullable, OneOf, Open, Text } from '../http/schemas.ts';

export const ShownChanges = Type.Array(Open('A change, with the `previous` number.'));

export const CorrectionBody = Type.Object({
  id: Id(),
  state: OneOf(['proposed', 'active', 'set-aside', 'revoked', 'expired'], 'Only an `active` one is in force.'),
  author: Text(),
  reason: Text(),
  changes: ShownChanges,
  createdAt: Moment(),
  expiresAt: Nullable(Moment()),
  endedAt: Nullable(Moment()),
  approvedBy: Nullable(Text()),
  approvedAt: Nullable(Moment()),
});

import Type from 'typebox';
import { Count, Id, Moment, Nullable, OneOf, Open, Sentence, Text } from '../../http/schemas.ts';

export function Delivery(types: string[]) {
  const Attempt = Type.Object({
    at: Type.String({ format: 'date-time' }),
    status: Nullable(Count('HTTP’s or SMTP’s. Null if there was no answer.')),
    error: Nullable(Sentence()),
    milliseconds: Count(),
  });
  return Type.Object({
    id: Id('A webhook sends it as `webhook-id`, the same in each attempt.'),
    type: Text(`One of ${types.join(', ')}.`),
    state: OneOf(['pending', 'delivered', 'failed']),
    payload: Open('`{type, timestamp, data}`.'),
    attempts: Type.Array(Attempt),
    createdAt: Moment(),
    nextAttemptAt: Nullable(Moment()),
  });
}

export const Queued = Type.Object({ delivery: Id() }, { description: 'Follow it in the delivery log.' });

import Type from 'typebox';
import {
  Closed,
  Count,
  Flag,
  Id,
  Moment,
  Nullable,
  OneOf,
  Open,
  ProgramName,
  Sentence,
  Text,
} from '../../http/schemas.ts';
import { EVENT_TYPES } from './announce.ts';

export const TEST_EVENT = 'webhook.test';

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
  createdBy: Text(),
  createdAt: Moment(),
});

const Attempt = Type.Object({
  at: Type.String({ format: 'date-time' }),
  status: Nullable(Count('Null if there was no answer.')),
  error: Nullable(Sentence()),
  milliseconds: Count(),
});

export const Delivery = Type.Object({
  id: Id('Sent as `webhook-id`, the same in each attempt.'),
  type: Text(`One of ${[...EVENT_TYPES, TEST_EVENT].join(', ')}.`),
  state: OneOf(['pending', 'delivered', 'failed']),
  payload: Open('`{type, timestamp, data}`, as sent.'),
  attempts: Type.Array(Attempt),
  createdAt: Moment(),
  nextAttemptAt: Nullable(Moment()),
});

export const Queued = Type.Object({ delivery: Id() }, { description: 'Follow it in the delivery log.' });

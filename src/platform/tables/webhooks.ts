import type { Generated } from 'kysely';
import type { OptionalJson } from './json.ts';

export interface WebhookTables {
  webhooks: {
    id: Generated<string>;
    url: string;
    description: string | null;
    secret: string;
    programs: string[] | null;
    enabled: Generated<boolean>;
    createdBy: string;
    createdAt: Generated<Date>;
  };
  deliveries: {
    number: Generated<number>;
    id: Generated<string>;
    webhookId: string;
    type: string;
    payload: string;
    state: Generated<'pending' | 'delivered' | 'failed'>;
    attempts: OptionalJson;
    createdAt: Generated<Date>;
    nextAttemptAt: Generated<Date | null>;
  };
}

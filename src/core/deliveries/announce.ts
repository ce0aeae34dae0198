import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';
import { addDeliveries } from './repository.ts';
import { mailDue } from './schedule.ts';

export const WEBHOOK_EVENTS = ['alert.raised', 'alert.retracted'] as const;
export const EVENT_TYPES = ['case.reopened', ...WEBHOOK_EVENTS] as const;

export interface Announcement {
  type: (typeof EVENT_TYPES)[number];
  program: { id: number; name: string };
  /** Worded in English by `wordAll`. Mail needs its `id` and its `message`. */
  data: object;
}

async function webhooksFor(tx: Database, { type, program }: Announcement) {
  if (!WEBHOOK_EVENTS.some((sent) => sent === type)) return [];
  return tx
    .selectFrom('webhooks')
    .select('id as webhookId')
    .where('enabled', '=', true)
    .where(sql<boolean>`(programs is null or ${program.name} = any(programs))`)
    .forKeyShare()
    .execute();
}

async function subscribersOf(tx: Database, programId: number) {
  const subscriptions = await tx
    .selectFrom('subscriptions')
    .select(['id', 'frequency', 'hour', 'timeZone'])
    .where('programId', '=', programId)
    .forKeyShare()
    .execute();
  return subscriptions.map(({ id, ...schedule }) => ({ subscriptionId: id, nextAttemptAt: mailDue(schedule) }));
}

/** Call it in the transaction of the change, so that nothing is sent for a change that was not stored. */
export async function announce(tx: Database, announcement: Announcement): Promise<void> {
  const { type, program, data } = announcement;
  const destinations = [...(await webhooksFor(tx, announcement)), ...(await subscribersOf(tx, program.id))];
  await addDeliveries(tx, destinations, type, { program: program.name, ...data });
}

import { sql } from 'kysely';
import type { Sentence } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';

export interface Attempt {
  at: string;
  /** Null if there was no answer. */
  status: number | null;
  error: Sentence | null;
  milliseconds: number;
}

/** After each failed attempt: about three days in all. */
const RETRY_SECONDS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
/** An attempt that has not been recorded by then was cut off, and is made again. */
const LEASE_SECONDS = 60;
const KEPT_DAYS = 90;

function dueDeliveries(db: Database) {
  return db
    .selectFrom('deliveries')
    .where('state', '=', 'pending')
    .where('nextAttemptAt', '<=', secondsFromNow())
    .where('webhookId', 'in', db.selectFrom('webhooks').select('id').where('enabled', '=', true));
}

export function webhooksWithDueDeliveries(db: Database) {
  return dueDeliveries(db).select('webhookId').distinct().execute();
}

export async function addDeliveries(tx: Database, webhookIds: string[], type: string, data: object) {
  if (webhookIds.length === 0) return [];
  const payload = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
  return tx
    .insertInto('deliveries')
    .values(webhookIds.map((webhookId) => ({ webhookId, type, payload })))
    .returning('id')
    .execute();
}

export type DueDelivery = Awaited<ReturnType<typeof takeDueDeliveries>>[number];

export function takeDueDeliveries(db: Database, webhookId: string, count: number) {
  const own = dueDeliveries(db).select('deliveries.number').where('webhookId', '=', webhookId);
  const due = own.orderBy('nextAttemptAt').limit(count).forUpdate().skipLocked();
  return db
    .updateTable('deliveries')
    .from('webhooks')
    .set({ nextAttemptAt: secondsFromNow(LEASE_SECONDS) })
    .whereRef('webhooks.id', '=', 'webhookId')
    .where('number', '=', sql<number>`any(array(${due}))`)
    .returning(['deliveries.id', 'webhookId', 'payload', 'attempts', 'url', 'secret'])
    .$narrowType<{ attempts: Attempt[] }>()
    .execute();
}

export async function recordAttempt(db: Database, { id, attempts }: DueDelivery, attempt: Attempt): Promise<void> {
  const wait = attempt.error === null ? undefined : RETRY_SECONDS[attempts.length];
  const ended = attempt.error === null ? 'delivered' : 'failed';
  await db
    .updateTable('deliveries')
    .set({
      attempts: JSON.stringify([...attempts, attempt]),
      state: wait === undefined ? ended : 'pending',
      nextAttemptAt: wait === undefined ? null : secondsFromNow(wait),
    })
    .where('id', '=', id)
    .execute();
}

/** False if the webhook has no such delivery. */
export async function deliverAgain(db: Database, webhookId: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set({ state: 'pending', nextAttemptAt: secondsFromNow() })
    .where((delivery) => delivery.and({ webhookId, id }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export function listDeliveries(db: Database, webhookId: string, { before, count }: { before: number; count: number }) {
  return db
    .selectFrom('deliveries')
    .select(['number', 'id', 'type', 'state', 'attempts', 'createdAt', 'nextAttemptAt'])
    .select(sql<object>`payload::json`.as('payload'))
    .where('webhookId', '=', webhookId)
    .where('number', '<', before)
    .orderBy('number', 'desc')
    .limit(count)
    .$narrowType<{ attempts: Attempt[] }>()
    .execute();
}

export async function dropOldDeliveries(db: Database): Promise<void> {
  await db
    .deleteFrom('deliveries')
    .where('createdAt', '<', secondsFromNow(-KEPT_DAYS * 86_400))
    .execute();
}

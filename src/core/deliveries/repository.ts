import { type Expression, sql } from 'kysely';
import type { Sentence } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { retrySeconds, withJitter } from './schedule.ts';

export interface Attempt {
  at: string;
  /** HTTP's or SMTP's. Null if there was no answer. */
  status: number | null;
  error: Sentence | null;
  milliseconds: number;
}

/** Where a delivery goes and, unless that is now, when. */
export type Destination = { webhookId: string } | { subscriptionId: string; nextAttemptAt?: Date };

/** A query for the ids of the receivers that may be sent to now. */
export type ReadyReceivers = Expression<{ id: string }>;

/** An attempt that has not been recorded by then was cut off, and is made again. */
const LEASE_SECONDS = 60;
const KEPT_DAYS = 90;

function dueDeliveries(db: Database, ready: ReadyReceivers) {
  return db
    .selectFrom('deliveries')
    .where('state', '=', 'pending')
    .where('nextAttemptAt', '<=', secondsFromNow())
    .where(sql<boolean>`receiver_id in ${ready}`);
}

export function receiversWithDueDeliveries(db: Database, ready: ReadyReceivers) {
  return dueDeliveries(db, ready).select('receiverId').distinct().execute();
}

export async function addDeliveries(tx: Database, destinations: Destination[], type: string, data: object) {
  if (destinations.length === 0) return [];
  const payload = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
  return tx
    .insertInto('deliveries')
    .values(destinations.map((destination) => ({ ...destination, type, payload })))
    .returning('id')
    .execute();
}

export type DueDelivery = Awaited<ReturnType<typeof takeDueDeliveries>>[number];

/** Oldest first. */
export async function takeDueDeliveries(db: Database, ready: ReadyReceivers, receiverId: string, count: number) {
  const due = dueDeliveries(db, ready)
    .select('number')
    .where('receiverId', '=', receiverId)
    // Two workers that ask together would otherwise each take a part of one digest.
    .where(sql<boolean>`(select pg_try_advisory_xact_lock(hashtext(${receiverId})))`)
    .orderBy('nextAttemptAt')
    .limit(count)
    .forUpdate()
    .skipLocked();
  const taken = await db
    .updateTable('deliveries')
    .set({ nextAttemptAt: secondsFromNow(LEASE_SECONDS) })
    .where('number', '=', sql<number>`any(array(${due}))`)
    .returning(['number', 'id', 'payload', 'attempts'])
    .$narrowType<{ attempts: Attempt[] }>()
    .execute();
  return taken.sort((a, b) => a.number - b.number);
}

/** Those that were sent together fall due together again. `askedSeconds` is the wait that the receiver asked for. */
export async function recordAttempt(db: Database, sent: DueDelivery[], attempt: Attempt, askedSeconds?: number) {
  const random = Math.random();
  const ended = attempt.error === null ? 'delivered' : 'failed';
  const rows = sent.map(({ id, attempts }) => {
    const wait = attempt.error === null ? undefined : retrySeconds(attempts.length + 1, askedSeconds);
    const next = wait === undefined ? { state: ended } : { state: 'pending', wait: withJitter(wait, random) };
    return { id, attempts: [...attempts, attempt], ...next };
  });
  await sql`
    update deliveries
    set attempts = sent.attempts, state = sent.state, next_attempt_at = now() + make_interval(secs => sent.wait)
    from json_to_recordset(${JSON.stringify(rows)}) as sent(id uuid, attempts json, state text, wait float8)
    where deliveries.id = sent.id`.execute(db);
}

/** False if the receiver has no such delivery. */
export async function deliverAgain(db: Database, receiverId: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set({ state: 'pending', nextAttemptAt: secondsFromNow() })
    .where((delivery) => delivery.and({ receiverId, id }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Moves the deliveries that wait until `from`, to `to` or to now. */
export async function reschedule(tx: Database, receiverId: string, from: Date, to?: Date): Promise<void> {
  await tx
    .updateTable('deliveries')
    .set({ nextAttemptAt: to ?? sql`now()` })
    .where((delivery) => delivery.and({ receiverId, nextAttemptAt: from }))
    .execute();
}

export function listDeliveries(db: Database, receiverId: string, { before, count }: { before: number; count: number }) {
  return db
    .selectFrom('deliveries')
    .select(['number', 'id', 'type', 'state', 'attempts', 'createdAt', 'nextAttemptAt'])
    .select(sql<object>`payload::json`.as('payload'))
    .where('receiverId', '=', receiverId)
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

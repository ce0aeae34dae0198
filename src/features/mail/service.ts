import { randomBytes } from 'node:crypto';
import { type Actor, record } from '../../core/audit.ts';
import { reschedule } from '../../core/deliveries/repository.ts';
import { clockIn, type MailSchedule, mailDue } from '../../core/deliveries/schedule.ts';
import { changeProgram } from '../../core/programs/repository.ts';
import { invalidAt } from '../../http/validation.ts';
import { type Reader, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';

type Preferences = MailSchedule & Pick<Reader, 'language'>;

const MOST_SUBSCRIPTIONS = 200;
const SHOWN = ['id', 'email', 'language', 'frequency', 'hour', 'timeZone', 'createdBy', 'createdAt'] as const;

const subscriptionsOf = (db: Database, programId: number) =>
  db.selectFrom('subscriptions').select(SHOWN).where('programId', '=', programId);

export const listSubscriptions = (db: Database, programId: number) =>
  subscriptionsOf(db, programId).orderBy('createdAt').execute();

export async function requireSubscription(db: Database, programId: number, id: string) {
  const subscription = await subscriptionsOf(db, programId).where('id', '=', id).executeTakeFirst();
  if (!subscription) throw notFound(say('no-subscription', { id }));
  return subscription;
}

export function findSubscriber(db: Database, by: 'subscriptions.id' | 'token', value: string) {
  return db
    .selectFrom('subscriptions')
    .innerJoin('programs', 'programs.id', 'programId')
    .selectAll('subscriptions')
    .select('programs.name as program')
    .where(by, '=', value)
    .executeTakeFirst();
}

function checkTimeZone(timeZone: string): void {
  try {
    clockIn(timeZone);
  } catch {
    throw invalidAt('/timeZone', say('unknown-time-zone', { timeZone }));
  }
}

export function subscribe(db: Database, programId: number, wanted: Preferences & { email: string }, actor: Actor) {
  checkTimeZone(wanted.timeZone);
  return changeProgram(db, programId, async (tx) => {
    const others = await listSubscriptions(tx, programId);
    if (others.some(({ email }) => email.toLowerCase() === wanted.email.toLowerCase())) {
      throw new Problem(409, 'already-subscribed', say('already-subscribed', { email: wanted.email }));
    }
    if (others.length >= MOST_SUBSCRIPTIONS) {
      throw new Problem(409, 'too-many-subscriptions', say('too-many-subscriptions', { most: MOST_SUBSCRIPTIONS }));
    }
    const token = `stop_${randomBytes(16).toString('hex')}`;
    const subscription = await tx
      .insertInto('subscriptions')
      .values({ ...wanted, programId, token, createdBy: actor.name })
      .returning(SHOWN)
      .executeTakeFirstOrThrow();
    await record(tx, { programId, actor, action: 'subscription.created', subject: subscription.id, details: wanted });
    return subscription;
  });
}

export function changeSubscription(
  db: Database,
  programId: number,
  id: string,
  changes: Partial<Preferences>,
  actor: Actor,
) {
  if (changes.timeZone !== undefined) checkTimeZone(changes.timeZone);
  return changeProgram(db, programId, async (tx) => {
    const before = await requireSubscription(tx, programId, id);
    const after = { ...before, ...changes };
    if (Object.keys(changes).length === 0) return after;
    await tx.updateTable('subscriptions').set(changes).where('id', '=', id).execute();
    const digest = mailDue(before);
    if (digest) await reschedule(tx, id, digest, mailDue(after));
    const details = { email: before.email, ...changes };
    await record(tx, { programId, actor, action: 'subscription.changed', subject: before.id, details });
    return after;
  });
}

/** Mail that has not yet been sent goes with it. */
export function unsubscribe(db: Database, programId: number, id: string, actor: Actor, reason?: string) {
  return db.transaction().execute(async (tx) => {
    const ended = await tx
      .deleteFrom('subscriptions')
      .where((subscription) => subscription.and({ programId, id }))
      .returning('email')
      .executeTakeFirst();
    if (ended)
      await record(tx, { programId, actor, action: 'subscription.deleted', subject: id, reason, details: ended });
  });
}

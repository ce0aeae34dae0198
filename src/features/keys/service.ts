import { hash, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { type Actor, record, THE_SERVICE } from '../../core/audit.ts';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import type { Role } from '../../text/grants.ts';

export interface KeyRequest {
  name: string;
  role: Role;
  programs?: string[];
  expiresAt?: Date;
  /** Makes it a person's sign-in. It is their id at the identity provider. */
  subject?: string;
}

/** Keys are long and random, so a fast hash is safe. Comparing hashes also leaks nothing through timing. */
export function hashOf(key: string): string {
  return hash('sha256', key);
}

export function usableKeys(db: Database) {
  return db
    .selectFrom('keys')
    .where('revokedAt', 'is', null)
    .where((key) => key.or([key('expiresAt', 'is', null), key('expiresAt', '>', secondsFromNow())]));
}

export async function createKey(
  tx: Database,
  request: KeyRequest,
  actor: Actor,
  reason?: string,
): Promise<{ id: string; key: string }> {
  const key = `tw_${randomBytes(32).toString('base64url')}`;
  const { id } = await tx
    .insertInto('keys')
    .values({ ...request, hash: hashOf(key) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const action = request.subject === undefined ? 'key.created' : 'sign-in.started';
  await record(tx, { programId: null, actor, action, subject: id, reason, details: request });
  return { id, key };
}

/** Makes an admin key if nobody could otherwise get in. */
export function createFirstKey(db: Database): Promise<string | undefined> {
  return db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('tierwatch first key'))`.execute(tx);
    const admin = usableKeys(tx)
      .select('id')
      .where('role', '=', 'admin')
      .where('programs', 'is', null)
      .where('subject', 'is', null);
    if (await admin.executeTakeFirst()) return undefined;
    return (await createKey(tx, { name: 'admin', role: 'admin' }, THE_SERVICE)).key;
  });
}

/** With the sign-ins that still hold. */
export function listKeys(db: Database) {
  return db
    .selectFrom('keys')
    .select(['id', 'name', 'role', 'programs', 'createdAt', 'expiresAt', 'revokedAt'])
    .select(sql<boolean>`subject is not null`.as('signIn'))
    .where((key) => key.or([key('subject', 'is', null), key('id', 'in', usableKeys(db).select('id'))]))
    .orderBy('createdAt')
    .execute();
}

export async function revokeKey(tx: Database, id: string, actor: Actor, reason?: string): Promise<void> {
  const key = await tx
    .selectFrom('keys')
    .select(['name', 'revokedAt', 'subject'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!key) throw notFound(say('no-key', { id }));
  if (key.revokedAt) return;
  await tx.updateTable('keys').set({ revokedAt: secondsFromNow() }).where('id', '=', id).execute();
  const action = key.subject === null ? 'key.revoked' : 'sign-in.ended';
  await record(tx, { programId: null, actor, action, subject: id, reason, details: { name: key.name } });
}

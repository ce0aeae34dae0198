import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { type Actor, record } from '../../core/audit.ts';
import type { Services } from '../../core/services.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { RefusedTarget, resolveTarget } from '../../platform/outbound.ts';
import { notFound, Problem } from '../../platform/problem.ts';

interface WebhookRequest {
  url: string;
  description?: string;
  programs?: string[];
}

const MOST_WEBHOOKS = 100;

function shownWebhooks(db: Database) {
  return db
    .selectFrom('webhooks')
    .select(['id', 'url', 'description', 'programs', 'enabled', 'pausedUntil', 'createdBy', 'createdAt']);
}

export function listWebhooks(db: Database) {
  return shownWebhooks(db).orderBy('createdAt').execute();
}

export async function requireWebhook(db: Database, id: string) {
  const webhook = await shownWebhooks(db).where('id', '=', id).executeTakeFirst();
  if (!webhook) throw notFound(say('no-webhook', { id }));
  return webhook;
}

async function checkedUrl(written: string, allowedNetworks: string[]): Promise<URL> {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw invalidAt('/url', say('url-not-http'));
  if (url.username || url.password) throw invalidAt('/url', say('url-with-password'));
  // A name that does not resolve now is accepted: it may resolve later, and each attempt checks it again.
  await resolveTarget(url, allowedNetworks).catch((error: unknown) => {
    if (error instanceof RefusedTarget) throw invalidAt('/url', error.sentence);
  });
  return url;
}

export async function createWebhook({ db, config }: Services, request: WebhookRequest, actor: Actor, reason?: string) {
  const url = await checkedUrl(request.url, config.webhookNetworks);
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  return db.transaction().execute(async (tx) => {
    if ((await listWebhooks(tx)).length >= MOST_WEBHOOKS) {
      throw new Problem(409, 'too-many-webhooks', say('too-many-webhooks', { most: MOST_WEBHOOKS }));
    }
    const { id } = await tx
      .insertInto('webhooks')
      .values({ ...request, url: url.href, secret, createdBy: actor.name })
      .returning('id')
      .executeTakeFirstOrThrow();
    // A receiver's path is often secret, so it is kept out of the audit trail, which is never deleted.
    const details = { ...request, url: url.origin };
    await record(tx, { programId: null, actor, action: 'webhook.created', subject: id, reason, details });
    return { id, secret };
  });
}

export async function setEnabled(db: Database, id: string, enabled: boolean, actor: Actor, reason?: string) {
  await db.transaction().execute(async (tx) => {
    const change = tx.updateTable('webhooks').set({ enabled }).where('id', '=', id).where('enabled', '!=', enabled);
    if ((await change.executeTakeFirst()).numUpdatedRows === 0n) return;
    await record(tx, { programId: null, actor, action: 'webhook.changed', subject: id, reason, details: { enabled } });
  });
}

/** A receiver that asks for time asks it for all its deliveries. */
export async function pause(db: Database, id: string, seconds: number): Promise<void> {
  const pausedUntil = sql<Date>`greatest(paused_until, ${secondsFromNow(seconds)})`;
  await db.updateTable('webhooks').set({ pausedUntil }).where('id', '=', id).execute();
}

export async function resume(db: Database, id: string): Promise<void> {
  await db.updateTable('webhooks').set({ pausedUntil: null }).where('id', '=', id).execute();
}

export async function deleteWebhook(db: Database, id: string, actor: Actor, reason?: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await requireWebhook(tx, id);
    await tx.deleteFrom('webhooks').where('id', '=', id).execute();
    await record(tx, { programId: null, actor, action: 'webhook.deleted', subject: id, reason });
  });
}

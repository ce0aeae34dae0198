import { recognised } from '../messages/index.ts';
import type { Database } from '../platform/database.ts';

/** Who did something. `keyId` is null for the service itself and for TIERWATCH_ADMIN_KEY. */
export interface Actor {
  name: string;
  keyId: string | null;
}

export const THE_SERVICE: Actor = { name: 'tierwatch', keyId: null };

export const ACTIONS = [
  'program.created',
  'settings.changed',
  'limits.changed',
  'verdicts.changed',
  'reference.loaded',
  'reference.removed',
  'batch.posted',
  'batch.withdrawn',
  'correction.posted',
  'correction.proposed',
  'correction.approved',
  'correction.set-aside',
  'correction.restored',
  'correction.revoked',
  'correction.expired',
  'generation.trained',
  'generation.activated',
  'generation.retired',
  'alert.acknowledged',
  'alert.closed',
  'alert.reopened',
  'plan.created',
  'plan.edited',
  'plan.replanned',
  'plan.approved',
  'plan.deleted',
  'plan.linked',
  'plan.unlinked',
  'spectra.uploaded',
  'spectra.deleted',
  'spectral-model.trained',
  'spectral-model.imported',
  'spectral-model.transferred',
  'spectral-model.deleted',
  'screening.attached',
  'screening.matched',
  'screening.removed',
  'model-check.changed',
  'webhook.created',
  'webhook.changed',
  'webhook.deleted',
  'case.opened',
  'case.changed',
  'case.linked',
  'case.unlinked',
  'case.noted',
  'case.action-recorded',
  'case.action-removed',
  'case.closed',
  'case.reopened',
  'report.issued',
  'subscription.created',
  'subscription.changed',
  'subscription.deleted',
  'key.created',
  'key.revoked',
  'sign-in.started',
  'sign-in.ended',
] as const;

export interface AuditEvent {
  programId: number | null;
  actor: Actor;
  action: (typeof ACTIONS)[number];
  subject: string | number;
  reason?: string;
  details?: object;
}

/** Call it in the transaction of the change. */
export async function record(tx: Database, { actor, subject, details = {}, ...event }: AuditEvent): Promise<void> {
  await tx
    .insertInto('audit')
    .values({
      ...event,
      actor: actor.name,
      keyId: actor.keyId,
      subject: String(subject),
      details: JSON.stringify(details),
    })
    .execute();
}

export async function listEvents(
  db: Database,
  { programId, action }: { programId?: number; action?: string },
  { before, count }: { before: number; count: number },
) {
  const events = await db
    .selectFrom('audit')
    .leftJoin('programs', 'programs.id', 'audit.programId')
    .select(['number', 'at', 'actor', 'keyId', 'action', 'programs.name as program', 'subject', 'reason'])
    .select((row) => row.ref('details').$castTo<object>().as('details'))
    .$if(programId !== undefined, (query) => query.where('programId', '=', programId!))
    .$if(action !== undefined, (query) => query.where('action', '=', action!))
    .where('number', '<', before)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
  // A reason is text, since most are people's own. The service's are known by their English.
  return events.map((event) => ({ ...event, reason: event.reason && recognised(event.reason) }));
}

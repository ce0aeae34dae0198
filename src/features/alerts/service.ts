import { type Actor, record } from '../../core/audit.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { markHandled, raiseRevision, requireAlert } from './repository.ts';

interface Handling {
  state: 'acknowledged' | 'closed';
  actor: Actor;
  reason?: string;
}

/** Asking for the state that an alert already has changes nothing. */
export function handleAlert(db: Database, programId: number, id: string, { state, actor, reason }: Handling) {
  return db.transaction().execute(async (tx) => {
    await raiseRevision(tx, programId);
    const alert = await requireAlert(tx, programId, id);
    if (alert.state === state) return alert;
    if (alert.state === 'closed' || alert.state === 'retracted') {
      throw new Problem(409, 'alert-ended', say('alert-ended', { state: alert.state, wanted: state }));
    }
    await markHandled(tx, id, { state, handledBy: actor.name, reason: reason ?? null });
    const details = { message: alert.message };
    await record(tx, { programId, actor, action: `alert.${state}`, subject: alert.id, reason, details });
    return requireAlert(tx, programId, id);
  });
}

import type { Actor, AuditEvent } from '../../core/audit.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { handleAlerts, raiseRevision } from '../alerts/index.ts';
import { audit, requireCase, type StoredCase } from './repository.ts';

/** A case inside the transaction that changes it. */
export interface Change {
  tx: Database;
  program: Program;
  found: StoredCase;
  actor: Actor;
  audit(action: AuditEvent['action'], details: object, reason?: string): Promise<void>;
  handle(alerts: string[], state: 'acknowledged' | 'closed', reason?: string): Promise<unknown>;
}

/**
 * `target` is the case's id, or stores a new case and gives its id. Cases share their alerts' lock, so that a scan comes
 * wholly before a closing or wholly after it.
 */
export function changeCase<Result>(
  { db, reactions }: Services,
  { program, actor, target }: { program: Program; actor: Actor; target: string | ((tx: Database) => Promise<string>) },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await raiseRevision(tx, program.id);
    const found = await requireCase(tx, program.id, typeof target === 'string' ? target : await target(tx));
    return work({
      tx,
      program,
      found,
      actor,
      audit: (action, details, reason) => audit(tx, found, actor, { action, details, reason }),
      handle: async (ids, state, reason) =>
        ids.length > 0 && handleAlerts(tx, reactions, program, ids, { state, actor, reason }),
    });
  });
}

export function requireOpen({ state, number }: StoredCase): void {
  if (state === 'closed') throw new Problem(409, 'case-closed', say('case-closed', { number }));
}

import type { Database } from '../../platform/database.ts';
import { type AuditEvent, record } from '../audit.ts';
import type { Program } from './repository.ts';
import { noteVersion } from './versions.ts';

export interface ProgramChange extends Pick<AuditEvent, 'action' | 'actor' | 'reason'> {
  /** What it alters: how stored text is judged, what training learns from, or only what readers see. */
  affects: 'rules' | 'data' | 'answers';
  /** Whether it could raise or retract an alert. */
  affectsAlerts?: boolean;
  /** For a batch: its sender's word on whether it is history. */
  isHistory?: boolean;
  activates?: Pick<Program, 'generation' | 'pinnedVersion'>;
  /** Stores the change under the program's new version, and describes it for the audit trail. */
  write(program: Program): Promise<Pick<AuditEvent, 'subject' | 'details'>>;
}

/** Runs in the change's transaction. It may commit a further change, and name a job for the change's author to follow. */
export type Reaction = (
  tx: Database,
  changed: { program: Program; change: ProgramChange; quietSeconds: number; commitChange: CommitChange },
) => Promise<string | null>;

/** Functions cannot be sent to a thread, so the wiring names a module whose default export lists the reactions. */
export interface Reactions {
  module: string;
  quietSeconds: number;
}

/** Raises the version, stores the change, audits it and calls the reactions. `tx` must hold the program's lock. */
export type CommitChange = (
  tx: Database,
  locked: Program,
  change: ProgramChange,
) => Promise<{ program: Program; subject: string; job: string | null }>;

function raiseVersion(tx: Database, locked: Program, { affects, activates }: ProgramChange): Promise<Program> {
  const version = locked.version + 1;
  return tx
    .updateTable('programs')
    .set({
      version,
      dataVersion: affects === 'answers' ? undefined : version,
      rulesVersion: affects === 'rules' ? version : undefined,
      ...activates,
    })
    .where('id', '=', locked.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Call it before taking a lock, since it loads modules. */
export async function loadCommitChange({ module, quietSeconds }: Reactions): Promise<CommitChange> {
  const reactions: Reaction[] = (await import(module)).default;
  const commitChange: CommitChange = async (tx, locked, change) => {
    const { action, actor, reason } = change;
    const program = await raiseVersion(tx, locked, change);
    await noteVersion(tx, program);
    const { subject, details } = await change.write(program);
    await record(tx, { programId: program.id, action, actor, reason, subject, details });
    let job = null;
    for (const react of reactions) job = (await react(tx, { program, change, quietSeconds, commitChange })) ?? job;
    return { program, subject: String(subject), job };
  };
  return commitChange;
}

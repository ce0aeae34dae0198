import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import { addJob, takeOverJob, waitingJobs } from '../../core/jobs/repository.ts';
import type { Reaction } from '../../core/programs/changes.ts';
import type { Database } from '../../platform/database.ts';
import { storeOverride } from './posted.ts';

/** Long enough for a burst of batches to share a scan, and short enough for a result that cannot wait. */
const PAUSE_SECONDS = 2;

const scanOf = (programId: number, { name }: Actor) =>
  ({ programId, kind: 'scan', input: {}, createdBy: name }) as const;

/** A scan reads the program only when it starts, so one that is waiting serves this change too. */
export const scanAfterChange: Reaction = async (tx, { program, change }) => {
  if (change.isHistory !== undefined) await storeOverride(tx, program, change.isHistory);
  if (change.affectsAlerts && (await waitingJobs(tx, program.id, 'scan')).length === 0)
    await addJob(tx, { ...scanOf(program.id, THE_SERVICE), automatic: true, delaySeconds: PAUSE_SECONDS });
  return null;
};

/** Needs the program's lock. */
export async function requestScan(tx: Database, programId: number, actor: Actor): Promise<string> {
  const request = scanOf(programId, actor);
  const [waiting] = await waitingJobs(tx, programId, 'scan');
  return waiting && (await takeOverJob(tx, waiting.id, request)) ? waiting.id : addJob(tx, request);
}

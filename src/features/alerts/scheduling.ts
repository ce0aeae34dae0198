import type { Database } from '../../platform/database.ts';
import { type Actor, THE_SERVICE } from '../audit/repository.ts';
import { addJob, takeOverJob, waitingJobs } from '../jobs/repository.ts';

/** Long enough for a burst of batches to share a scan, and short enough for a result that cannot wait. */
const PAUSE_SECONDS = 2;

const scanOf = (programId: number, { name }: Actor) =>
  ({ programId, kind: 'scan', input: {}, createdBy: name }) as const;

/** Needs the program's lock. A scan reads the program only when it starts, so one that waits serves this change too. */
export async function scanSoon(tx: Database, programId: number): Promise<void> {
  if ((await waitingJobs(tx, programId, 'scan')).length > 0) return;
  await addJob(tx, { ...scanOf(programId, THE_SERVICE), automatic: true, delaySeconds: PAUSE_SECONDS });
}

/** Needs the program's lock. */
export async function requestScan(tx: Database, programId: number, actor: Actor): Promise<string> {
  const request = scanOf(programId, actor);
  const [waiting] = await waitingJobs(tx, programId, 'scan');
  return waiting && (await takeOverJob(tx, waiting.id, request)) ? waiting.id : addJob(tx, request);
}

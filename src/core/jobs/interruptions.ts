import { sql } from 'kysely';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem, problemBody } from '../../platform/problem.ts';
import { type Claim, endJob, requeueJob } from './repository.ts';

const MOST_CRASHES = 5;

/** Queues a job again after an interruption that it cannot have caused. This does not count as a crash. */
export async function handBack(db: Database, claim: Claim, delaySeconds: number): Promise<void> {
  await sql`
    update jobs set excused_attempts = excused_attempts + 1
    where id = ${claim.id} and attempts = ${claim.attempts} and state = 'running'`.execute(db);
  await requeueJob(db, claim, delaySeconds);
}

/** After a crash of its worker or of the database. A job fails after several crashes, since it may be their cause. */
export async function retryOrFail(db: Database, claim: Claim, { backOff }: { backOff: boolean }): Promise<void> {
  const { rows } = await sql<{ crashes: number }>`
    select attempts - excused_attempts as crashes from jobs where id = ${claim.id}`.execute(db);
  const crashes = rows[0]?.crashes ?? 0;
  if (crashes < MOST_CRASHES) return requeueJob(db, claim, backOff ? 2 ** crashes : 0);
  const problem = new Problem(500, 'interrupted', say('job-interrupted', { crashes }));
  await endJob(db, claim, { state: 'failed', error: problemBody(problem) });
}

import { problemBody } from '../../http/problems.ts';
import { type Database, isTransient } from '../../platform/database.ts';
import { periodically } from '../../platform/periodic.ts';
import { Problem } from '../../platform/problem.ts';
import type { JobQueue } from '../../platform/queue.ts';
import type { RunOptions } from '../../platform/threads.ts';
import type { Services } from '../services.ts';
import { beat, type Claim, claimJob, endJob, type Job, requeueJob, runnableJobs, silentJobs } from './repository.ts';

/** Ends its job itself, in the transaction that stores the work. If it throws, the job fails or is tried again. */
export type JobHandler = (services: Services, job: Job, options: RunOptions) => Promise<void>;

const CONCURRENCY = 3;
const MOST_ATTEMPTS = 5;
const BEAT_SECONDS = 0.25;
/** A job whose worker has been silent this long is given to another. */
export const SILENT_SECONDS = 20;

export async function dispatch(db: Database, queue: JobQueue): Promise<void> {
  for (const { id, attempts } of await runnableJobs(db)) await queue.send(id, attempts);
}

async function retryOrFail(db: Database, claim: Claim, delaySeconds: number): Promise<void> {
  if (claim.attempts < MOST_ATTEMPTS) return requeueJob(db, claim, delaySeconds);
  const problem = new Problem(500, 'interrupted', `The job was interrupted ${claim.attempts} times. See the log.`);
  await endJob(db, claim, { state: 'failed', error: problemBody(problem) });
}

export async function recoverJobs(db: Database, silentSeconds: number): Promise<void> {
  for (const claim of await silentJobs(db, silentSeconds)) await retryOrFail(db, claim, 0);
}

/** Takes jobs from the queue until stopped. Stopping hands unfinished jobs back. */
export function runJobs(services: Services, handlers: Record<string, JobHandler>): { stop(): Promise<void> } {
  const { db } = services;
  const stopping = new AbortController();
  const running = new Set<Promise<void>>();

  async function run(id: string): Promise<void> {
    const job = stopping.signal.aborted ? undefined : await claimJob(db, id);
    if (!job) return;
    const log = services.log.child({ job: id, kind: job.kind });
    let progress = 0;
    const heart = periodically('A heartbeat', BEAT_SECONDS, log, () => beat(db, job, progress));
    const onProgress = (share: number) => {
      progress = Math.round(share * 1000) / 1000;
    };
    try {
      await handlers[job.kind]!(services, job, { signal: stopping.signal, onProgress });
      log.info('A job ended');
    } catch (error) {
      if (stopping.signal.aborted) return await requeueJob(db, job, 0);
      log[error instanceof Problem ? 'warn' : 'error']({ err: error }, 'A job failed');
      if (isTransient(error)) return await retryOrFail(db, job, 2 ** job.attempts);
      const unexpected = new Problem(500, 'internal', `Something went wrong. The log has the cause, under job ${id}.`);
      await endJob(db, job, { state: 'failed', error: problemBody(error instanceof Problem ? error : unexpected) });
    } finally {
      await heart.stop();
      services.dispatchJobs();
    }
  }

  services.queue.receive(CONCURRENCY, (id) => {
    const attempt = run(id).finally(() => running.delete(attempt));
    running.add(attempt);
    return attempt;
  });

  return {
    async stop() {
      stopping.abort();
      await Promise.allSettled(running);
    },
  };
}

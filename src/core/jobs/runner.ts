import { setTimeout } from 'node:timers/promises';
import { say } from '../../messages/index.ts';
import { type Database, isDiskFull, isTransient } from '../../platform/database.ts';
import { periodically } from '../../platform/periodic.ts';
import { Problem, problemBody } from '../../platform/problem.ts';
import type { JobQueue } from '../../platform/queue.ts';
import { onBehalfOf } from '../../platform/request-id.ts';
import type { RunOptions } from '../../platform/threads.ts';
import type { Services } from '../services.ts';
import { handBack, retryOrFail } from './interruptions.ts';
import { claimJob, endJob, type Job, jobsWithoutHeartbeat, recordHeartbeat, runnableJobs } from './repository.ts';

/** Ends its job itself, in the transaction that stores the work. If it throws, the job fails or is tried again. */
export type JobHandler = (services: Services, job: Job, options: RunOptions) => Promise<void>;

const DISK_FULL_SECONDS = 5;
const HEARTBEAT_SECONDS = 0.25;
/** A job with no heartbeat for this long is given to another worker. */
const STALLED_SECONDS = 20;

export async function dispatch(db: Database, queue: JobQueue): Promise<void> {
  for (const { lane, id, attempts } of await runnableJobs(db)) await queue.send(lane, id, attempts);
}

export async function recoverJobs(db: Database, stalledSeconds = STALLED_SECONDS): Promise<void> {
  for (const claim of await jobsWithoutHeartbeat(db, stalledSeconds)) await retryOrFail(db, claim, { backOff: false });
}

async function recordFailure(db: Database, job: Job, error: unknown): Promise<void> {
  if (isDiskFull(error)) return handBack(db, job, DISK_FULL_SECONDS);
  if (isTransient(error)) return retryOrFail(db, job, { backOff: true });
  const unexpected = new Problem(500, 'internal', say('job-failed', { id: job.id }));
  await endJob(db, job, { state: 'failed', error: problemBody(error instanceof Problem ? error : unexpected) });
}

/** The outage that failed a job may also keep its failure from being recorded, and the job would then count as crashed. */
async function retryDuringOutage(write: () => Promise<void>, signal: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isTransient(error) && !isDiskFull(error)) throw error;
      await setTimeout(1000, undefined, { signal });
    }
  }
}

async function runJob(services: Services, handler: JobHandler, job: Job, stop: AbortController): Promise<void> {
  const { db } = services;
  const { signal } = stop;
  const log = services.log.child({ job: job.id, kind: job.kind, reqId: job.requestId ?? undefined });
  let progress = 0;
  const heartbeat = periodically('A heartbeat', HEARTBEAT_SECONDS, log, async () => {
    if (!(await recordHeartbeat(db, job, progress))) stop.abort();
  });
  const onProgress = (share: number) => {
    progress = Math.round(share * 1000) / 1000;
  };
  try {
    await onBehalfOf(job.requestId, () => handler(services, job, { signal, onProgress }));
    log.info('A job ended');
  } catch (error) {
    // If the claim is lost, this changes nothing.
    if (signal.aborted) return await handBack(db, job, 0);
    log[error instanceof Problem ? 'warn' : 'error']({ err: error }, 'A job failed');
    await retryDuringOutage(() => recordFailure(db, job, error), signal);
  } finally {
    await heartbeat.stop();
    services.dispatchJobs();
  }
}

/** Takes jobs from the queue until stopped. Stopping hands unfinished jobs back. */
export function runJobs(services: Services, handlers: Record<string, JobHandler>): { stop(): Promise<void> } {
  const running = new Map<AbortController, Promise<void>>();
  let stopped = false;

  services.queue.receive(async (id) => {
    if (stopped) return;
    const stop = new AbortController();
    const attempt = claimJob(services.db, id).then((job) => job && runJob(services, handlers[job.kind]!, job, stop));
    running.set(stop, attempt);
    await attempt.finally(() => running.delete(stop));
  });

  return {
    async stop() {
      stopped = true;
      for (const stop of running.keys()) stop.abort();
      await Promise.allSettled(running.values());
    },
  };
}

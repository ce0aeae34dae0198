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
import { beat, claimJob, endJob, type Job, runnableJobs, silentJobs } from './repository.ts';

/** Ends its job itself, in the transaction that stores the work. If it throws, the job fails or is tried again. */
export type JobHandler = (services: Services, job: Job, options: RunOptions) => Promise<void>;

const CONCURRENCY = 3;
const DISK_FULL_SECONDS = 5;
const BEAT_SECONDS = 0.25;
/** A job whose worker has been silent this long is given to another. */
export const SILENT_SECONDS = 20;

export async function dispatch(db: Database, queue: JobQueue): Promise<void> {
  for (const { id, attempts } of await runnableJobs(db)) await queue.send(id, attempts);
}

export async function recoverJobs(db: Database, silentSeconds: number): Promise<void> {
  for (const claim of await silentJobs(db, silentSeconds)) await retryOrFail(db, claim, { backOff: false });
}

async function recordFailure(db: Database, job: Job, error: unknown): Promise<void> {
  if (isDiskFull(error)) return handBack(db, job, DISK_FULL_SECONDS);
  if (isTransient(error)) return retryOrFail(db, job, { backOff: true });
  const unexpected = new Problem(500, 'internal', say('job-failed', { id: job.id }));
  await endJob(db, job, { state: 'failed', error: problemBody(error instanceof Problem ? error : unexpected) });
}

/** What failed a job may well fail the note of it. Without that note the job would be taken for one that crashed. */
async function patiently(write: () => Promise<void>, signal: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isTransient(error) && !isDiskFull(error)) throw error;
      await setTimeout(1000, undefined, { signal });
    }
  }
}

/** Takes jobs from the queue until stopped. Stopping hands unfinished jobs back. */
export function runJobs(services: Services, handlers: Record<string, JobHandler>): { stop(): Promise<void> } {
  const { db } = services;
  const stopping = new AbortController();
  const running = new Set<Promise<void>>();

  async function run(id: string): Promise<void> {
    const job = stopping.signal.aborted ? undefined : await claimJob(db, id);
    if (!job) return;
    const log = services.log.child({ job: id, kind: job.kind, reqId: job.requestId ?? undefined });
    let progress = 0;
    const heart = periodically('A heartbeat', BEAT_SECONDS, log, () => beat(db, job, progress));
    const onProgress = (share: number) => {
      progress = Math.round(share * 1000) / 1000;
    };
    try {
      await onBehalfOf(job.requestId, () =>
        handlers[job.kind]!(services, job, { signal: stopping.signal, onProgress }),
      );
      log.info('A job ended');
    } catch (error) {
      if (stopping.signal.aborted) return await handBack(db, job, 0);
      log[error instanceof Problem ? 'warn' : 'error']({ err: error }, 'A job failed');
      await patiently(() => recordFailure(db, job, error), stopping.signal);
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

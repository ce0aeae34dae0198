import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { Lane } from './lanes.ts';
import { failureLog } from './log.ts';

/** Each has a queue of its own, and a worker runs this many of its jobs at once. */
export const JOBS_AT_ONCE = { alerts: 6, 'small-upload': 3, 'large-upload': 3, training: 3 } satisfies {
  [_ in Lane]?: number;
};
export type JobLane = keyof typeof JOBS_AT_ONCE;
export const JOB_LANES = Object.keys(JOBS_AT_ONCE) as JobLane[];

/** Carries job ids to workers. It may lose them: only the `jobs` table records what is to be done. */
export interface JobQueue {
  kind: 'redis' | 'database';
  /** Sending the same attempt again while it waits does nothing. */
  send(lane: JobLane, job: string, attempt: number): Promise<void>;
  receive(run: (job: string) => Promise<void>): void;
  /** Throws unless a job could be sent. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Without Redis, the `jobs` table is the queue. Every process looks there for jobs that are due and sends them to itself,
 * and the first worker to claim one runs it. That needs no schema, privilege or connection of its own.
 */
export function databaseQueue(log: Logger): JobQueue {
  const lanes = new Map(JOB_LANES.map((lane) => [lane, new PQueue({ concurrency: JOBS_AT_ONCE[lane] })]));
  const waiting = new Set<string>();
  const report = failureLog(log, 'A job could not be taken');
  let run: ((job: string) => Promise<void>) | undefined;
  return {
    kind: 'database',
    async send(lane, job) {
      if (!run || waiting.has(job)) return;
      waiting.add(job);
      const start = async () => {
        waiting.delete(job);
        await run?.(job);
      };
      lanes.get(lane)!.add(start).catch(report);
    },
    receive(handler) {
      run = handler;
    },
    async check() {},
    async close() {
      run = undefined;
    },
  };
}

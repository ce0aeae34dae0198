import { setTimeout } from 'node:timers/promises';
import { createPostgresBackend, type PostgresPoolConfig, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Lane } from './lanes.ts';
import { failureLog } from './log.ts';

/** Each has a queue of its own, and a worker runs this many of its jobs at once. */
const JOBS_AT_ONCE = { alerts: 6, 'small-upload': 3, 'large-upload': 3, training: 3 } satisfies {
  [_ in Lane]?: number;
};
export type JobLane = keyof typeof JOBS_AT_ONCE;
const JOB_LANES = Object.keys(JOBS_AT_ONCE) as JobLane[];

/** Carries job ids to workers. It may lose them: only the `jobs` table records what is to be done. */
export interface JobQueue {
  kind: 'redis' | 'database';
  /** Sending the same attempt again while it waits does nothing. */
  send(lane: JobLane, job: string, attempt: number): Promise<void>;
  receive(run: (job: string) => Promise<void>): void;
  check(): Promise<void>;
  close(): Promise<void>;
}

type Entry = { job: string };
type Processor = (entry: { data: Entry }) => Promise<void>;
type Client = {
  on(event: 'error', listener: (error: Error) => void): unknown;
  close(force?: boolean): Promise<void>;
};

interface Backend {
  kind: JobQueue['kind'];
  queue(
    lane: JobLane,
  ): Client & Pick<Queue<Entry>, 'getWaitingCount'> & { add(name: string, data: Entry, options: object): unknown };
  worker(lane: JobLane, process: Processor, options: { concurrency: number }): Client;
  assertConnected?(): void;
  disconnect?(): void;
}

const PAUSE_MS = 1000;
/** Shorter than BullMQ's defaults. That is safe: an id that arrives twice finds its job taken, and does nothing. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 5000, runRetryDelay: PAUSE_MS };

export function redisQueue(url: string, installation: string, log: Logger): JobQueue {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  // The queue reports these too.
  connection.on('error', () => {});
  const options = { connection, prefix: `tierwatch:${installation}` };
  return jobQueue(log, {
    kind: 'redis',
    queue: (lane) => new Queue<Entry>(lane, options),
    worker: (lane, process, settings) => new Worker<Entry>(lane, process, { ...options, ...settings }),
    // Otherwise ioredis would keep the caller waiting until Redis is back.
    assertConnected() {
      if (connection.status !== 'ready') throw new Error('Redis is out of reach');
    },
    disconnect: () => connection.disconnect(),
  });
}

/** BullMQ's worker would repeat a failed request for a job in a tight loop, unless the connection was refused. */
const pausingAfterFailure: typeof createPostgresBackend = (...settings) => {
  const backend = createPostgresBackend(...settings);
  const takeJob = backend.moveToActive.bind(backend);
  backend.moveToActive = (...request) =>
    takeJob(...request).catch(async (error: unknown) => {
      await setTimeout(PAUSE_MS);
      throw error;
    });
  return backend;
};

export function databaseQueue(config: pg.PoolConfig, installation: string, log: Logger): JobQueue {
  const connection = { ...config, max: 1 } as PostgresPoolConfig;
  return jobQueue(log, {
    kind: 'database',
    queue: (lane) => new Queue(`${lane}-${installation}`, { connection }, createPostgresBackend),
    worker: (lane, process, settings) =>
      new Worker(`${lane}-${installation}`, process, { connection, ...settings }, pausingAfterFailure),
  });
}

function jobQueue(log: Logger, backend: Backend): JobQueue {
  const queues = new Map(JOB_LANES.map((lane) => [lane, backend.queue(lane)]));
  let workers: Client[] = [];
  const report = failureLog(log, 'The queue reported an error');
  for (const queue of queues.values()) queue.on('error', report);
  return {
    kind: backend.kind,
    async send(lane, job, attempt) {
      backend.assertConnected?.();
      const options = { jobId: `${job}-${attempt}`, removeOnComplete: true, removeOnFail: true };
      await queues.get(lane)!.add('job', { job }, options);
    },
    receive(run) {
      workers = JOB_LANES.map((lane) =>
        backend.worker(lane, ({ data }) => run(data.job), { ...RECOVERY, concurrency: JOBS_AT_ONCE[lane] }),
      );
      for (const worker of workers) worker.on('error', report);
    },
    async check() {
      backend.assertConnected?.();
      await queues.get('alerts')!.getWaitingCount();
    },
    async close() {
      await Promise.all(workers.map((worker) => worker.close(true)));
      await Promise.all([...queues.values()].map((queue) => queue.close()));
      backend.disconnect?.();
    },
  };
}

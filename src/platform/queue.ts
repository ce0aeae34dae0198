import { setTimeout } from 'node:timers/promises';
import { createPostgresBackend, type PostgresPoolConfig, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type pg from 'pg';
import type { Logger } from 'pino';
import { failureLog } from './log.ts';

/** Carries job ids to workers. It may lose them: the `jobs` table alone knows what is to be done. */
export interface JobQueue {
  kind: 'redis' | 'database';
  /** Sending the same attempt again while it waits does nothing. */
  send(job: string, attempt: number): Promise<void>;
  receive(concurrency: number, run: (job: string) => Promise<void>): void;
  check(): Promise<void>;
  close(): Promise<void>;
}

type Delivery = { job: string };
type Processor = (delivery: { data: Delivery }) => Promise<void>;
type Part = {
  on(event: 'error', listener: (error: Error) => void): unknown;
  close(force?: boolean): Promise<void>;
};

interface Backend {
  kind: JobQueue['kind'];
  queue: Part &
    Pick<Queue<Delivery>, 'getWaitingCount'> & { add(name: string, data: Delivery, options: object): unknown };
  worker(process: Processor, concurrency: number): Part;
  assertConnected?(): void;
  disconnect?(): void;
}

const NAME = 'jobs';
const PAUSE_MS = 1000;
/** Sooner than BullMQ would. A delivery that is repeated by mistake finds its job taken, and does nothing. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 5000, runRetryDelay: PAUSE_MS };

export function redisQueue(url: string, installation: string, log: Logger): JobQueue {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  // The queue reports these too.
  connection.on('error', () => {});
  const options = { connection, prefix: `tierwatch:${installation}` };
  return jobQueue(log, {
    kind: 'redis',
    queue: new Queue<Delivery>(NAME, options),
    worker: (process, concurrency) => new Worker<Delivery>(NAME, process, { ...options, ...RECOVERY, concurrency }),
    // ioredis would hold the command until Redis is back, and its caller with it.
    assertConnected() {
      if (connection.status !== 'ready') throw new Error('Redis is out of reach');
    },
    disconnect: () => connection.disconnect(),
  });
}

/** A worker repeats a failed request for a job with no pause, unless the connection was refused. */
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
  const name = `${NAME}-${installation}`;
  const connection = { ...config, max: 2 } as PostgresPoolConfig;
  return jobQueue(log, {
    kind: 'database',
    queue: new Queue(name, { connection }, createPostgresBackend),
    worker: (process, concurrency) =>
      new Worker(name, process, { connection, ...RECOVERY, concurrency }, pausingAfterFailure),
  });
}

function jobQueue(log: Logger, backend: Backend): JobQueue {
  const { queue } = backend;
  let worker: Part | undefined;
  const report = failureLog(log, 'The queue reported an error');
  queue.on('error', report);
  return {
    kind: backend.kind,
    async send(job, attempt) {
      backend.assertConnected?.();
      await queue.add('job', { job }, { jobId: `${job}-${attempt}`, removeOnComplete: true, removeOnFail: true });
    },
    receive(concurrency, run) {
      worker = backend.worker(({ data }) => run(data.job), concurrency);
      worker.on('error', report);
    },
    async check() {
      backend.assertConnected?.();
      await queue.getWaitingCount();
    },
    async close() {
      await worker?.close(true);
      await queue.close();
      backend.disconnect?.();
    },
  };
}

import { createPostgresBackend, type PostgresPoolConfig, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type pg from 'pg';
import type { Logger } from 'pino';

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
type Part = { on(event: 'error', listener: (error: Error) => void): unknown; close(force?: boolean): Promise<void> };

interface Backend {
  kind: JobQueue['kind'];
  queue: Part &
    Pick<Queue<Delivery>, 'getWaitingCount'> & { add(name: string, data: Delivery, options: object): unknown };
  worker(process: Processor, concurrency: number): Part;
  assertConnected?(): void;
  disconnect?(): void;
}

const NAME = 'jobs';

export function redisQueue(url: string, installation: string, log: Logger): JobQueue {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const options = { connection, prefix: `tierwatch:${installation}` };
  return jobQueue(log, {
    kind: 'redis',
    queue: new Queue<Delivery>(NAME, options),
    worker: (process, concurrency) => new Worker<Delivery>(NAME, process, { ...options, concurrency }),
    // ioredis would hold the command until Redis is back, and its caller with it.
    assertConnected() {
      if (connection.status !== 'ready') throw new Error('Redis is out of reach');
    },
    disconnect: () => connection.disconnect(),
  });
}

export function databaseQueue(config: pg.PoolConfig, installation: string, log: Logger): JobQueue {
  const name = `${NAME}-${installation}`;
  const connection = { ...config, max: 2 } as PostgresPoolConfig;
  return jobQueue(log, {
    kind: 'database',
    queue: new Queue(name, { connection }, createPostgresBackend),
    worker: (process, concurrency) => new Worker(name, process, { connection, concurrency }, createPostgresBackend),
  });
}

function jobQueue(log: Logger, backend: Backend): JobQueue {
  const { queue } = backend;
  let worker: Part | undefined;
  const report = (error: Error) => log.warn({ err: error }, 'The queue reported an error');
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

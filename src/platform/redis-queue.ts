import { Queue, Worker } from 'bullmq';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { failureLog } from './log.ts';
import { JOB_LANES, JOBS_AT_ONCE, type JobLane, type JobQueue } from './queue.ts';

type Entry = { job: string };

/** Shorter than BullMQ's defaults. That is safe: an id that arrives twice finds its job taken, and does nothing. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 5000, runRetryDelay: 1000 };
/** No job has this id, so a worker drops it. */
const TRIAL_JOB = '00000000-0000-0000-0000-000000000000';
const TRIAL_PAUSE_MS = 1000;

const OPTIONS = {
  maxRetriesPerRequest: null,
  // After a failover the old primary is a replica, and only a new connection follows the name to its successor.
  reconnectOnError: ({ message }) => message.includes('READONLY'),
} satisfies RedisOptions;

/** The URL does not say whether it names a node of a cluster, so the server is asked. */
async function connectionLike(first: Redis): Promise<Redis | Cluster> {
  if (!(await first.info('cluster')).includes('cluster_enabled:1')) return first;
  const { host, port, username, password, tls } = first.options;
  first.disconnect();
  return new Cluster([{ host, port }], {
    redisOptions: { username, password, tls },
    // Certificates name hosts, so their names must not be turned into addresses first.
    dnsLookup: (address, done) => done(null, address),
  });
}

export function redisQueue(url: string, installation: string, log: Logger): JobQueue {
  const report = failureLog(log, 'The queue reported an error');
  const first = new Redis(url, OPTIONS).on('error', report);
  let open: { connection: Redis | Cluster; queues: Map<JobLane, Queue<Entry>> } | undefined;
  let workers: Worker<Entry>[] = [];
  let run: ((job: string) => Promise<void>) | undefined;
  let trial: { at: number; sent: Promise<void> } | undefined;
  let isClosed = false;
  // The braces keep all keys in one slot of a cluster, as BullMQ's scripts need.
  const prefix = `{tierwatch:${installation}}`;

  function startWorkers(): void {
    if (!open || !run) return;
    const [{ connection }, handler] = [open, run];
    workers = JOB_LANES.map((lane) => {
      const options = { connection, prefix, ...RECOVERY, concurrency: JOBS_AT_ONCE[lane] };
      return new Worker<Entry>(lane, ({ data }) => handler(data.job), options).on('error', report);
    });
  }

  async function openQueues(): Promise<void> {
    const connection = await connectionLike(first);
    if (isClosed) return connection.disconnect();
    if (connection !== first) connection.on('error', report);
    const queueOf = (lane: JobLane) => new Queue<Entry>(lane, { connection, prefix }).on('error', report);
    open = { connection, queues: new Map(JOB_LANES.map((lane) => [lane, queueOf(lane)])) };
    startWorkers();
  }

  // Redis may be away at the start, or still loading.
  const opening = () =>
    openQueues().catch((error) => {
      if (isClosed) return;
      report(error);
      setTimeout(opening, RECOVERY.runRetryDelay).unref();
    });
  opening();

  async function send(lane: JobLane, job: string, attempt: number): Promise<void> {
    // Otherwise ioredis would keep the caller waiting until Redis is back.
    if (open?.connection.status !== 'ready') throw new Error('Redis is out of reach');
    const options = { jobId: `${job}-${attempt}`, removeOnComplete: true, removeOnFail: true };
    await open.queues.get(lane)!.add('job', { job }, options);
  }

  return {
    kind: 'redis',
    send,
    receive(handler) {
      run = handler;
      startWorkers();
    },
    check() {
      // Anybody may ask whether the service is ready, so callers share a trial.
      if (!trial || performance.now() - trial.at > TRIAL_PAUSE_MS || open?.connection.status !== 'ready') {
        trial = { at: performance.now(), sent: send('alerts', TRIAL_JOB, 0) };
        trial.sent.catch(() => (trial = undefined));
      }
      return trial.sent;
    },
    async close() {
      isClosed = true;
      await Promise.all(workers.map((worker) => worker.close(true)));
      await Promise.all([...(open?.queues.values() ?? [])].map((queue) => queue.close()));
      first.disconnect();
      open?.connection.disconnect();
    },
  };
}

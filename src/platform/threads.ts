import { on } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { say } from '../messages/index.ts';
import type { Database, DatabaseServer } from './database.ts';
import { LANES, type Lane, type Priority } from './lanes.ts';
import { newNativeCalls, terminateSafely } from './native-calls.ts';
import { Problem } from './problem.ts';
import { currentRequestId } from './request-id.ts';
import { sharedBytesSoFar } from './shared-memory.ts';
import type { LoadMessage, TaskMessage, TaskNotice, TaskOutcome } from './thread-entry.ts';

export interface TaskContext {
  db: Database;
  /** From 0 to 1. It reaches the caller even while the thread computes. */
  report(progress: number): void;
  /** Gives the caller's `onHandOver` a value before the task ends, and waits for its reply. One at a time. */
  handOver(value: unknown): Promise<unknown>;
}

export type TaskFunction = (context: TaskContext, input: never) => Promise<unknown>;

/** Names a module's default export, without loading the module into the calling thread. */
export interface Task<Run extends TaskFunction> {
  lane: Lane;
  module: URL;
  /** Only carries the function's type. */
  run?: Run;
}

export interface RunOptions {
  onProgress?: (progress: number) => void;
  /** It must not reject. */
  onHandOver?: (value: never) => Promise<unknown>;
  /** Drops the task if it waits. If it runs and is not brief, its thread ends, and an open transaction is rolled back. */
  signal?: AbortSignal;
}

export interface Threads {
  run<Run extends TaskFunction>(
    task: Task<Run>,
    input: Parameters<Run>[1],
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Run>>>;
  /** Has a thread load the task's module and any others, ahead of need. It never rejects. */
  prepare(task: Task<TaskFunction>, others?: string[]): Promise<void>;
  close(): Promise<void>;
}

const IDLE_MS = 60_000;
/** This many of the oldest threads stay, so that work after a quiet spell need not wait for modules to load. */
const KEPT = { foreground: 1, background: 2 };

/** Threads of one priority, started as they are needed. An idle one ends, which frees its memory. */
function createPool(priority: Priority) {
  /** Oldest first, so that the same few threads get all the work. Only an idle thread has a timer. */
  const threads = new Map<Worker, NodeJS.Timeout | undefined>();
  const nativeCalls = new WeakMap<Worker, Int32Array>();

  function start(): Worker {
    const workerData = { priority, nativeCalls: newNativeCalls() };
    const thread = new Worker(new URL('./thread-entry.js', import.meta.url), { workerData });
    nativeCalls.set(thread, workerData.nativeCalls);
    // Whoever is using the thread hears of its error.
    return thread.on('error', () => {}).on('exit', () => void end(thread));
  }

  function end(thread: Worker): Promise<void> {
    clearTimeout(threads.get(thread));
    threads.delete(thread);
    return terminateSafely(thread, nativeCalls.get(thread)!);
  }

  function retire(thread: Worker): void {
    if ([...threads.keys()].indexOf(thread) >= KEPT[priority]) void end(thread);
  }

  return {
    /** If `work` throws, the thread is ended. */
    async use<Result>(work: (thread: Worker) => Promise<Result>): Promise<Result> {
      const [thread, timer] = [...threads].find(([, timer]) => timer) ?? [start()];
      clearTimeout(timer);
      threads.set(thread, undefined);
      try {
        const result = await work(thread);
        if (threads.has(thread)) threads.set(thread, setTimeout(retire, IDLE_MS, thread));
        return result;
      } catch (error) {
        void end(thread);
        throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error;
      }
    },
    close: () => Promise.all([...threads.keys()].map(end)),
  };
}

async function runIn(
  thread: Worker,
  message: TaskMessage | LoadMessage,
  { onProgress, onHandOver, signal }: RunOptions,
) {
  thread.postMessage(message, 'database' in message && 'port' in message.database ? [message.database.port] : []);
  const notices = on(thread, 'message', { signal, close: ['exit'] }) as AsyncIterable<[TaskNotice | TaskOutcome]>;
  for await (const [notice] of notices) {
    if ('progress' in notice) onProgress?.(notice.progress);
    else if ('handedOver' in notice) thread.postMessage(await onHandOver?.(notice.handedOver as never));
    else return notice;
  }
  throw new Error('A thread ended during its task');
}

export function createThreads(server: DatabaseServer): Threads {
  const pools = { foreground: createPool('foreground'), background: createPool('background') };
  const queues = new Map(Object.entries(LANES).map(([lane, { size }]) => [lane, new PQueue({ concurrency: size })]));
  let closed = false;

  return {
    async run({ lane, module }, input, options = {}) {
      const { priority, brief } = LANES[lane];
      const signal = brief ? undefined : options.signal;
      const message = { module: module.href, input, requestId: currentRequestId(), sharedBytes: sharedBytesSoFar() };
      function start() {
        options.signal?.throwIfAborted();
        if (closed) throw new Error('The threads have been closed');
        return pools[priority].use((thread) =>
          runIn(thread, { ...message, database: server.lend() }, { ...options, signal }),
        );
      }
      return unwrap(await queues.get(lane)!.add(start, { signal })) as never;
    },
    async prepare({ lane, module }, others = []) {
      const queue = queues.get(lane)!;
      if (closed || queue.pending >= queue.concurrency) return;
      const load = (thread: Worker) => runIn(thread, { load: [module.href, ...others] }, {});
      await queue.add(() => pools[LANES[lane].priority].use(load)).catch(() => {});
    },
    async close() {
      closed = true;
      await Promise.all([pools.foreground.close(), pools.background.close()]);
    },
  };
}

function outOfMemory(): Problem {
  const limit = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
  return new Problem(413, 'out-of-memory', say('out-of-memory', { megabytes: limit }));
}

function unwrap(outcome: TaskOutcome): unknown {
  if ('value' in outcome) return outcome.value;
  if ('problem' in outcome) throw new Problem(...outcome.problem);
  throw Object.assign(outcome.error, { code: outcome.code });
}

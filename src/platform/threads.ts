import { availableParallelism } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { say } from '../messages/index.ts';
import type { Database, DatabaseServer } from './database.ts';
import { Problem } from './problem.ts';
import { currentRequestId } from './request-id.ts';
import type { TaskMessage, TaskNotice, TaskOutcome } from './thread-entry.ts';

export interface TaskContext {
  db: Database;
  /** From 0 to 1. It reaches the caller even while the thread computes. */
  report(progress: number): void;
  /** Gives the caller's `onHandOver` a value before the task ends, and waits until it has been dealt with. One at a time. */
  handOver(value: unknown): Promise<void>;
}

/** Each lane has its own threads, so that a query never waits behind an import or a training. */
type Lane = 'query' | 'bulk' | 'training';
type TaskFunction = (context: TaskContext, input: never) => Promise<unknown>;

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
  onHandOver?: (value: never) => Promise<void>;
  signal?: AbortSignal;
}

export interface Threads {
  run<Run extends TaskFunction>(
    task: Task<Run>,
    input: Parameters<Run>[1],
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Run>>>;
  close(): Promise<void>;
}

export function createThreads(server: DatabaseServer): Threads {
  const pools = new Map<Lane, Piscina<TaskMessage, TaskOutcome>>();

  function poolFor(lane: Lane) {
    const pool =
      pools.get(lane) ??
      new Piscina<TaskMessage, TaskOutcome>({
        filename: new URL('./thread-entry.js', import.meta.url).href,
        minThreads: lane === 'query' ? 1 : 0,
        maxThreads: Math.max(3, availableParallelism()),
        // An idle thread ends, which gives its memory back.
        idleTimeout: 60_000,
        atomics: 'disabled',
      });
    pools.set(lane, pool);
    return pool;
  }

  return {
    async run(task, input, { onProgress, onHandOver, signal } = {}) {
      const database = server.lend();
      const { port1: listener, port2: caller } = new MessageChannel();
      listener.on('message', async (notice: TaskNotice) => {
        if ('progress' in notice) return onProgress?.(notice.progress);
        await onHandOver?.(notice.handedOver as never);
        listener.postMessage('dealt with');
      });
      const transferList = 'port' in database ? [caller, database.port] : [caller];
      try {
        const message = { module: task.module.href, input, database, caller, requestId: currentRequestId() };
        return unwrap(await poolFor(task.lane).run(message, { transferList: transferList as never, signal })) as never;
      } catch (error) {
        throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error;
      } finally {
        listener.close();
      }
    },
    async close() {
      await Promise.all([...pools.values()].map((pool) => pool.destroy()));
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

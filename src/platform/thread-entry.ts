import { once } from 'node:events';
import { Session } from 'node:inspector';
import { constants, getPriority, setPriority } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { connect, type DatabaseAddress, poolConfigFor } from './database.ts';
import type { Priority } from './lanes.ts';
import { Problem } from './problem.ts';
import { onBehalfOf } from './request-id.ts';

export interface TaskMessage {
  module: string;
  input: unknown;
  database: DatabaseAddress;
  requestId: string | null;
  /** From `sharedBytesSoFar`. */
  sharedBytes: number;
}

/** Asks only that modules be loaded. */
export interface LoadMessage {
  load: string[];
}

/** What a task tells its caller while it runs. */
export type TaskNotice = { progress: number } | { handedOver: unknown };

/** An error loses its class and its own properties between threads, so they are sent separately. */
export type TaskOutcome =
  { value: unknown } | { problem: ConstructorParameters<typeof Problem> } | { error: Error; code: unknown };

const LARGE_GROWTH_BYTES = 100 * 2 ** 20;
const caller = parentPort!;
const { priority } = workerData as { priority: Priority };

/** With all the shared memory made so far: V8 does not count it, and any that is new may be garbage here. */
function bytesHeld(sharedBytes: number): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory + sharedBytes;
}

let heldWhenCollected = 0;

/** An idle thread never collects its garbage, so a large task's memory would stay in use after it. */
function releaseGarbage(sharedBytes: number): void {
  if (bytesHeld(sharedBytes) - heldWhenCollected < LARGE_GROWTH_BYTES) return;
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.collectGarbage', () => {
    heldWhenCollected = bytesHeld(sharedBytes);
    setImmediate(() => session.disconnect());
  });
}

/** Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process. */
function lowerPriority(): void {
  const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;
  try {
    if (process.platform === 'linux') setPriority(Math.min(PRIORITY_LOW, getPriority() + PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it, as systemd's SystemCallFilter can. The work is then done at the usual priority.
  }
}

async function runNextTask(): Promise<TaskOutcome> {
  const [message] = (await once(caller, 'message')) as [TaskMessage | LoadMessage];
  if ('load' in message) return Promise.all(message.load.map((module) => import(module))).then(() => ({ value: null }));
  const { module, input, database, requestId, sharedBytes } = message;
  const db = connect({ ...poolConfigFor(database), max: 1, application_name: `tierwatch ${priority}` });
  try {
    const { default: task } = await import(module);
    const report = (progress: number) => caller.postMessage({ progress } satisfies TaskNotice);
    const handOver = async (handedOver: unknown) => {
      caller.postMessage({ handedOver } satisfies TaskNotice);
      return (await once(caller, 'message'))[0];
    };
    return { value: await onBehalfOf(requestId, () => task({ db, report, handOver }, input)) };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.status, error.type, error.sentence, error.members] };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  } finally {
    await db.destroy();
    if ('port' in database) database.port.close();
    setImmediate(releaseGarbage, sharedBytes);
  }
}

if (priority === 'background') lowerPriority();
for (;;) caller.postMessage(await runNextTask());

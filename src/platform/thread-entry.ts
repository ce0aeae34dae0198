import { once } from 'node:events';
import { Session } from 'node:inspector';
import { getHeapStatistics } from 'node:v8';
import type { MessagePort } from 'node:worker_threads';
import { connect, type DatabaseAddress, poolConfigFor } from './database.ts';
import { Problem } from './problem.ts';
import { onBehalfOf } from './request-id.ts';

export interface TaskMessage {
  module: string;
  input: unknown;
  database: DatabaseAddress;
  caller: MessagePort;
  requestId: string | null;
}

/** What a task tells its caller while it runs. */
export type TaskNotice = { progress: number } | { handedOver: unknown };

/** An error loses its class and its members on the way between threads, so they travel beside it. */
export type TaskOutcome =
  { value: unknown } | { problem: ConstructorParameters<typeof Problem> } | { error: Error; code: unknown };

const LARGE_HEAP_BYTES = 150 * 2 ** 20;

/** An idle thread collects nothing, so a large import's garbage would lie under the training that follows it. */
function releaseGarbage(): void {
  const { total_heap_size, external_memory } = getHeapStatistics();
  if (total_heap_size + external_memory < LARGE_HEAP_BYTES) return;
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

export default async function runTask({
  module,
  input,
  database,
  caller,
  requestId,
}: TaskMessage): Promise<TaskOutcome> {
  const db = connect({ ...poolConfigFor(database), max: 1 });
  try {
    const { default: task } = await import(module);
    const report = (progress: number) => caller.postMessage({ progress } satisfies TaskNotice);
    const handOver = async (handedOver: unknown) => {
      caller.postMessage({ handedOver } satisfies TaskNotice);
      await once(caller, 'message');
    };
    return { value: await onBehalfOf(requestId, () => task({ db, report, handOver }, input)) };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.status, error.type, error.sentence, error.members] };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  } finally {
    await db.destroy();
    if ('port' in database) database.port.close();
    setImmediate(releaseGarbage);
  }
}

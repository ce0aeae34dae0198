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
  progress: MessagePort;
  requestId: string | null;
}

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
  progress,
  requestId,
}: TaskMessage): Promise<TaskOutcome> {
  const db = connect({ ...poolConfigFor(database), max: 1 });
  try {
    const { default: task } = await import(module);
    const report = (share: number) => progress.postMessage(share);
    return { value: await onBehalfOf(requestId, () => task({ db, report }, input)) };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.status, error.type, error.message, error.members] };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  } finally {
    await db.destroy();
    if ('port' in database) database.port.close();
    setImmediate(releaseGarbage);
  }
}

import type { MessagePort } from 'node:worker_threads';
import { connect, type DatabaseAddress, poolConfigFor } from './database.ts';
import { Problem } from './problem.ts';

export interface TaskMessage {
  module: string;
  input: unknown;
  database: DatabaseAddress;
  progress: MessagePort;
}

/** An error loses its class and its members on the way between threads, so they travel beside it. */
export type TaskOutcome =
  { value: unknown } | { problem: ConstructorParameters<typeof Problem> } | { error: Error; code: unknown };

export default async function runTask({ module, input, database, progress }: TaskMessage): Promise<TaskOutcome> {
  const db = connect({ ...poolConfigFor(database), max: 1 });
  try {
    const { default: task } = await import(module);
    return { value: await task({ db, report: (share: number) => progress.postMessage(share) }, input) };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.status, error.type, error.message, error.members] };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  } finally {
    await db.destroy();
    if ('port' in database) database.port.close();
  }
}

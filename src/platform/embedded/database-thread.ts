import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createDatabase, openDurable } from './durable-pglite.ts';
import { SharedBackend } from './shared-backend.ts';

export interface DatabaseThreadData {
  directory: string;
  work: 'create' | 'serve';
  /** A counter in shared memory. */
  writes: Int32Array;
}

/** A `relay` is a port over which another thread sends its connections. */
export type DatabaseThreadMessage = { connection: MessagePort } | { relay: MessagePort } | 'close';

const { directory, work, writes } = workerData as DatabaseThreadData;

if (work === 'create') {
  await createDatabase(directory);
  parentPort!.postMessage('ready');
} else {
  const database = await openDurable(directory);
  const countWrite = () => Atomics.add(writes, 0, 1);
  // A thread that crashed may have committed more than it counted.
  countWrite();
  const backend = new SharedBackend(database, countWrite);
  parentPort!.on('message', async (message: DatabaseThreadMessage) => {
    if (message === 'close') {
      await database.close();
      process.exit();
    } else if ('relay' in message) {
      message.relay.on('message', (connection: MessagePort) => backend.accept(connection));
    } else {
      backend.accept(message.connection);
    }
  });
  parentPort!.postMessage('ready');
}

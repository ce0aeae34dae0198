import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createDatabase, openDurable } from './durable-pglite.ts';
import { SharedBackend } from './shared-backend.ts';

export interface DatabaseThreadData {
  directory: string;
  work: 'create' | 'serve';
}

/** A door is a port over which another thread sends its own connections. */
export type DatabaseThreadMessage = { connection: MessagePort } | { door: MessagePort } | 'close';

const { directory, work } = workerData as DatabaseThreadData;

if (work === 'create') {
  await createDatabase(directory);
  parentPort!.postMessage('ready');
} else {
  const database = await openDurable(directory);
  const backend = new SharedBackend(database);
  parentPort!.on('message', async (message: DatabaseThreadMessage) => {
    if (message === 'close') {
      await database.close();
      process.exit();
    } else if ('door' in message) {
      message.door.on('message', (connection: MessagePort) => backend.accept(connection));
    } else {
      backend.accept(message.connection);
    }
  });
  parentPort!.postMessage('ready');
}

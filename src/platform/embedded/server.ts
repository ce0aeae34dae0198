import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import type { Logger } from 'pino';
import { type DatabaseServer, embeddedPoolConfig } from '../database.ts';
import type { DatabaseThreadData, DatabaseThreadMessage } from './database-thread.ts';

/** A database that cannot start, as on a full disk, must not be tried for every request. */
const RESTART_PAUSE_MS = 3000;

export class DirectoryInUse extends Error {}

const databaseIn = (dataDirectory: string) => path.resolve(dataDirectory, 'postgres');

export function holdsDatabase(dataDirectory: string): boolean {
  return fs.existsSync(databaseIn(dataDirectory));
}

function startThread(workerData: DatabaseThreadData): Worker {
  return new Worker(new URL('./database-thread.js', import.meta.url), { workerData, execArgv: [] });
}

/** The operating system holds the lock, so it ends with the process, however that ends. */
function lockDirectory(directory: string): () => void {
  fs.mkdirSync(directory, { recursive: true, mode: 0o700 });
  const descriptor = fs.openSync(path.join(directory, 'lock'), 'a+');
  if (tryLock(descriptor)) return () => fs.closeSync(descriptor);
  fs.closeSync(descriptor);
  throw new DirectoryInUse(
    `The data directory ${directory} is in use by another Tierwatch process. Stop that one, or set TIERWATCH_DATA_DIR.`,
  );
}

async function startServing(directory: string, writes: Int32Array): Promise<Worker> {
  if (!fs.existsSync(directory)) {
    // Creating a database takes far more memory than serving it, so it runs in a thread that then ends.
    const creator = startThread({ directory, writes, work: 'create' });
    await once(creator, 'message');
    await creator.terminate();
  }
  const thread = startThread({ directory, writes, work: 'serve' });
  await once(thread, 'message');
  return thread;
}

export async function embeddedServer(dataDirectory: string, log: Logger): Promise<DatabaseServer> {
  const unlock = lockDirectory(dataDirectory);
  const directory = databaseIn(dataDirectory);
  const writes = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let thread: Worker | undefined;
  let nextStart = 0;

  function watch(started: Worker): Worker {
    started.on('error', (error) => log.error({ err: error }, 'The embedded database stopped'));
    started.on('exit', () => {
      thread = undefined;
    });
    return started;
  }

  /** A thread that crashed is started again by the next caller, and recovers from its log. */
  function handOver(port: MessagePort, message: DatabaseThreadMessage): void {
    if (!thread && performance.now() >= nextStart) {
      nextStart = performance.now() + RESTART_PAUSE_MS;
      thread = watch(startThread({ directory, writes, work: 'serve' }));
    }
    // `pg` sees a closed port as a lost connection.
    if (thread) thread.postMessage(message, [port]);
    else port.close();
  }

  try {
    thread = watch(await startServing(directory, writes));
  } catch (error) {
    unlock();
    throw error;
  }

  return {
    kind: 'embedded',
    poolConfig: embeddedPoolConfig((connection) => handOver(connection, { connection })),
    writes: () => Atomics.load(writes, 0),
    lend() {
      const { port1: relay, port2: port } = new MessageChannel();
      handOver(relay, { relay });
      return { port };
    },
    async close() {
      nextStart = Number.POSITIVE_INFINITY;
      thread?.postMessage('close');
      if (thread) await new Promise((resolve) => thread!.once('exit', resolve));
      unlock();
    },
  };
}

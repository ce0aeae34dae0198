import fs from 'node:fs';
import path from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { syncPath } from '../sync-path.ts';

interface FileStream {
  /** Node's descriptor. Directories have none. */
  nfd?: number;
  node: unknown;
}

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: FileStream) => number };
  realPath(node: unknown): string;
}

/** PGlite's file system ignores fsync. This adds it before PostgreSQL starts, so crash recovery is synced too. */
const realFsync: Extension = {
  name: 'fsync',
  async setup(_database, options) {
    const install = ({ NODEFS }: { NODEFS: NodeFileSystem }) => {
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) syncPath(NODEFS.realPath(node));
        else fs.fsyncSync(nfd);
        return 0;
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), install] } };
  },
};

/** Builds the database aside and renames it, so that an interrupted first start leaves nothing half made. */
export async function createDatabase(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: draft })).close();
  for (const name of ['.', ...fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })]) {
    syncPath(path.join(draft, name));
  }
  fs.renameSync(draft, directory);
  syncPath(path.dirname(directory));
}

export function openDurable(directory: string): Promise<PGlite> {
  let cause: string | undefined;
  const opening = PGlite.create({
    // PGlite's own error says only that it failed.
    onStderr(line) {
      cause ??= /\b(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
    dataDir: directory,
    extensions: { realFsync },
    // -F turns fsync off, and fdatasync, the usual way to sync the log, does nothing in WebAssembly.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  });
  return opening.catch((error: Error) => {
    throw new Error(`The embedded database in ${directory} cannot start: ${cause ?? error.message}`);
  });
}

import { randomBytes } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { type FileHandle, link, open, rename, rm } from 'node:fs/promises';
import { constants } from 'node:os';
import path from 'node:path';
import { syncPath } from '../platform/sync-path.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function refuseIfThere(file: string, force: boolean): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new Error(`${file} is not a file. Name the file to write.`);
  if (found && !force) throw new Error(`${file} already exists. Choose another name, or replace it with --force.`);
}

/** A hard link, unlike a rename, cannot replace a file that has just appeared. Rename is the fallback without links. */
async function publish(draft: string, file: string, force: boolean): Promise<void> {
  if (force) return rename(draft, file);
  await link(draft, file).catch(() => {
    refuseIfThere(file, force);
    return rename(draft, file);
  });
}

/** Makes a file that only its owner can read, and that appears whole or not at all. */
export async function writeNewFile<Result>(file: string, force: boolean, fill: (draft: FileHandle) => Promise<Result>) {
  refuseIfThere(file, force);
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const handle = await open(draft, 'wx+', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write in ${path.dirname(file)} (${code === 'ENOENT' ? 'there is no such folder' : code}).`);
  });
  const abandon = (signal: (typeof SIGNALS)[number]) => {
    rmSync(draft, { force: true });
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const result = await fill(handle);
    await handle.sync();
    await handle.close();
    await publish(draft, file, force);
    syncPath(path.dirname(file));
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

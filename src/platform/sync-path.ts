import fs from 'node:fs';

/** Waits until a file, or a directory's list of names, is on the disk. */
export function syncPath(file: string): void {
  // Windows cannot sync a directory, and needs write access to sync a file.
  const isDirectory = fs.statSync(file).isDirectory();
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(file, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

// Uploads that wait for a job, and rejected rows that wait to be fetched.
import { randomUUID } from 'node:crypto';
import { partsOfBlob, readBlob, writeBlob } from './blobs.ts';
import type { Database } from './database.ts';

export { dropBlobs as dropHeldFile } from './blobs.ts';

export const HELD_DAYS = 30;

/** The program is part of the key, so that no other program can read the file. */
const keyOf = (programId: number, id: string) => ({ owner: id, name: `program ${programId}` });

export async function holdFile(
  db: Database,
  programId: number,
  file: { mediaType: string; bytes: Parameters<typeof writeBlob>[2] },
) {
  const id = randomUUID();
  await writeBlob(db, keyOf(programId, id), file.bytes, {
    mediaType: file.mediaType,
    lifetimeSeconds: HELD_DAYS * 86_400,
  });
  return id;
}

export const readHeldFile = (db: Database, programId: number, id: string) => readBlob(db, keyOf(programId, id));

export const partsOfHeldFile = (db: Database, programId: number, id: string) => partsOfBlob(db, keyOf(programId, id));

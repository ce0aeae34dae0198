import { randomUUID } from 'node:crypto';
import { type Database, secondsFromNow } from './database.ts';

export interface HeldFile {
  mediaType: string;
  bytes: Uint8Array;
}

/** Small enough that no statement keeps the embedded database from other callers for long. */
export const PART_BYTES = 2 ** 21;
export const HELD_DAYS = 30;

export async function holdFile(db: Database, programId: number, { mediaType, bytes }: HeldFile): Promise<string> {
  const id = randomUUID();
  for (let part = 0; part === 0 || part * PART_BYTES < bytes.length; part++) {
    const piece = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await db.insertInto('heldFiles').values({ id, part, programId, mediaType, bytes: piece }).execute();
  }
  return id;
}

export async function readHeldFile(db: Database, programId: number, id: string): Promise<HeldFile | undefined> {
  const parts: HeldFile[] = [];
  const file = db.selectFrom('heldFiles').where('programId', '=', programId).where('id', '=', id);
  for (;;) {
    const part = await file.select(['mediaType', 'bytes']).where('part', '=', parts.length).executeTakeFirst();
    if (!part) break;
    parts.push(part);
  }
  return parts[0] && { mediaType: parts[0].mediaType, bytes: Buffer.concat(parts.map((part) => part.bytes)) };
}

export async function dropHeldFile(db: Database, id: string): Promise<void> {
  await db.deleteFrom('heldFiles').where('id', '=', id).execute();
}

export async function dropOldHeldFiles(db: Database): Promise<void> {
  const old = db
    .selectFrom('heldFiles')
    .select('id')
    .where('createdAt', '<', secondsFromNow(-HELD_DAYS * 86_400));
  await db.deleteFrom('heldFiles').where('id', 'in', old).execute();
}

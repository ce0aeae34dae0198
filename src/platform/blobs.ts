import { type Database, secondsFromNow } from './database.ts';

/** `owner` is a UUID, usually the id of the row that the blob belongs to. One owner's blobs differ by `name`. */
export interface BlobKey {
  owner: string;
  name: string;
}

/** Small enough that no statement keeps the embedded database from other callers for long. */
const PART_BYTES = 2 ** 21;

/**
 * Outside a transaction, give it a lifetime and then call `keepBlobs` in the transaction that stores its owner.
 * If the process ends between the two, the blob expires.
 */
export async function writeBlob(
  db: Database,
  key: BlobKey,
  bytes: { length: number; subarray(start: number, end: number): Uint8Array },
  { mediaType, lifetimeSeconds }: { mediaType?: string; lifetimeSeconds?: number } = {},
): Promise<void> {
  const expiresAt = lifetimeSeconds === undefined ? null : secondsFromNow(lifetimeSeconds);
  for (let part = 0; part === 0 || part * PART_BYTES < bytes.length; part++) {
    const piece = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await db
      .insertInto('blobs')
      .values({ ...key, part, bytes: piece, mediaType, expiresAt })
      .execute();
  }
}

/** Undefined if it is missing, or is deleted while it is read. The bytes fill an ArrayBuffer of their own. */
export async function readBlob(db: Database, key: BlobKey) {
  const blob = db.selectFrom('blobs').where((row) => row.and({ ...key }));
  const parts = await blob
    .select((row) => ['mediaType', row.fn<number>('octet_length', ['bytes']).as('size')])
    .execute();
  if (parts.length === 0) return undefined;
  const bytes = Buffer.alloc(parts.reduce((sum, { size }) => sum + size, 0));
  for (let part = 0, start = 0; part < parts.length; part++) {
    const row = await blob.select('bytes').where('part', '=', part).executeTakeFirst();
    if (!row) return undefined;
    bytes.set(row.bytes, start);
    start += row.bytes.length;
  }
  return { bytes, mediaType: parts[0]!.mediaType ?? 'application/octet-stream' };
}

/** For a blob that may be too large to hold. It gives nothing if the blob is missing. */
export async function* partsOfBlob(db: Database, key: BlobKey): AsyncGenerator<Uint8Array> {
  for (let part = 0; ; part++) {
    const row = await db
      .selectFrom('blobs')
      .select('bytes')
      .where((row) => row.and({ ...key, part }))
      .executeTakeFirst();
    if (!row) return;
    yield row.bytes;
  }
}

export async function keepBlobs(tx: Database, owner: string): Promise<void> {
  await tx.updateTable('blobs').set({ expiresAt: null }).where('owner', '=', owner).execute();
}

export async function dropBlobs(db: Database, owner: string): Promise<void> {
  await db.deleteFrom('blobs').where('owner', '=', owner).execute();
}

export async function dropExpiredBlobs(db: Database): Promise<void> {
  const expired = db.selectFrom('blobs').select('owner').where('expiresAt', '<', secondsFromNow());
  await db.deleteFrom('blobs').where('owner', 'in', expired).execute();
}

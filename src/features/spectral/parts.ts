import { type Database, secondsFromNow } from '../../platform/database.ts';
import { PART_BYTES } from '../../platform/held-files.ts';

const ABANDONED_SECONDS = 3600;

export async function writeParts(db: Database, owner: string, content: string, bytes: Uint8Array): Promise<void> {
  for (let part = 0; part * PART_BYTES < bytes.length; part++) {
    const piece = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await db.insertInto('spectralParts').values({ owner, content, part, bytes: piece }).execute();
  }
}

/** Undefined if the owner has been deleted, even half way through. The bytes start a buffer of their own. */
export async function readParts(db: Database, owner: string, content: string): Promise<Uint8Array | undefined> {
  const parts = db.selectFrom('spectralParts').where((part) => part.and({ owner, content }));
  const sizes = await parts.select((part) => part.fn<number>('octet_length', ['bytes']).as('size')).execute();
  if (sizes.length === 0) return undefined;
  const whole = new Uint8Array(sizes.reduce((sum, { size }) => sum + size, 0));
  for (let part = 0, start = 0; part < sizes.length; part++) {
    const row = await parts.select('bytes').where('part', '=', part).executeTakeFirst();
    if (!row) return undefined;
    whole.set(row.bytes, start);
    start += row.bytes.length;
  }
  return whole;
}

export async function dropParts(db: Database, owner: string): Promise<void> {
  await db.deleteFrom('spectralParts').where('owner', '=', owner).execute();
}

/** What a process wrote before it stopped, with no dataset or model to show for it. */
export async function dropAbandonedParts(db: Database): Promise<void> {
  await db
    .deleteFrom('spectralParts')
    .where('createdAt', '<', secondsFromNow(-ABANDONED_SECONDS))
    .where('owner', 'not in', db.selectFrom('spectralDatasets').select('id'))
    .where('owner', 'not in', db.selectFrom('spectralModels').select('id'))
    .execute();
}

export function writeJsonParts(db: Database, owner: string, content: string, value: object): Promise<void> {
  return writeParts(db, owner, content, Buffer.from(JSON.stringify(value)));
}

export async function readJsonParts<Value>(db: Database, owner: string, content: string): Promise<Value | undefined> {
  const bytes = await readParts(db, owner, content);
  return bytes && JSON.parse(new TextDecoder().decode(bytes));
}

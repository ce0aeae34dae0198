import { setImmediate } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { indexing, openTable, type Reference } from '../../domain/reference/reference.ts';
import type { ReferenceKind } from '../../domain/reference/tables.ts';
import { readBlob } from '../../platform/blobs.ts';
import type { Database } from '../../platform/database.ts';

/** Its bytes are the table's rows, as gzipped JSON. */
export const rowsBlob = (id: string) => ({ owner: id, name: 'rows' });

/** A table never changes, so each thread opens it once. There is room for two of each kind. */
const opened = new LRUCache<string, Reference>({ max: 8 });

const LONGEST_STEP_MS = 5;

/** EFSA's catalogues have tens of thousands of names. Indexed at their first use, they would hold up every request. */
async function indexBetweenRequests(table: Reference): Promise<void> {
  let since = performance.now();
  for (const _ of indexing(table)) {
    if (performance.now() - since < LONGEST_STEP_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

async function open(db: Database, { id, kind }: { id: string; kind: ReferenceKind }): Promise<Reference> {
  let table = opened.get(id);
  if (!table) {
    const { bytes } = (await readBlob(db, rowsBlob(id)))!;
    table = opened.get(id) ?? openTable(kind, JSON.parse(gunzipSync(bytes).toString()));
    opened.set(id, table);
  }
  if (isMainThread) await indexBetweenRequests(table);
  return table;
}

/** The tables as they stood at a program's version: the last of each kind before the first load that came later. */
export async function readReference(db: Database, program: { id: number; version: number }): Promise<Reference> {
  const later = db
    .selectFrom('referenceChanges as change')
    .select('change.number')
    .where('programId', '=', program.id)
    .where('version', '>', program.version);
  const loads = await db
    .selectFrom('referenceTables')
    .distinctOn('kind')
    .select(['id', 'kind', 'digest'])
    .where('number', 'not in', later)
    .orderBy('kind')
    .orderBy('number', 'desc')
    .execute();
  const reference: Reference = {};
  for (const load of loads) if (load.digest !== null) Object.assign(reference, await open(db, load));
  return reference;
}

const LOADING = sql`hashtext('tierwatch reference tables')`;

/** Until the transaction ends, no other table is loaded and no program is made. Take it before any program's lock. */
export async function lockReference(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOADING})`.execute(tx);
}

/** A program that was made during a load would miss it. */
export async function holdOffLoads(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(${LOADING})`.execute(tx);
}

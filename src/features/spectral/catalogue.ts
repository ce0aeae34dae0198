import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { type Actor, type AuditEvent, record } from '../../core/audit.ts';
import { type Caller, mayReach } from '../../http/access.ts';
import { newestFirst } from '../../http/lists.ts';
import { say } from '../../messages/index.ts';
import { dropBlobs, keepBlobs, readBlob, writeBlob } from '../../platform/blobs.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, type Problem } from '../../platform/problem.ts';
import { listedPrograms } from './scope.ts';

/** The stored format of datasets and models. A fitted model also has its own format number. */
export const FORMAT = 1;
/** Blobs expire if their dataset or model has not been stored by then. */
export const UNPUBLISHED_SECONDS = 3600;

export interface NewEntry<Summary> {
  programId: number | null;
  name: string | null;
  actor: Actor;
  summary: Summary;
  /** By name. Whatever is not bytes is stored as JSON. */
  blobs: Record<string, object>;
  event: Pick<AuditEvent, 'action' | 'details'>;
  /** Runs in the transaction that publishes the entry. */
  alongside?: (tx: Database, id: string) => Promise<void>;
}

const KINDS = {
  dataset: { table: 'spectralDatasets', deleted: 'spectra.deleted' },
  model: { table: 'spectralModels', deleted: 'spectral-model.deleted' },
} as const;

/** Stores, finds, lists and deletes datasets or models, as far as the caller's key reaches. */
export function catalogueOf<Summary extends object>(kind: keyof typeof KINDS) {
  const { table, deleted } = KINDS[kind];
  const missing = (id: string): Problem => notFound(say(`no-${kind}`, { id }));
  const entries = (db: Database) =>
    db
      .selectFrom(`${table as 'spectralDatasets'} as entry`)
      .leftJoin('programs', 'programs.id', 'entry.programId')
      .select(['entry.id', 'number', 'entry.name', 'programId', 'programs.name as program'])
      .select(['format', 'summary', 'createdBy', 'entry.createdAt']);

  function opened<Row extends { format: number; summary: unknown }>({ format, summary, ...row }: Row) {
    if (format !== FORMAT) throw new Error(`A ${kind} has format ${format}; this release reads ${FORMAT}`);
    return { ...row, ...(summary as Summary) };
  }

  /** For jobs, whose callers' reach was checked when they asked. */
  async function byId(db: Database, id: string) {
    const row = await entries(db).where('entry.id', '=', id).executeTakeFirst();
    return row && opened(row);
  }

  async function find(db: Database, caller: Caller, id: string) {
    const entry = await byId(db, id);
    if (!entry || !mayReach(caller, entry.program)) throw missing(id);
    return entry;
  }

  async function page(db: Database, request: FastifyRequest<{ Querystring: { program?: string } }>) {
    const programs = await listedPrograms(db, request.caller, request.query.program);
    const { items, next } = await newestFirst(request, ({ before, count }) =>
      entries(db)
        .$if(programs !== null, (query) => query.where('programs.name', '=', sql<string>`any(${programs}::text[])`))
        .where('number', '<', before)
        .orderBy('number', 'desc')
        .limit(count)
        .execute(),
    );
    return { items: items.map(({ number: _, programId: __, ...row }) => opened(row)), next };
  }

  async function remove(db: Database, actor: Caller, wanted: string, reason?: string): Promise<void> {
    const { id, programId, name } = await find(db, actor, wanted);
    await db.transaction().execute(async (tx) => {
      if (!(await tx.deleteFrom(table).where('id', '=', id).returning('id').executeTakeFirst())) throw missing(id);
      await dropBlobs(tx, id);
      await record(tx, { programId, actor, action: deleted, subject: id, reason, details: { name } });
    });
  }

  async function insert(db: Database, { actor, summary, blobs, event, alongside, ...row }: NewEntry<Summary>) {
    const id = randomUUID();
    for (const [name, value] of Object.entries(blobs)) {
      const bytes = value instanceof Uint8Array ? value : Buffer.from(JSON.stringify(value));
      await writeBlob(db, { owner: id, name }, bytes, { lifetimeSeconds: UNPUBLISHED_SECONDS });
    }
    await db.transaction().execute(async (tx) => {
      const stored = { ...row, id, format: FORMAT, summary: JSON.stringify(summary), createdBy: actor.name };
      await tx.insertInto(table).values(stored).execute();
      await keepBlobs(tx, id);
      await record(tx, { ...event, programId: row.programId, actor, subject: id });
      await alongside?.(tx, id);
    });
    return id;
  }

  async function bytesOf(db: Database, id: string, name: string): Promise<Buffer> {
    const blob = await readBlob(db, { owner: id, name });
    if (!blob) throw missing(id);
    return blob.bytes;
  }

  const jsonOf = async <Value>(db: Database, id: string, name: string): Promise<Value> =>
    JSON.parse((await bytesOf(db, id, name)).toString());

  return { byId, find, page, insert, bytesOf, jsonOf, remove };
}

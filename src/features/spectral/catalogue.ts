import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { record } from '../../core/audit.ts';
import { type Caller, mayReach } from '../../http/access.ts';
import { newestFirst } from '../../http/lists.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, type Problem } from '../../platform/problem.ts';
import { dropParts } from './parts.ts';
import { listedPrograms } from './scope.ts';

/** Of the rows and parts of datasets and models. A fitted model also carries its own. */
export const FORMAT = 1;

const KINDS = {
  dataset: { table: 'spectralDatasets', deleted: 'spectra.deleted' },
  model: { table: 'spectralModels', deleted: 'spectral-model.deleted' },
} as const;

/** Finds, lists and deletes datasets or models, as far as the caller's key reaches. */
export function catalogueOf<Summary extends object>(kind: keyof typeof KINDS) {
  const { table, deleted } = KINDS[kind];
  const missing = (id: string): Problem => notFound(`There is no ${kind} ${id}.`);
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

  async function find(db: Database, caller: Caller, id: string) {
    const row = await entries(db).where('entry.id', '=', id).executeTakeFirst();
    if (!row || !mayReach(caller, row.program)) throw missing(id);
    return opened(row);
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
      await dropParts(tx, id);
      await record(tx, { programId, actor, action: deleted, subject: id, reason, details: { name } });
    });
  }

  return { find, page, remove, missing };
}

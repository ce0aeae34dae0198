// A program's view in the database, so that a new process loads it and catches up. It is only a cache.
import { sql } from 'kysely';
import { codeFingerprint } from '../../platform/code-fingerprint.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { packData, unpackData } from '../../platform/packed-data.ts';
import type { Program } from '../programs/repository.ts';
import type { Contents } from './build-view.ts';

/** A program's contents follow from its live batches, its rules and its generation, and from nothing else. */
export interface Built extends Contents {
  program: Program;
  batchesKey: string;
}

type State = Pick<Program, 'version' | 'generation'>;

/** A view is stored again once catching up would take this many samples, or this share of its own if that is more. */
export const LEAST_WORK_TO_SAVE = 2000;
const LEAST_SHARE_TO_SAVE = 0.01;
const RESULTS_AS_ONE_SAMPLE = 25;
/** A view that is still incomplete after this long was left by a process that has ended. */
const WRITING_SECONDS = 60;

/** About how many samples must be judged or scored to reach the program's view from an earlier one, or from nothing. */
export async function workSince(db: Database, program: Program, earlier?: State): Promise<number> {
  const { id, version, generation } = program;
  const since = earlier?.generation === generation ? earlier.version : 0;
  const liveAt = (at: number) =>
    sql`coalesce(published_version <= ${at} and (withdrawn_version is null or withdrawn_version > ${at}), false)`;
  const { rows } = await sql<{ work: number }>`
    select coalesce(sum(greatest(samples, results / ${sql.lit(RESULTS_AS_ONE_SAMPLE)})), 0)::float8 as work
    from batches where program_id = ${id} and ${liveAt(since)} <> ${liveAt(version)}`.execute(db);
  return rows[0]!.work;
}

function newestFirst(db: Database, { id }: Program) {
  return db
    .selectFrom('cachedViews')
    .select(['id', 'version', 'rulesVersion', 'generation', 'batchesKey'])
    .where((view) => view.and({ programId: id, code: codeFingerprint() }))
    .orderBy('version', 'desc');
}

/** The stored view from which the program's can be reached, if there is one. */
export async function findStoredView(db: Database, program: Program) {
  const found = await newestFirst(db, program)
    .where((view) => view.and({ complete: true, rulesVersion: program.rulesVersion }))
    .where('version', '<=', program.version)
    .executeTakeFirst();
  if (!found) return undefined;
  const { id, version, generation, batchesKey } = found;
  async function readPart(part: number) {
    const parts = db.selectFrom('cachedViewParts').select('bytes');
    return (await parts.where((row) => row.and({ view: id, part })).executeTakeFirstOrThrow()).bytes;
  }
  const state = { ...program, version, generation };
  return {
    program: state,
    load: async (): Promise<Built> => ({ ...((await unpackData(readPart)) as Contents), program: state, batchesKey }),
    drop: () => db.deleteFrom('cachedViews').where('id', '=', id).execute(),
  };
}

async function isWorthStoring(db: Database, { program, dataset }: Built): Promise<boolean> {
  const stored = await newestFirst(db, program)
    .where((view) => view.or([view('complete', '=', true), view('createdAt', '>', secondsFromNow(-WRITING_SECONDS))]))
    .executeTakeFirst();
  if (stored && stored.version >= program.version) return false;
  const work = await workSince(db, program, stored?.rulesVersion === program.rulesVersion ? stored : undefined);
  return work >= Math.max(LEAST_WORK_TO_SAVE, LEAST_SHARE_TO_SAVE * dataset.table.count);
}

/** Replaces the program's stored view, unless that is nearly as good. Each statement is short, and none takes a lock. */
export async function storeView(db: Database, built: Built): Promise<void> {
  if (!(await isWorthStoring(db, built))) return;
  const { program, batchesKey, dataset, scores, byRisk } = built;
  const { id: programId, version, rulesVersion, generation } = program;
  const { id } = await db
    .insertInto('cachedViews')
    .values({ programId, code: codeFingerprint(), version, rulesVersion, generation, batchesKey })
    .returning('id')
    .executeTakeFirstOrThrow();
  const views = db.deleteFrom('cachedViews').where('programId', '=', programId);
  try {
    let part = 0;
    for await (const bytes of packData({ dataset, scores, byRisk } satisfies Contents)) {
      await db.insertInto('cachedViewParts').values({ view: id, part: part++, bytes }).execute();
    }
    await db.updateTable('cachedViews').set({ complete: true }).where('id', '=', id).execute();
  } catch (error) {
    const { numDeletedRows } = await views.where('id', '=', id).executeTakeFirstOrThrow();
    // If it is gone already, another process has stored a better one.
    if (numDeletedRows > 0) throw error;
    return;
  }
  await views
    .where(
      sql<boolean>`(version, created_at, id) < (select version, created_at, id from cached_views where id = ${id})`,
    )
    .execute();
}

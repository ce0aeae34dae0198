import { type Selectable, sql } from 'kysely';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import { createRules, type Rules } from '../../domain/samples/rules.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import type { PreparedReads } from '../../platform/prepared-reads.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { Tables } from '../../platform/tables.ts';
import { foldText } from '../../text/fold.ts';
import { holdOffLoads, readReference } from '../reference/repository.ts';
import type { Settings } from './settings.ts';

/** A program as of its `version`. Reads that are given it return the data as of that version. */
export type Program = Selectable<Tables['programs']>;

const programs = (db: Database) => db.selectFrom('programs').selectAll();

export function findProgram(db: Database, name: string): Promise<Program | undefined> {
  return programs(db).where('name', '=', name).executeTakeFirst();
}

/** A program as it would be if it were created now. No row has its id. */
export function blankProgram(name: string): Program {
  const versions = { version: 0, dataVersion: 0, rulesVersion: 0, attemptedVersion: 0, pinnedVersion: null };
  return { id: 0, name, ...versions, generation: null, createdAt: new Date() };
}

export async function requireProgram(db: Database, name: string): Promise<Program> {
  const program = await findProgram(db, name);
  if (!program) throw notFound(say('no-program', { name }));
  return program;
}

/** As `requireProgram`, for polls. */
export function programReader(db: Database, reads: PreparedReads): (name: string) => Promise<Program> {
  const read = reads.prepare((name: string) => programs(db).where('name', '=', name));
  return async (name) => (await read(name)) ?? requireProgram(db, name);
}

export function programById(db: Database, id: number): Promise<Program> {
  return programs(db).where('id', '=', id).executeTakeFirstOrThrow();
}

export function listPrograms(db: Database): Promise<Program[]> {
  return programs(db).orderBy('name').execute();
}

/** False if the program already exists. Refuses a name that people would take for another program's. */
export async function insertProgram(tx: Database, name: string): Promise<boolean> {
  await holdOffLoads(tx);
  if (await findProgram(tx, name)) return false;
  await sql`select pg_advisory_xact_lock(hashtext('tierwatch program names'))`.execute(tx);
  const taken = (await listPrograms(tx)).find((program) => foldText(program.name) === foldText(name))?.name;
  if (taken === name) return false;
  if (taken !== undefined) throw new Problem(409, 'name-taken', say('program-name-taken', { taken }));
  await tx.insertInto('programs').values({ name }).execute();
  return true;
}

/** Every change takes this lock first, so a program's changes happen one at a time. */
export function lockProgram(tx: Database, id: number): Promise<Program> {
  return programs(tx).where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** Runs `change` in a transaction that holds the program's lock. */
export function changeProgram<Result>(
  db: Database,
  id: number,
  change: (tx: Database, program: Program) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (tx) => change(tx, await lockProgram(tx, id)));
}

export async function noteTrainingAttempt(db: Database, { id, dataVersion }: Program): Promise<void> {
  await db.updateTable('programs').set({ attemptedVersion: dataVersion }).where('id', '=', id).execute();
}

function revision(db: Database, table: 'settings' | 'limitTables', { id, version }: Pick<Program, 'id' | 'version'>) {
  return db
    .selectFrom(table)
    .where('programId', '=', id)
    .where('version', '<=', version)
    .orderBy('version', 'desc')
    .limit(1);
}

export function withDefaults(settings?: Settings): Settings {
  return { autoTrain: true, ...settings };
}

export async function readSettings(db: Database, program: Pick<Program, 'id' | 'version'>): Promise<Settings> {
  const row = await revision(db, 'settings', program).select('settings').executeTakeFirst();
  return withDefaults(row?.settings as Settings | undefined);
}

export async function readLimits(db: Database, program: Program): Promise<LegalLimit[]> {
  const row = await revision(db, 'limitTables', program).select('limits').executeTakeFirst();
  const stored = (row?.limits ?? []) as { rows: LegalLimit[] } | LegalLimit[];
  // Releases up to 0.2.0 stored a bare list.
  return Array.isArray(stored) ? stored.map((limit) => ({ ...limit, bySpelling: true })) : stored.rows;
}

export type ProgramRules = Rules & { settings: Settings };

export async function readRules(db: Database, program: Program): Promise<ProgramRules> {
  const settings = await readSettings(db, program);
  return { ...createRules(settings, await readLimits(db, program), await readReference(db, program)), settings };
}

export async function insertSettings(tx: Database, { id, version }: Program, settings: Settings): Promise<void> {
  await tx
    .insertInto('settings')
    .values({ programId: id, version, settings: JSON.stringify(settings) })
    .execute();
}

export async function insertLimits(tx: Database, { id, version }: Program, limits: LegalLimit[]): Promise<void> {
  await tx
    .insertInto('limitTables')
    .values({ programId: id, version, limits: JSON.stringify({ rows: limits }) })
    .execute();
}

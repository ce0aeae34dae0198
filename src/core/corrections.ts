import { sql } from 'kysely';
import type { Dataset } from '../domain/columnar/dataset.ts';
import { changeUnderAliases, traceAliases } from '../domain/risk/aliases.ts';
import type { Change } from '../domain/risk/scheme.ts';
import type { Rules } from '../domain/samples/rules.ts';
import { type Database, secondsFromNow } from '../platform/database.ts';
import type { Actor } from './audit.ts';
import { type Program, readSettings } from './programs/repository.ts';

export interface StoredChange {
  change: Change;
  /** The change as the API shows it: with display names and the `previous` value. */
  shown: object;
}

export type Ending = 'revoked' | 'expired' | 'set-aside';

/** What gives a stored name its meaning today. */
interface Names {
  rules: Rules;
  dataset: Dataset;
}

function corrections(db: Database, programId: number) {
  return db
    .selectFrom('corrections')
    .selectAll()
    .where('programId', '=', programId)
    .$narrowType<{ changes: StoredChange[] }>();
}

export type Correction = NonNullable<Awaited<ReturnType<typeof findCorrection>>>;

/** The rules for `result` alerts depend on severity, so changing one needs a scan. */
export const setsSeverity = (changes: StoredChange[]) => changes.some(({ change }) => 'severity' in change);

/** In the order in which they apply, and with names as they were stored. */
export function storedInForce(db: Database, { id, version }: Program): Promise<Correction[]> {
  return corrections(db, id)
    .where(
      sql<boolean>`not proposed and version <= ${version} and (ended_version is null or ended_version > ${version})`,
    )
    .orderBy('version')
    .execute();
}

/** In the order in which they apply. */
export function correctionsWithIds(db: Database, programId: number, ids: string[]): Promise<Correction[]> {
  return corrections(db, programId).where(sql<boolean>`id = any(${ids})`).orderBy('version').execute();
}

export async function underTodaysNames(db: Database, stored: Correction[], names: Names): Promise<Correction[]> {
  const renamed = [];
  for (const correction of stored) {
    const settings = await readSettings(db, {
      id: correction.programId,
      version: correction.proposedVersion ?? correction.version,
    });
    const traced = traceAliases(settings, names.rules);
    const changes = correction.changes.map(({ change, shown }) => ({
      change: changeUnderAliases(change, names, traced),
      shown,
    }));
    renamed.push({ ...correction, changes });
  }
  return renamed;
}

export async function correctionsInForce(db: Database, program: Program, names: Names): Promise<Correction[]> {
  return underTodaysNames(db, await storedInForce(db, program), names);
}

export function changesIn(corrections: Correction[]): Change[] {
  return corrections.flatMap(({ changes }) => changes.map(({ change }) => change));
}

export function findCorrection(db: Database, programId: number, id: string) {
  return corrections(db, programId).where('id', '=', id).executeTakeFirst();
}

export function listCorrections(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  return corrections(db, programId)
    .select('version as number')
    .where('version', '<', before)
    .orderBy('version', 'desc')
    .limit(count)
    .execute();
}

export function expiredCorrections(db: Database) {
  return db
    .selectFrom('corrections')
    .select(['id', 'programId'])
    .where('endedVersion', 'is', null)
    .where('expiresAt', '<=', secondsFromNow())
    .execute();
}

export async function insertCorrection(
  tx: Database,
  { id: programId, version }: Program,
  { name: author, keyId }: Actor,
  { changes, ...correction }: { changes: StoredChange[]; reason: string; expiresAt?: Date; proposed: boolean },
): Promise<string> {
  const row = { ...correction, programId, version, author, keyId, changes: JSON.stringify(changes) };
  return (await tx.insertInto('corrections').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

export async function endCorrection(tx: Database, { version }: Program, id: string, endedAs: Ending) {
  const ending = { endedVersion: version, endedAs, endedAt: secondsFromNow() };
  await tx.updateTable('corrections').set(ending).where('id', '=', id).execute();
}

/** Puts a correction that was set aside back in force, in its old place. */
export async function restoreCorrection(tx: Database, id: string) {
  await tx
    .updateTable('corrections')
    .set({ endedVersion: null, endedAs: null, endedAt: null })
    .where('id', '=', id)
    .execute();
}

/** It applies from the program's present version, after all that are in force. */
export async function markApproved(tx: Database, { version }: Program, proposal: Correction, { name }: Actor) {
  const approval = {
    proposed: false,
    proposedVersion: proposal.version,
    version,
    approvedBy: name,
    approvedAt: secondsFromNow(),
  };
  await tx.updateTable('corrections').set(approval).where('id', '=', proposal.id).execute();
}

/** As the API shows it. */
export function presentCorrection(correction: Correction) {
  const { id, endedAs, proposed, author, reason, changes, createdAt, expiresAt, endedAt, approvedBy, approvedAt } =
    correction;
  const state = endedAs ?? (proposed ? ('proposed' as const) : ('active' as const));
  return {
    id,
    state,
    author,
    reason,
    changes: changes.map(({ shown }) => shown),
    createdAt,
    expiresAt,
    endedAt,
    approvedBy,
    approvedAt,
  };
}

import { sql } from 'kysely';
import { changeUnderAliases } from '../domain/risk/aliases.ts';
import type { Change } from '../domain/risk/scheme.ts';
import type { Rules } from '../domain/samples/rules.ts';
import { type Database, secondsFromNow } from '../platform/database.ts';
import type { Actor } from './audit.ts';
import type { Program } from './programs/repository.ts';

export interface StoredChange {
  change: Change;
  /** The change as the API shows it: with display names and the `previous` value. */
  shown: object;
}

function corrections(db: Database, programId: number) {
  return db
    .selectFrom('corrections')
    .selectAll()
    .where('programId', '=', programId)
    .$narrowType<{ changes: StoredChange[] }>();
}

export type Correction = Awaited<ReturnType<typeof correctionsInForce>>[number];

/** In the order in which they apply, and under today's aliases. */
export async function correctionsInForce(db: Database, { id, version }: Program, rules: Rules) {
  const stored = await corrections(db, id)
    .where(sql<boolean>`version <= ${version} and (ended_version is null or ended_version > ${version})`)
    .orderBy('version')
    .execute();
  return stored.map((correction) => ({
    ...correction,
    changes: correction.changes.map(({ change, shown }) => ({ change: changeUnderAliases(change, rules), shown })),
  }));
}

export function changesIn(corrections: Correction[]): Change[] {
  return corrections.flatMap(({ changes }) => changes.map(({ change }) => change));
}

export async function correctionsChangedSince(db: Database, { id }: Program, version: number): Promise<boolean> {
  const changed = corrections(db, id).where(sql<boolean>`greatest(version, ended_version) > ${version}`);
  return (await changed.limit(1).executeTakeFirst()) !== undefined;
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
  { changes, ...correction }: { changes: StoredChange[]; reason: string; expiresAt?: Date },
): Promise<string> {
  const row = { ...correction, programId, version, author, keyId, changes: JSON.stringify(changes) };
  return (await tx.insertInto('corrections').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

export async function endCorrection(tx: Database, { version }: Program, id: string, endedAs: 'revoked' | 'expired') {
  const ending = { endedVersion: version, endedAs, endedAt: secondsFromNow() };
  await tx.updateTable('corrections').set(ending).where('id', '=', id).execute();
}

import { type Selectable, sql } from 'kysely';
import { recognised } from '../../../messages/index.ts';
import type { Database } from '../../../platform/database.ts';
import type { Tables } from '../../../platform/tables.ts';
import { reasonsToSuspect } from './criterion.ts';
import type { ScreeningOutcome } from './schemas.ts';

/** The stored format of a `ScreeningOutcome`. */
const FORMAT = 1;

export interface NewScreening {
  sampleId: string;
  spectrumHash: string;
  finding: ScreeningOutcome;
}

export type ShownScreening = ReturnType<typeof shown>;

function shown(row: Selectable<Tables['screenings']>) {
  const { id, format, upload, sampleId: sample, suspect, model, finding, createdBy, createdAt } = row;
  if (format !== FORMAT) throw new Error(`The screening ${id} has format ${format}; this release reads ${FORMAT}`);
  const stored = finding as ScreeningOutcome;
  return {
    id,
    kind: 'screening' as const,
    upload,
    sample,
    suspect,
    model,
    ...stored,
    // Release 0.2.0 stored the reasons in English.
    reasons: stored.reasons.map((reason) => recognised(reason, reasonsToSuspect(stored.prediction, stored.criterion))),
    createdBy,
    createdAt,
  };
}

function screeningsIn(db: Database, programId: number) {
  return db.selectFrom('screenings').where('programId', '=', programId).orderBy('number', 'desc');
}

/** The same spectrum of a sample, read by the same model, takes the place of its earlier screening. */
export async function upsertScreenings(
  tx: Database,
  shared: { programId: number; upload: string; model: string; createdBy: string },
  screenings: NewScreening[],
): Promise<ShownScreening[]> {
  const values = screenings.map(({ finding, ...screening }) => ({
    ...shared,
    ...screening,
    suspect: finding.reasons.length > 0,
    format: FORMAT,
    finding: JSON.stringify(finding),
  }));
  const replaced = ['upload', 'suspect', 'format', 'finding', 'createdBy', 'createdAt'] as const;
  const rows = await tx
    .insertInto('screenings')
    .values(values)
    .onConflict((conflict) =>
      conflict
        .columns(['programId', 'sampleId', 'model', 'spectrumHash'])
        .doUpdateSet((row) => Object.fromEntries(replaced.map((column) => [column, row.ref(`excluded.${column}`)]))),
    )
    .returningAll()
    .execute();
  return rows.map(shown);
}

/** Deletes one screening, or all those of an upload. */
export function deleteScreenings(tx: Database, programId: number, id: string) {
  return tx
    .deleteFrom('screenings')
    .where('programId', '=', programId)
    .where((screening) => screening.or({ id, upload: id }))
    .returning(['sampleId', 'suspect'])
    .execute();
}

/** Enough of each screening to put it in order, newest first. */
export function outlineScreenings(db: Database, programId: number) {
  return screeningsIn(db, programId).select(['id', 'sampleId', 'suspect']).execute();
}

export async function screeningsById(db: Database, programId: number, ids: string[]) {
  const rows = await screeningsIn(db, programId)
    .selectAll()
    .where('id', '=', sql<string>`any(${ids}::uuid[])`)
    .execute();
  return new Map(rows.map((row) => [row.id, shown(row)]));
}

export async function screeningsOfSample(db: Database, programId: number, sampleId: string) {
  return (await screeningsIn(db, programId).selectAll().where('sampleId', '=', sampleId).execute()).map(shown);
}

/** Those of `ids` that any screening calls suspect. */
export async function suspectSamples(db: Database, programId: number, ids: string[]): Promise<Set<string>> {
  const rows = await screeningsIn(db, programId)
    .select('sampleId')
    .where('suspect', '=', true)
    .where('sampleId', '=', sql<string>`any(${ids}::text[])`)
    .execute();
  return new Set(rows.map((row) => row.sampleId));
}

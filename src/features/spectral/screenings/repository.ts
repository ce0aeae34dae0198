import { type Selectable, sql } from 'kysely';
import { recognised } from '../../../messages/index.ts';
import { dropBlobs } from '../../../platform/blobs.ts';
import type { Database } from '../../../platform/database.ts';
import type { Tables } from '../../../platform/tables.ts';
import { reasonsToSuspect } from './reasons.ts';
import type { ScreeningOutcome } from './schemas.ts';

/** The stored format of a `ScreeningOutcome`. */
const FORMAT = 1;

export interface NewScreening {
  sampleId: string;
  spectrumHash: string;
  /** Its row among the upload's kept spectra. */
  spectrum: number | null;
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
  return db
    .selectFrom('screenings')
    .where('programId', '=', programId)
    .where('replaced', '=', false)
    .orderBy('number', 'desc');
}

/** Of the screenings of one spectrum of a sample by one model, the newest replaces the others. */
async function markReplaced(tx: Database, programId: number, sampleIds: string[]): Promise<void> {
  await sql`
    update screenings set replaced = ranked.is_replaced
    from (
      select id, row_number() over (partition by sample_id, model, spectrum_hash order by number desc) > 1 as is_replaced
      from screenings where program_id = ${programId} and sample_id = any(${sampleIds}::text[])
    ) ranked
    where screenings.id = ranked.id and replaced <> ranked.is_replaced`.execute(tx);
}

export async function insertScreenings(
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
  const rows = await tx.insertInto('screenings').values(values).returningAll().execute();
  await markReplaced(
    tx,
    shared.programId,
    screenings.map(({ sampleId }) => sampleId),
  );
  return rows.map(shown);
}

/** Deletes one screening with those that it replaced. Or undoes an upload, which brings back what that replaced. */
export async function deleteScreenings(tx: Database, programId: number, id: string) {
  const removed = await tx
    .deleteFrom('screenings')
    .where('programId', '=', programId)
    .where(
      sql<boolean>`(upload = ${id}
        or (sample_id, model, spectrum_hash) in (select sample_id, model, spectrum_hash from screenings where id = ${id} and program_id = ${programId}))`,
    )
    .returning(['sampleId', 'suspect', 'upload', 'replaced'])
    .execute();
  await markReplaced(
    tx,
    programId,
    removed.map(({ sampleId }) => sampleId),
  );
  for (const upload of new Set(removed.map((row) => row.upload))) {
    const left = tx
      .selectFrom('screenings')
      .select('id')
      .where((row) => row.and({ programId, upload }));
    if (!(await left.limit(1).executeTakeFirst())) await dropBlobs(tx, upload);
  }
  return removed;
}

/** Moves screenings from the ids that were written to those of their samples. */
export async function renameSamples(tx: Database, programId: number, matches: [written: string, id: string][]) {
  const [written, ids] = [matches.map(([one]) => one), matches.map(([, id]) => id)];
  await sql`
    update screenings set sample_id = matched.id
    from unnest(${written}::text[], ${ids}::text[]) as matched(written, id)
    where program_id = ${programId} and sample_id = matched.written`.execute(tx);
  await markReplaced(tx, programId, ids);
}

export async function hasScreenings(db: Database, programId: number): Promise<boolean> {
  const any = db.selectFrom('screenings').select('id').where('programId', '=', programId).limit(1);
  return (await any.executeTakeFirst()) !== undefined;
}

/** What a model said of these samples, newest first, and where each spectrum is kept. */
export async function screeningsByModel(db: Database, programId: number, model: string, sampleIds: string[]) {
  const rows = await screeningsIn(db, programId)
    .selectAll()
    .where('model', '=', model)
    .where('sampleId', '=', sql<string>`any(${sampleIds}::text[])`)
    .execute();
  return rows.map((row) => ({ ...shown(row), spectrum: row.spectrum }));
}

/** Enough of each screening to put it in order, newest first. */
export function outlineScreenings(db: Database, programId: number) {
  return screeningsIn(db, programId).select(['id', 'sampleId', 'suspect', 'model']).execute();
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

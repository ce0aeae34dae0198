import { randomUUID } from 'node:crypto';
import { endianness } from 'node:os';
import { type Actor, record } from '../../../core/audit.ts';
import type { Database } from '../../../platform/database.ts';
import { catalogueOf, FORMAT } from '../catalogue.ts';
import { dropAbandonedParts, readJsonParts, readParts, writeJsonParts, writeParts } from '../parts.ts';
import type { DatasetSummary } from './schemas.ts';

type Column = (string | null)[];

/** What is known of each spectrum, apart from its values. */
export interface StoredAnnotations {
  ids: string[];
  split?: Column;
  groups?: Column;
  targets: { name: string; values: Column }[];
}

export interface StoredDataset extends StoredAnnotations {
  axis: number[];
  spectra: Float64Array[];
}

export const datasets = catalogueOf<DatasetSummary>('dataset');

/** Values are stored as little-endian doubles. This turns the machine's order into that, and back. */
function littleEndian(buffer: ArrayBufferLike): Buffer {
  return endianness() === 'LE' ? Buffer.from(buffer) : Buffer.from(buffer).swap64();
}

export async function insertDataset(
  db: Database,
  { axis, spectra, ...annotations }: StoredDataset,
  { actor, summary, ...row }: { programId: number | null; name: string | null; actor: Actor; summary: DatasetSummary },
): Promise<string> {
  const id = randomUUID();
  const values = new Float64Array(spectra.length * axis.length);
  for (const [index, spectrum] of spectra.entries()) values.set(spectrum, index * axis.length);
  await dropAbandonedParts(db);
  await writeJsonParts(db, id, 'axis', axis);
  await writeJsonParts(db, id, 'annotations', annotations);
  await writeParts(db, id, 'values', littleEndian(values.buffer));
  await db.transaction().execute(async (tx) => {
    const stored = { ...row, id, format: FORMAT, summary: JSON.stringify(summary), createdBy: actor.name };
    await tx.insertInto('spectralDatasets').values(stored).execute();
    const details = { name: row.name, spectra: summary.spectra, bands: summary.bands };
    await record(tx, { programId: row.programId, actor, action: 'spectra.uploaded', subject: id, details });
  });
  return id;
}

function present<Content>(id: string, content: Content | undefined): Content {
  if (content === undefined) throw datasets.missing(id);
  return content;
}

export async function readAxis(db: Database, id: string): Promise<number[]> {
  return present(id, await readJsonParts<number[]>(db, id, 'axis'));
}

export async function readAnnotations(db: Database, id: string): Promise<StoredAnnotations> {
  return present(id, await readJsonParts<StoredAnnotations>(db, id, 'annotations'));
}

export async function readDataset(db: Database, id: string): Promise<StoredDataset> {
  const [axis, annotations] = [await readAxis(db, id), await readAnnotations(db, id)];
  const values = new Float64Array(littleEndian(present(id, await readParts(db, id, 'values')).buffer).buffer);
  const spectra = annotations.ids.map((_, row) => values.subarray(row * axis.length, (row + 1) * axis.length));
  return { ...annotations, axis, spectra };
}

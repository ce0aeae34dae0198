import { endianness } from 'node:os';
import type { Actor } from '../../../core/audit.ts';
import { say } from '../../../messages/index.ts';
import type { Database } from '../../../platform/database.ts';
import { notFound } from '../../../platform/problem.ts';
import { catalogueOf } from '../catalogue.ts';
import type { DatasetSummary } from './schemas.ts';

type Column = (string | null)[];

/** What is known of each spectrum, apart from its values. */
export interface StoredAnnotations {
  ids: string[];
  split?: Column;
  groups?: Column;
  samples?: Column;
  targets: { name: string; values: Column }[];
}

export interface StoredDataset extends StoredAnnotations {
  axis: number[];
  spectra: Float64Array[];
}

export const datasets = catalogueOf<DatasetSummary>('dataset');

/** Values are stored as little-endian doubles. This turns the machine's order into that, and back. */
export function littleEndian(buffer: ArrayBufferLike): Buffer {
  return endianness() === 'LE' ? Buffer.from(buffer) : Buffer.from(buffer).swap64();
}

export function insertDataset(
  db: Database,
  { axis, spectra, ...annotations }: StoredDataset,
  entry: { programId: number | null; name: string | null; actor: Actor; summary: DatasetSummary },
): Promise<string> {
  const values = new Float64Array(spectra.length * axis.length);
  for (const [index, spectrum] of spectra.entries()) values.set(spectrum, index * axis.length);
  const details = { name: entry.name, spectra: entry.summary.spectra, bands: entry.summary.bands };
  const blobs = { axis, annotations, values: littleEndian(values.buffer) };
  return datasets.insert(db, { ...entry, blobs, event: { action: 'spectra.uploaded', details } });
}

/** With its name and the unit of its axis. Undefined if it has been deleted. */
export async function readNamedDataset(db: Database, id: string | null) {
  const entry = id === null ? undefined : await datasets.byId(db, id);
  return entry && { ...(await readDataset(db, entry.id)), name: entry.name, unit: entry.unit };
}

export async function requireNamedDataset(db: Database, id: string) {
  const dataset = await readNamedDataset(db, id);
  if (!dataset) throw notFound(say('no-dataset', { id }));
  return dataset;
}

export const readAxis = (db: Database, id: string) => datasets.jsonOf<number[]>(db, id, 'axis');
export const readAnnotations = (db: Database, id: string) => datasets.jsonOf<StoredAnnotations>(db, id, 'annotations');

export async function readDataset(db: Database, id: string): Promise<StoredDataset> {
  const [axis, annotations] = [await readAxis(db, id), await readAnnotations(db, id)];
  const values = new Float64Array(littleEndian((await datasets.bytesOf(db, id, 'values')).buffer).buffer);
  const spectra = annotations.ids.map((_, row) => values.subarray(row * axis.length, (row + 1) * axis.length));
  return { ...annotations, axis, spectra };
}

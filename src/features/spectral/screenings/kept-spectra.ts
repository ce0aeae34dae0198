// An upload's spectra are kept on the model's axis, so that the model can learn from them once results arrive.
import { resample } from '../../../domain/spectral/axis.ts';
import type { Spectrum } from '../../../domain/spectral/index.ts';
import { rowsOf } from '../../../numeric/chemometrics/matrix.ts';
import { readBlob, writeBlob } from '../../../platform/blobs.ts';
import type { Database } from '../../../platform/database.ts';
import { UNPUBLISHED_SECONDS } from '../catalogue.ts';
import { littleEndian } from '../datasets/repository.ts';

const keyOf = (upload: string) => ({ owner: upload, name: 'spectra' });

/** They expire unless `keepBlobs` is called for the upload. */
export async function writeSpectra(db: Database, upload: string, axis: number[], spectra: readonly Spectrum[]) {
  const bytes = littleEndian(resample(axis, spectra).values.buffer);
  await writeBlob(db, keyOf(upload), bytes, { lifetimeSeconds: UNPUBLISHED_SECONDS });
}

/** Empty if they were not kept. */
export async function readSpectra(db: Database, upload: string, bands: number): Promise<Float64Array[]> {
  const blob = await readBlob(db, keyOf(upload));
  const values = new Float64Array(blob ? littleEndian(blob.bytes.buffer).buffer : new ArrayBuffer(0));
  return rowsOf({ rows: values.length / bands, columns: bands, values });
}

import { WINDOW } from '../../../domain/spectral/control.ts';
import type { SpectralData, SpectralModel } from '../../../domain/spectral/index.ts';
import { quantityOf } from '../../../domain/spectral/targets.ts';
import { MIN_STANDARDS } from '../../../domain/spectral/transfer/standards.ts';
import { say } from '../../../messages/index.ts';
import type { Database } from '../../../platform/database.ts';
import { Problem } from '../../../platform/problem.ts';
import { readSpectra } from '../screenings/kept-spectra.ts';
import { screeningsByModel } from '../screenings/repository.ts';
import { findCheck } from './repository.ts';

/** The scans that an update learns from: those of the latest results, which show the model's present error. */
export async function analysedScans(db: Database, programId: number, model: string) {
  const comparison = (await findCheck(db, { programId, model }))?.comparison;
  if (comparison?.state === 'other-unit')
    throw new Problem(422, 'unusable-spectra', say('check-other-unit', { analyte: comparison.analyte }));
  const measured = new Map(comparison?.items.slice(-WINDOW).map((item) => [item.sample, item.measured]));
  const screenings = await screeningsByModel(db, programId, model, [...measured.keys()]);
  const scans = screenings.filter(({ spectrum }) => spectrum !== null).reverse();
  const count = new Set(scans.map(({ sample }) => sample)).size;
  if (count < MIN_STANDARDS)
    throw new Problem(422, 'unusable-spectra', say('update-too-few', { fewest: MIN_STANDARDS, count }));
  return scans.map((scan) => ({ ...scan, measured: measured.get(scan.sample)! }));
}

export async function analysedSpectra(
  db: Database,
  programId: number,
  id: string,
  { axis, task }: SpectralModel,
): Promise<SpectralData> {
  const scans = await analysedScans(db, programId, id);
  const spectra = new Array<Float64Array>(scans.length);
  for (const upload of new Set(scans.map((scan) => scan.upload))) {
    const kept = await readSpectra(db, upload, axis.length);
    for (const [row, scan] of scans.entries()) if (scan.upload === upload) spectra[row] = kept[scan.spectrum!]!.slice();
  }
  const samples = scans.map(({ sample }) => sample);
  return {
    ids: samples,
    samples,
    axis,
    spectra,
    targets: [{ name: quantityOf(task), values: scans.map(({ measured }) => measured) }],
  };
}

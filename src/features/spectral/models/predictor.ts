import { LRUCache } from 'lru-cache';
import { type Prediction, predictSpectra, type SpectralModel, type Spectrum } from '../../../domain/spectral/index.ts';
import type { Database } from '../../../platform/database.ts';
import { refusing } from '../refusals.ts';
import { readTrained } from './repository.ts';

// A model never changes, so a thread may keep it. Its route looks for its row each time, and so knows if it is deleted.
const loaded = new LRUCache<string, SpectralModel>({ max: 16 });

export async function predictWith(db: Database, id: string, spectra: readonly Spectrum[]): Promise<Prediction[]> {
  const model = loaded.get(id) ?? (await readTrained(db, id, 'model'));
  loaded.set(id, model);
  return refusing(() => predictSpectra(model, spectra));
}

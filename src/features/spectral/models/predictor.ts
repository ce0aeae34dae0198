import { LRUCache } from 'lru-cache';
import { type Prediction, predictSpectra, type SpectralModel, type Spectrum } from '../../../domain/spectral/index.ts';
import { say } from '../../../messages/index.ts';
import type { Database } from '../../../platform/database.ts';
import { Problem } from '../../../platform/problem.ts';
import { withinTime } from '../../../platform/time-limit.ts';
import { withProblems } from '../refusals.ts';
import { models } from './repository.ts';

const MOST_BYTES_HELD = 64 * 2 ** 20;
// A model never changes, so a thread may keep it. Its route looks for its row each time, and so knows if it is deleted.
const loaded = new LRUCache<string, SpectralModel>({ maxSize: MOST_BYTES_HELD });

const PATIENCE_MS = { start: 10_000, each: 100 };

/** An imported model may have been edited into one that never answers, such as a tree with a loop. */
export function predictInTime(model: SpectralModel, spectra: readonly Spectrum[]): Prediction[] {
  return withinTime(
    PATIENCE_MS.start + PATIENCE_MS.each * spectra.length,
    () => withProblems(() => predictSpectra(model, spectra)),
    () => new Problem(422, 'invalid-model', say('model-too-slow')),
  );
}

async function load(db: Database, id: string): Promise<SpectralModel> {
  const bytes = await models.bytesOf(db, id, 'model');
  const model = JSON.parse(bytes.toString());
  loaded.set(id, model, { size: Math.min(bytes.length, MOST_BYTES_HELD) });
  return model;
}

export async function predictWith(db: Database, id: string, spectra: readonly Spectrum[]): Promise<Prediction[]> {
  return predictInTime(loaded.get(id) ?? (await load(db, id)), spectra);
}

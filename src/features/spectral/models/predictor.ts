import { LRUCache } from 'lru-cache';
import { type Prediction, predictSpectra, type SpectralModel, type Spectrum } from '../../../domain/spectral/index.ts';
import { warningsOfDoubt } from '../../../domain/spectral/intervals.ts';
import { quantityOf } from '../../../domain/spectral/targets.ts';
import { say } from '../../../messages/index.ts';
import type { Database } from '../../../platform/database.ts';
import { Problem } from '../../../platform/problem.ts';
import { withinTime } from '../../../platform/time-limit.ts';
import { laboratoryMarginOf } from '../checks/repository.ts';
import { withProblems } from '../refusals.ts';
import { models } from './repository.ts';
import type { ModelSummary } from './schemas.ts';

const MOST_BYTES_HELD = 64 * 2 ** 20;
// A model never changes, so a thread may keep it. Its route looks for its row each time, and so knows if it is deleted.
const loaded = new LRUCache<string, SpectralModel>({ maxSize: MOST_BYTES_HELD });

const PATIENCE_MS = { start: 10_000, each: 100 };

/** An imported model may have been edited into one that never answers, such as a tree with a loop. */
export function predictInTime(model: SpectralModel, spectra: readonly Spectrum[], laboratoryMargin = 0): Prediction[] {
  return withinTime(
    PATIENCE_MS.start + PATIENCE_MS.each * spectra.length,
    () => withProblems(() => predictSpectra(model, spectra, laboratoryMargin)),
    () => new Problem(422, 'invalid-model', say('model-too-slow')),
  );
}

export async function loadModel(db: Database, id: string): Promise<SpectralModel> {
  const held = loaded.get(id);
  if (held) return held;
  const bytes = await models.bytesOf(db, id, 'model');
  const model = JSON.parse(bytes.toString());
  loaded.set(id, model, { size: Math.min(bytes.length, MOST_BYTES_HELD) });
  return model;
}

export type DescribedModel = ModelSummary & { id: string; name: string | null };

export async function predictWith(db: Database, { id, warnings = [] }: DescribedModel, spectra: readonly Spectrum[]) {
  const predictions = predictInTime(await loadModel(db, id), spectra, await laboratoryMarginOf(db, id));
  return { predictions, warnings: [...warningsOfDoubt(predictions), ...warnings] };
}

/** Says whose answer a prediction is, wherever it is shown without its model. */
export function captionOf({ name, task, datasetName = null }: DescribedModel) {
  return {
    target: quantityOf(task),
    unit: task.kind === 'number' ? task.unit : undefined,
    modelName: name,
    datasetName,
  };
}

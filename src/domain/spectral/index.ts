export * from './recipe.ts';
export { SpectralRefusal } from './refusal.ts';
export type * from './types.ts';

import { SpectralRefusal } from './refusal.ts';
import type { Annotations, Prediction, Report, Spectrum, Task, TrainingInput, TrainingRequest } from './types.ts';

/** Plain JSON. Other fields are the engine's own. */
export interface SpectralModel {
  format: 1;
  task: Task;
  axis: number[];
}

/** Refuses what can be refused without the spectra, quickly enough to run before a job is queued. */
export function checkTraining(_request: TrainingRequest & Annotations): Task {
  throw new SpectralRefusal('Training is not available yet.');
}

export function trainModel(
  _input: TrainingInput,
  _onProgress?: (progress: number) => void,
): { model: SpectralModel; report: Report } {
  throw new SpectralRefusal('Training is not available yet.');
}

export function predictSpectra(_model: SpectralModel, _spectra: readonly Spectrum[]): Prediction[] {
  throw new SpectralRefusal('Prediction is not available yet.');
}

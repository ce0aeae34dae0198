// What a training and its preview share, so that they come to the same generation.
import { completeModel, PRESETS, type TrainingSet, type TreeParams } from '../../domain/risk/model.ts';
import { say } from '../../messages/index.ts';
import type { Model } from '../../numeric/boosting/index.ts';
import { failedCheck } from './check-export.ts';
import type { Report } from './schemas.ts';

const LARGEST_RMSE = 0.05;

export function paramsOf({ preset, params }: Pick<Report, 'preset'> & Partial<Pick<Report, 'params'>>): TreeParams {
  return { ...PRESETS[preset].params, ...params };
}

/** Refuses trees that do not even fit the samples that they learned from: their settings are at fault, not the data. */
export function completeFit(set: TrainingSet, model: Model) {
  const completed = completeModel(set, model);
  const rmse = completed.trainingError;
  if (rmse > LARGEST_RMSE) throw failedCheck(say('model-misfits', { rmse: rmse.toFixed(3), most: LARGEST_RMSE }));
  return completed;
}

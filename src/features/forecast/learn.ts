import { createHash } from 'node:crypto';
import { liveBatches } from '../../core/batches/entries.ts';
import { checkExport } from '../../core/generations/check-export.ts';
import type { ForecastReport } from '../../core/generations/forecast-report.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { featureMatrix } from '../../domain/forecast/features.ts';
import { learnForecast } from '../../domain/forecast/forecast.ts';
import { neutralise, probabilitiesOf } from '../../domain/forecast/model.ts';
import { blendToOnnx } from '../../formats/onnx/index.ts';
import { spreadIndices } from '../../numeric/matrices.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { describeForecastInputs, HOW_TO_FORECAST } from './inputs.ts';
import { findForecastByBasis, type LearnedForecast } from './repository.ts';

const ROWS_RUN_THROUGH_EXPORT = 500;

/** A new forecast, or the number of a stored one if neither the batches nor the rules have changed since. */
export default async function learn(
  { db }: TaskContext,
  { program, dataset }: { program: Program; dataset: Dataset },
): Promise<LearnedForecast | number> {
  const batches = (await liveBatches(db, program)).map(({ id }) => id);
  const basis = createHash('sha256').update(`${program.rulesVersion} ${batches}`).digest('hex');
  const stored = await findForecastByBasis(db, program.id, basis);
  if (stored !== undefined) return stored;

  const { forecast, data, report } = learnForecast(dataset, await readRules(db, program));
  const { design, model, history } = forecast;
  const metadata = { inputs: JSON.stringify(describeForecastInputs(forecast)) };
  const onnx = blendToOnnx(model.trees, model.linear, { description: HOW_TO_FORECAST, metadata });

  // The export is checked on stored samples, dated the day after the history ends.
  const { profiles, stats } = data;
  const again = { ...profiles, day: profiles.day.map(() => history.knownDay.at(-1)! + 1) };
  const samples = spreadIndices(again.day.length, ROWS_RUN_THROUGH_EXPORT);
  const input = neutralise(design, model, featureMatrix(design, stats, again, samples));
  const probabilities = samples.length > 0 ? probabilitiesOf(model, input) : new Float64Array();
  if (!probabilities.every(Number.isFinite)) throw new Error('The forecast gave probabilities that are not numbers');
  const exportDifference = await checkExport(onnx, input, probabilities);

  return {
    basis,
    report: JSON.stringify({ ...report, exportDifference } satisfies ForecastReport),
    design: JSON.stringify(design),
    model: JSON.stringify(model),
    onnx,
  };
}

import { deserialize } from 'node:v8';
import { cacheActiveModel } from '../../core/generations/model-cache.ts';
import { activeScheme } from '../../core/generations/repository.ts';
import { readRules } from '../../core/programs/repository.ts';
import { createForecaster, type Forecaster } from '../../domain/forecast/forecaster.ts';
import type { Database } from '../../platform/database.ts';
import { openOnnxSession } from '../../platform/onnx-runtime.ts';
import type { CurrentHistory } from './current-history.ts';
import { findForecast } from './repository.ts';

const openModel = cacheActiveModel(async (db, program, generation) => {
  const { format, design, model, report, onnx } = (await findForecast(db, program.id, generation, [
    'design',
    'model',
    'report',
    'onnx',
  ]))!;
  const rules = await readRules(db, program);
  return {
    design,
    model,
    rules,
    isFrozen: format === 1,
    scheme: (await activeScheme(db, program, rules))!,
    samples: report.samples,
    session: await openOnnxSession(onnx),
    /** By the key of the live batches. Only the latest is kept. */
    forecasters: new Map<string, Forecaster>(),
  };
});

/** It forecasts with the active generation's ONNX file. Call it in a worker thread. */
export async function openForecaster(db: Database, { program, batchesKey, history }: CurrentHistory) {
  const { generation, design, model, rules, scheme, isFrozen, session, forecasters } = await openModel(db, program);
  if (!forecasters.has(batchesKey)) {
    const forecast = { design, model, history: deserialize(Buffer.from(history)) };
    forecasters.clear();
    forecasters.set(
      batchesKey,
      createForecaster(forecast, scheme, rules, session ? (input) => session.run(input) : undefined),
    );
  }
  return { generation, rules, scheme, isFrozen, forecast: forecasters.get(batchesKey)! };
}

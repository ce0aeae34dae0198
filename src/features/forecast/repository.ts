import type { ForecastReport } from '../../core/generations/forecast-report.ts';
import type { FeatureSpec } from '../../domain/forecast/design.ts';
import { summaryOf } from '../../domain/forecast/forecast.ts';
import type { ForecastModel } from '../../domain/forecast/model.ts';
import { recognised, say } from '../../messages/index.ts';
import { readBlob } from '../../platform/blobs.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { completeDesign, unpackHistory } from './format-1.ts';

/** The stored format of the report, the design and the model. */
const FORMAT = 2;

interface StoredForecast {
  id: string;
  format: number;
  report: ForecastReport;
  design: FeatureSpec;
  model: ForecastModel;
  onnx: Uint8Array;
}

/** Ready to store, with its JSON written. `basis` names the batches and rules that it learned from. */
export interface LearnedForecast {
  basis: string;
  report: string;
  design: string;
  model: string;
  onnx: Uint8Array;
}

/** Undefined for a generation that has none. */
export async function findForecast<Part extends keyof StoredForecast>(
  db: Database,
  programId: number,
  generation: number,
  parts: Part[],
): Promise<Pick<StoredForecast, Part | 'format'> | undefined> {
  const link = db
    .selectFrom('generationForecasts')
    .select('forecast')
    .where((row) => row.and({ programId, generation }));
  const row = await db
    .selectFrom('forecasts')
    .select(['format', ...(parts as (keyof StoredForecast)[])])
    .where('programId', '=', programId)
    .where('number', '=', link)
    .executeTakeFirst();
  if (row && row.format > FORMAT) {
    throw new Error(`The forecast of generation ${generation} has format ${row.format}; this release reads ${FORMAT}`);
  }
  const stored = row as StoredForecast | undefined;
  if (stored?.format === 1 && stored.design) stored.design = completeDesign(stored.design);
  return stored;
}

/** Release 0.2.0 stored the report's sentences in English. Those that its figures give are coded again. */
export async function findForecastReport(db: Database, programId: number, generation: number) {
  const report = (await findForecast(db, programId, generation, ['report']))?.report;
  return report
    ? { ...report, summary: recognised(report.summary, [summaryOf(report.method, report.backtest)]) }
    : null;
}

export function noForecast(generation: number, status: 404 | 409): Problem {
  return new Problem(status, 'no-forecast', say('no-forecast', { generation }));
}

export async function readFrozenHistory(db: Database, forecastId: string) {
  return unpackHistory((await readBlob(db, { owner: forecastId, name: 'history' }))!.bytes);
}

/** The number of a stored forecast with this `basis`, if any. */
export async function findForecastByBasis(db: Database, programId: number, basis: string): Promise<number | undefined> {
  const same = db.selectFrom('forecasts').where((row) => row.and({ programId, basis, format: FORMAT }));
  return (await same.select('number').executeTakeFirst())?.number;
}

/** Gives a new generation its forecast: a new one, or a stored one by its number. */
export async function attachForecast(
  tx: Database,
  programId: number,
  generation: number,
  forecast: LearnedForecast | number,
) {
  if (typeof forecast !== 'number') {
    await tx
      .insertInto('forecasts')
      .values({ ...forecast, programId, number: generation, format: FORMAT, onnx: Buffer.from(forecast.onnx) })
      .execute();
  }
  await tx
    .insertInto('generationForecasts')
    .values({ programId, generation, forecast: typeof forecast === 'number' ? forecast : generation })
    .execute();
}

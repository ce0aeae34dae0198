import type { SampleEntry } from '../../domain/records.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { noGeneration } from '../generations/repository.ts';
import type { Program } from '../programs/repository.ts';
import type { SampleForecast } from './schemas.ts';

export interface Detail {
  explain?: boolean;
  features?: boolean;
}

/** By the program's active generation, in the order of `entries`. Call it in a worker thread. */
export async function forecastSamples(
  _db: Database,
  { generation }: Program,
  _entries: SampleEntry[],
  _detail: Detail = {},
): Promise<{ generation: number; forecasts: SampleForecast[] }> {
  if (generation === null) throw noGeneration();
  throw new Problem(409, 'no-forecast', `Generation ${generation} has no forecast. Train a new generation.`);
}

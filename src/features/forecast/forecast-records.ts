import { type RecordsInput, readUnstored } from '../../core/records/unstored-records.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { forecastSamples, openForecaster } from './forecaster.ts';

export default async function forecastRecords({ db }: TaskContext, input: RecordsInput) {
  const { entries, warnings } = readUnstored(input, await openForecaster(db, input.program), { ignoresResults: true });
  return { ...(await forecastSamples(db, input.program, entries, input.query)), warnings };
}

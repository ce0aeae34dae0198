import type { TaskContext } from '../../platform/threads.ts';
import { type RecordsOrder, readUnstored } from '../scoring/unstored-records.ts';
import { forecastSamples, openForecaster } from './forecaster.ts';

export default async function forecastRecords({ db }: TaskContext, order: RecordsOrder) {
  const { entries, warnings } = readUnstored(order, await openForecaster(db, order.program), { ignoresResults: true });
  return { ...(await forecastSamples(db, order.program, entries, order.query)), warnings };
}

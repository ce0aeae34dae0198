import type { TaskContext } from '../../platform/threads.ts';
import { openScorer } from '../scoring/scorer.ts';
import { type RecordsOrder, readUnstored } from '../scoring/unstored-records.ts';
import { forecastSamples } from './forecaster.ts';

export default async function forecastRecords({ db }: TaskContext, order: RecordsOrder) {
  const { entries, warnings } = readUnstored(order, await openScorer(db, order.program));
  return { ...(await forecastSamples(db, order.program, entries, order.query)), warnings };
}

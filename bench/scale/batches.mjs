import { toCsv, underNewIds } from '../data/rows.mjs';
import { HEADER, syntheticRecords } from '../data/synthetic.mjs';

/** Synthetic samples. Batches with different numbers share no id and no draw. With `day`, all are taken on it. */
export function syntheticBatch(samples, number, day) {
  const { rows, counts } = syntheticRecords(samples, number);
  if (day) for (const row of rows) row[HEADER.indexOf('sampled_on')] = day;
  return { ...underNewIds({ bytes: toCsv([HEADER, ...rows]) }, `B${number}-`), counts };
}

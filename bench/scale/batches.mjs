import { toCsv, underNewIds } from '../data/rows.mjs';
import { HEADER, syntheticRecords } from '../data/synthetic.mjs';

/** Synthetic samples. Batches with different numbers share no id and no draw. */
export function syntheticBatch(samples, number) {
  const { rows, counts } = syntheticRecords(samples, number);
  return { ...underNewIds({ bytes: toCsv([HEADER, ...rows]) }, `B${number}-`), counts };
}

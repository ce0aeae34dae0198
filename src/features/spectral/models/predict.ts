import type { Prediction } from '../../../domain/spectral/index.ts';
import { type WrittenCell, writeCsv } from '../../../formats/tables/write.ts';
import { type Reader, wordAll } from '../../../messages/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { openUpload } from '../reading/open-upload.ts';
import type { Upload } from '../reading/upload.ts';
import { predictWith } from './predictor.ts';

function cellsOf({ grades = {}, interval, distance, ...plain }: Prediction): Record<string, WrittenCell> {
  return {
    ...plain,
    ...(interval && { 'interval.low': interval[0], 'interval.high': interval[1] }),
    ...Object.fromEntries(Object.entries(grades).map(([column, grade]) => [`grades.${column}`, grade])),
    'distance.t2': distance.t2,
    'distance.q': distance.q,
  };
}

export default async function predict(
  { db }: TaskContext,
  input: { model: string; upload: Upload; asCsv: boolean; reader: Reader },
) {
  const { spectra, warnings } = openUpload(input.upload);
  const predictions = await predictWith(db, input.model, spectra);
  if (!input.asCsv)
    return new TextEncoder().encode(
      JSON.stringify({ model: input.model, predictions, ...wordAll({ warnings }, input.reader) }),
    );
  const rows = predictions.map(cellsOf);
  const header = Object.keys(rows[0]!);
  return writeCsv([header, ...rows.map((row) => header.map((name) => row[name] ?? null))]);
}

import type { Prediction } from '../../../domain/spectral/index.ts';
import { type WrittenCell, writeCsv } from '../../../formats/tables/write.ts';
import { type Reader, wordAll } from '../../../messages/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { openUpload } from '../reading/open-upload.ts';
import type { Upload } from '../reading/upload.ts';
import { captionOf, type DescribedModel, predictWith } from './predictor.ts';

function cellsOf({
  grades = {},
  interval,
  distance,
  sample,
  doubt,
  ...plain
}: Prediction): Record<string, WrittenCell> {
  return {
    ...plain,
    ...('value' in plain && { 'interval.low': interval?.[0] ?? null, 'interval.high': interval?.[1] ?? null }),
    ...Object.fromEntries(Object.entries(grades).map(([column, grade]) => [`grades.${column}`, grade])),
    'distance.t2': distance.t2,
    'distance.q': distance.q,
    ...(sample && { sample }),
    ...(doubt && { doubt }),
  };
}

export default async function predict(
  { db }: TaskContext,
  { model, upload, asCsv, reader }: { model: DescribedModel; upload: Upload; asCsv: boolean; reader: Reader },
) {
  const read = openUpload(upload);
  const { predictions, warnings } = await predictWith(db, model, read.spectra);
  const caption = captionOf(model);
  if (!asCsv) {
    const worded = wordAll({ warnings: [...read.warnings, ...warnings] }, reader);
    return new TextEncoder().encode(JSON.stringify({ model: model.id, ...caption, predictions, ...worded }));
  }
  const rows = predictions.map(
    (prediction): Record<string, WrittenCell> => ({
      ...cellsOf(prediction),
      ...caption,
      unit: caption.unit ?? null,
      model: model.id,
    }),
  );
  const header = [...new Set(rows.flatMap(Object.keys))];
  return writeCsv([header, ...rows.map((row) => header.map((name) => row[name] ?? null))]);
}

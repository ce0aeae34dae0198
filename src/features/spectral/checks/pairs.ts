import { statementsOf } from '../../../core/batches/entries.ts';
import { readSettings } from '../../../core/programs/repository.ts';
import type { View } from '../../../core/views/views.ts';
import { findRow, MISSING } from '../../../domain/columnar/sample-table.ts';
import { isoDate } from '../../../domain/dates.ts';
import { createUnitReaders } from '../../../domain/results/units.ts';
import { commonestUnit, meanIn, measuredIn } from '../../../domain/spectral/measured.ts';
import { mean } from '../../../numeric/statistics.ts';
import type { Database } from '../../../platform/database.ts';
import { screeningsByModel } from '../screenings/repository.ts';
import type { Pair } from './compare.ts';

const MOST_PAIRS = 200;

interface Wanted {
  model: string;
  analyte: string;
  unit: string | undefined;
  /** The samples that the model screened, oldest first. */
  samples: string[];
}

/** The latest samples that have both a prediction and a measured result, in the order that the results were known. */
export async function pairsOf(db: Database, { program, rules, dataset }: View, wanted: Wanted) {
  const { table, analytes } = dataset;
  const { key } = rules.nameAnalyte(wanted.analyte);
  const code = analytes.keys.indexOf(key);
  const hasResult = (row: number) =>
    analytes.codes.subarray(table.resultStarts[row], table.resultStarts[row + 1]).includes(code);
  const latest = wanted.samples
    .map((sample) => ({ sample, row: findRow(table, sample) }))
    .filter(({ row }) => row !== MISSING && hasResult(row))
    .map(({ sample, row }) => ({ sample, day: table.samples.knownDay[row]! }))
    .sort((a, b) => a.day - b.day)
    .slice(-MOST_PAIRS);
  const ids = latest.map(({ sample }) => sample);
  const [statements, screenings] = [
    await statementsOf(db, program, ids),
    await screeningsByModel(db, program.id, wanted.model, ids),
  ];
  const measurements = ids.map((id) =>
    rules
      .judge(statements.get(id)!)
      .results.flatMap(({ analyte, written }) => (analyte.key === key ? measuredIn(written) : [])),
  );
  const unit = wanted.unit ?? commonestUnit(measurements.flat());
  const { readUnit } = createUnitReaders((await readSettings(db, program)).units ?? {});
  const pairs = latest.map(
    ({ sample, day }, place): Pair => ({
      sample,
      day: isoDate(day),
      predicted: mean(screenings.flatMap((one) => (one.sample === sample ? one.prediction.value! : []))),
      measured: meanIn(unit, measurements[place]!, readUnit),
    }),
  );
  return {
    unit: unit || null,
    pairs: pairs.filter(({ predicted, measured }) => Number.isFinite(predicted + measured)),
  };
}

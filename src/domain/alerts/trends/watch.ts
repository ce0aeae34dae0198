import { createHash } from 'node:crypto';
import { indexesWhere, valuesAt, valuesWhere } from '../../../numeric/arrays.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { FAIL, isRated, MISSING } from '../../columnar/sample-table.ts';
import type { Rules } from '../../samples/rules.ts';
import type { Trend } from '../candidate.ts';
import { lotReader } from '../roles.ts';
import { findRuns } from '../runs.ts';
import { hashSamples } from './fingerprints.ts';
import { asJudged, MEASURES, type Measure } from './measures.ts';
import { type Facets, facetsOf, type SavedSegments, Segments } from './segments.ts';
import { createStreamBuilder, type StreamBuilder } from './stream.ts';

/** The samples that one trend watches, by date. A sample's place is its index here. */
export interface Watch {
  trend: Trend;
  dataset: Dataset;
  facets: Facets;
  measure: Measure;
  rows: Int32Array;
  days: Int32Array;
  newBuilder(saved?: SavedSegments): StreamBuilder;
  /** A hash of the samples from one place up to another, and of whatever else a result depends on. */
  fingerprintOf(first: number, end: number, inputs: unknown): string;
}

/** Producers use a lot's number again in later years. */
const LOT_DAYS = 365;

/** Rated samples with real dates, outside runs of only failures. A lot is its first failing sample, or else its first. */
export function countedRows(dataset: Dataset, rules: Rules): Int32Array {
  const { table } = dataset;
  const { day, verdict, dateIsDefault } = table.samples;
  const isCounted = new Uint8Array(table.count);
  for (let row = 0; row < table.count; row++) if (!dateIsDefault[row] && isRated(table, row)) isCounted[row] = 1;
  for (const run of findRuns([table], dataset.attributes, rules)) for (const { row } of run.samples) isCounted[row] = 0;
  const lotOf = lotReader(dataset, rules);
  const rowOfLot = new Int32Array(table.count + 1).fill(MISSING);
  for (let row = 0; row < table.count; row++) {
    const lot = isCounted[row] ? lotOf(row) : undefined;
    if (lot === undefined) continue;
    const other = rowOfLot[lot]!;
    if (other !== MISSING && day[row]! - day[other]! <= LOT_DAYS)
      isCounted[verdict[row] === FAIL && verdict[other] !== FAIL ? other : row] = 0;
    if (isCounted[row]) rowOfLot[lot] = row;
  }
  return indexesWhere(table.count, (row) => isCounted[row] === 1);
}

/** Does once the work that the trends share. */
export function createWatcher(dataset: Dataset, rules: Rules): (trend: Trend) => Watch {
  const { table } = dataset;
  const facets = facetsOf(dataset, rules);
  const counted = countedRows(dataset, rules);
  const ofRow = hashSamples(dataset, facets);
  const layout = [facets.attributes.map(({ key }) => key), facets.food?.key, facets.origin?.key];
  return (trend) => {
    const measure = MEASURES[trend](table, asJudged(table));
    const rows = valuesWhere(counted, (row) => !Number.isNaN(measure.ofSample(row)));
    const [days, hashes] = [valuesAt(table.samples.day, rows), valuesAt(ofRow, rows)];
    return {
      trend,
      dataset,
      facets,
      measure,
      rows,
      days,
      newBuilder: (saved) => createStreamBuilder(dataset, facets, new Segments(facets, saved)),
      fingerprintOf: (first, end, inputs) =>
        createHash('sha256')
          .update(JSON.stringify([layout, days[end], inputs]))
          .update(hashes.subarray(first, end))
          .digest('base64url'),
    };
  };
}

import type { Settings } from '../options.ts';
import type { RawColumn } from './columns.ts';
import type { Scratch } from './scratch.ts';

export interface BinnedColumn {
  readonly index: number;
  /** Bin `b` holds the values above `thresholds[b - 1]` and up to `thresholds[b]`. */
  readonly thresholds: Float32Array;
  /** Missing values go in the last bin. */
  readonly hasMissing: boolean;
  readonly binCount: number;
  readonly commonestBin: number;
}

/** The rows outside a column's commonest bin, ascending, and the bin of each. */
export interface Entries {
  readonly rows: Int32Array;
  readonly bins: Uint16Array;
}

/** The column whose bins are in the scratch, one for each of `rows`. Every other row is in `zeroBin`. */
interface CurrentColumn {
  readonly column: BinnedColumn;
  readonly rows: Int32Array;
  readonly zeroBin: number;
  readonly uncommonRows: number;
}

export function binColumn({ index, rows, values }: RawColumn, scratch: Scratch, settings: Settings): CurrentColumn {
  const { kernels } = scratch;
  const { byteOffset: address, length } = values;
  if (kernels.hasInfinity(address, length)) {
    const row = rows[values.findIndex((value) => Math.abs(value) === Infinity)];
    throw new RangeError(`matrix has an infinite value at row ${row}, column ${index}; use NaN for missing`);
  }
  const missingBins = kernels.hasMissing(address, length);
  const thresholdCount = kernels.chooseThresholds(address, length, settings.maxBins - missingBins, settings.minBinRows);
  const thresholds = scratch.thresholds.slice(0, thresholdCount);
  const zeroBin = kernels.findBins(address, length, thresholdCount);
  const binCount = thresholdCount + 1 + missingBins;
  const commonestBin = kernels.findCommonestBin(binCount);
  const column = { index, thresholds, hasMissing: missingBins > 0, binCount, commonestBin };
  return { column, rows, zeroBin, uncommonRows: scratch.rowCount - scratch.counts[commonestBin]! };
}

/** The bin of each row, for a column of at most 256. */
export function codesOf({ rows, zeroBin }: CurrentColumn, { kernels, binOfRow }: Scratch): Uint8Array {
  kernels.spreadBins(rows.byteOffset, rows.length, zeroBin);
  return new Uint8Array(binOfRow);
}

/** The arrays returned are scratch memory, valid until the next column is binned. */
export function entriesOf({ column, rows, zeroBin, uncommonRows }: CurrentColumn, scratch: Scratch): Entries {
  const bins = scratch.bins.subarray(0, uncommonRows);
  if (column.commonestBin === zeroBin && uncommonRows === rows.length) return { rows, bins };
  scratch.kernels.spreadBins(rows.byteOffset, rows.length, zeroBin);
  scratch.kernels.listEntries(column.commonestBin);
  return { rows: scratch.entryRows.subarray(0, uncommonRows), bins };
}

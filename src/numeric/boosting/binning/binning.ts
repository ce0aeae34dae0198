import type { Matrix } from '../matrix.ts';
import type { Settings } from '../options.ts';
import { Binner, type Entries } from './binner.ts';
import { readColumns } from './columns.ts';
import { LANE_CODES } from '../sizes.ts';
import { type Lane, type ListedColumn, SharedLane } from './lanes.ts';

/** Every column that can be split is in one lane, or listed. */
export interface BinnedMatrix {
  readonly rows: number;
  readonly lanes: readonly Lane[];
  readonly listed: readonly ListedColumn[];
}

/** With fewer entries for each row than this, lists are cheaper than a lane. */
const LANE_DENSITY = 0.3;
/** Columns with more bins than this leave too little of a lane to share. */
const SHARING_BINS = 128;
const OPEN_LANES = 4;
/** Having any lists costs each row about as much as this many lanes, so fewer thin lanes than this are kept. */
const THIN_LANES = 6;

export function binMatrix(matrix: Matrix, { maxBins, minBinRows, minLeafRows }: Settings): BinnedMatrix {
  const { rows } = matrix;
  const binner = new Binner(rows, maxBins, minBinRows);
  const lanes: Lane[] = [];
  const listed: ListedColumn[] = [];
  const open: SharedLane[] = [];
  const thin: SharedLane[] = [];
  const close = (lane: SharedLane) => {
    if (lane.entryCount >= LANE_DENSITY * rows) lanes.push(lane.finish());
    else thin.push(lane);
    if (listed.length > 0 || thin.length > THIN_LANES) listed.push(...thin.splice(0).flatMap(({ members }) => members));
  };

  for (const raw of readColumns(matrix)) {
    const { column, bins, zeroBin, uncommonRows } = binner.bin(raw);
    // One side of any split lacks the commonest bin.
    if (uncommonRows < Math.max(1, minLeafRows)) continue;
    const nonZero = { rows: raw.rows, bins };
    if (column.binCount > SHARING_BINS && column.binCount <= LANE_CODES && uncommonRows >= LANE_DENSITY * rows) {
      lanes.push({ codes: spread(nonZero, new Uint8Array(rows).fill(zeroBin)), columns: [column] });
      continue;
    }
    const entries =
      column.commonestBin === zeroBin && uncommonRows === bins.length
        ? { rows: raw.rows.slice(), bins: bins.slice() }
        : entriesOutside(column.commonestBin, spread(nonZero, new Uint16Array(rows).fill(zeroBin)), uncommonRows);
    const member = { column, entries };
    // Even a lane full of columns this rare would be too empty to keep.
    const tooRare = uncommonRows * (LANE_CODES / (column.binCount - 1)) < LANE_DENSITY * rows;
    if (column.binCount > SHARING_BINS || (tooRare && listed.length > 0)) listed.push(member);
    else if (!open.some((lane) => lane.tryToAdd(member))) {
      if (open.length === OPEN_LANES) close(open.shift()!);
      open.push(new SharedLane(rows));
      open.at(-1)!.tryToAdd(member);
    }
  }
  open.forEach(close);
  return { rows, lanes: [...lanes, ...thin.map((lane) => lane.finish())], listed };
}

function spread<Bins extends Uint8Array | Uint16Array>({ rows, bins }: Entries, binOfRow: Bins): Bins {
  if (rows.length === binOfRow.length) binOfRow.set(bins);
  else for (let at = 0; at < rows.length; at++) binOfRow[rows[at]!] = bins[at]!;
  return binOfRow;
}

function entriesOutside(commonestBin: number, binOfRow: Uint16Array, count: number): Entries {
  const rows = new Int32Array(count);
  const bins = new Uint16Array(count);
  for (let row = 0, at = 0; at < count; row++) {
    rows[at] = row;
    bins[at] = binOfRow[row]!;
    at += Number(binOfRow[row] !== commonestBin);
  }
  return { rows, bins };
}

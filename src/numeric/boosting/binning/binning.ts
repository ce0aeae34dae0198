import type { Matrix } from '../matrix.ts';
import type { Settings } from '../options.ts';
import { LANE_CODES } from '../sizes.ts';
import { binColumn, codesOf, entriesOf } from './binner.ts';
import { readColumns } from './columns.ts';
import { compress } from './compress.ts';
import { keep, LANE_DENSITY, type Lane, type ListedColumn, SharedLane } from './lanes.ts';
import { createScratch } from './scratch.ts';

/** Every column that can be split is in one lane, or listed. */
export interface BinnedMatrix {
  readonly rows: number;
  readonly lanes: readonly Lane[];
  readonly listed: readonly ListedColumn[];
}

/** Columns with more bins than this leave too little of a lane to share. */
const SHARING_BINS = 128;
/** Having any lists costs each row about as much as this many lanes, so fewer thin lanes than this are kept. */
const THIN_LANES = 6;

export function binMatrix(source: Matrix, settings: Settings): BinnedMatrix {
  const matrix = compress(source);
  const { rows } = matrix;
  const scratch = createScratch(matrix);
  const lanes: Lane[] = [];
  const listed: ListedColumn[] = [];
  const open: SharedLane[] = [];
  const thin: { lane: Lane; asLists: ListedColumn[] }[] = [];
  const close = (shared: SharedLane) => {
    if (shared.asLists) thin.push({ lane: shared.finish(), asLists: shared.asLists });
    else lanes.push(shared.finish());
    if (listed.length > 0 || thin.length > THIN_LANES) listed.push(...thin.splice(0).flatMap(({ asLists }) => asLists));
    return shared.codes;
  };

  for (const raw of readColumns(matrix, scratch)) {
    const binned = binColumn(raw, scratch, settings);
    const { column, uncommonRows } = binned;
    // One side of any split lacks the commonest bin.
    if (uncommonRows < Math.max(1, settings.minLeafRows)) continue;
    if (column.binCount > SHARING_BINS && column.binCount <= LANE_CODES && uncommonRows >= LANE_DENSITY * rows) {
      lanes.push({ codes: codesOf(binned, scratch), columns: [column] });
      continue;
    }
    const member = { column, entries: entriesOf(binned, scratch) };
    // Even a lane full of columns this rare would be too empty to keep.
    const tooRare = uncommonRows * (LANE_CODES / (column.binCount - 1)) < LANE_DENSITY * rows;
    if (column.binCount > SHARING_BINS || (tooRare && listed.length > 0)) listed.push(keep(member));
    else if (!open.some((lane) => lane.tryToAdd(member))) {
      const lane = new SharedLane(scratch, scratch.openLanes[open.length] ?? close(open.shift()!));
      lane.tryToAdd(member);
      open.push(lane);
    }
  }
  open.forEach(close);
  return { rows, lanes: [...lanes, ...thin.map(({ lane }) => lane)], listed };
}

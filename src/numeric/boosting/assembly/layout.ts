// What the kernels share with growing/workspace.ts, which supplies the constants and writes the records.

export declare const rowCount: u32;
/** Rows are divided into parts of this many, each of which one thread looks after. */
export declare const partRows: u32;
export declare const partCount: u32;
export declare const maxLeaves: u32;
export declare const isBinary: bool;
/** f32 for each row. For squared loss a score is kept less its target, which makes it the residual. */
export declare const scores: usize;
export declare const targets: usize;
export declare const weights: usize;
export declare const gradients: usize;
export declare const hessians: usize;
/** The first 4, 8 or 16 bytes of each row's cell. The rest is the same for all rows, and is in `usualCell`. */
export declare const rowCells: usize;
export declare const rowCellBytes: u32;
export declare const usualCell: usize;
/** Row numbers, arranged so that each part's rows in each leaf are together and ascending. */
export declare const order: usize;
export declare const spareOrder: usize;
/** A byte for each row, and a table from such a byte to 1 for left or 0 for right. */
export declare const marks: usize;
export declare const goesLeft: usize;
/** A byte for each column of the matrix: whether this tree may use it. */
export declare const drawnColumns: usize;
/** A Spans for each part and leaf, and an f32 for each leaf to add to its rows' scores. */
export declare const spans: usize;
export declare const leafValues: usize;
export declare const shards: usize;
export declare const rules: usize;
export declare const requests: usize;
/** Σ|gradient| and Σ hessian, as f32, for each block of rows. Blocks are fixed, so threads cannot change the sums. */
export declare const blockSums: usize;

/**
 * A cell is four i32: gradient, hessian, rows and weight. One vector addition sums all four, and integer sums are exact,
 * so subtracting histograms loses nothing and the order of work cannot change the model.
 */
export const CELL: usize = 16;
/** Four cells more than a lane's 256 codes, so that the same code in two lanes falls in different cache sets. */
export const LANE_BYTES: usize = 260 * CELL;
export const BLOCK_ROWS: u32 = 1024;

/** Where a leaf's rows are in `order`, as addresses. */
@unmanaged
export class Spans {
  start: usize;
  end: usize;
  /** Rows outside this tree's sample follow the splits only to have their scores updated. */
  restingStart: usize;
  restingEnd: usize;
}

export function spansOf(part: u32, leaf: u32): Spans {
  return changetype<Spans>(spans + (part * maxLeaves + leaf) * offsetof<Spans>());
}

/** The columns that one thread looks after, with their data and their histograms. */
@unmanaged
export class Shard {
  laneCount: u32;
  /** `laneCount` codes for each row. */
  codes: usize;
  /** The listed columns by row: where each row's entries start, and each entry's cell number times 256. */
  entryStarts: usize;
  entries: usize;
  entryCount: u32;
  /** Pairs of histogram offsets: a shared lane's code, and a column's bin that it adds to. */
  folds: usize;
  foldCount: u32;
  columns: usize;
  columnCount: u32;
  /** A histogram is the leaf's total, the lanes, the other bins, and a byte for each column that is still of use. */
  histograms: usize;
  histogramBytes: u32;
  cellBytes: u32;
  /** Room for each part to copy a block's cells, codes and entries together. */
  scratch: usize;
  scratchBytes: u32;
  /** A Split for each request. */
  splits: usize;
}

export function shardAt(index: u32): Shard {
  return changetype<Shard>(shards + index * offsetof<Shard>());
}

@unmanaged
export class Column {
  index: u32;
  offset: usize;
  binCount: u32;
  commonestBin: u32;
  hasMissing: u32;
  monotone: i32;
}

/** A listed column's entries: a u32 row, ascending, and a u16 bin for each. */
@unmanaged
export class List {
  rows: usize;
  bins: usize;
  length: u32;
  commonestBin: u32;
}

/** In the units of the cells. */
@unmanaged
export class Rules {
  l2: f64;
  minHessian: f64;
  minRows: f64;
  minWeight: f64;
}

/** A leaf to find a split for. Its value must stay from `lowest` to `highest`. */
@unmanaged
export class Request {
  histogram: f64;
  wanted: f64;
  lowest: f64;
  highest: f64;
}

/** Bins up to and including `bin` go left. A gain of 0 means that there is no split. */
@unmanaged
export class Split {
  left: v128;
  right: v128;
  gain: f64;
  column: f64;
  bin: f64;
  missingLeft: f64;
}

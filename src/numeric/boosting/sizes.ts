// Both the kernels and the code that lays out their memory import these, so this file must be valid AssemblyScript.

export const CACHE_LINE = 64;
/** Thresholds come from at most this many of a column's values. */
export const SAMPLE_SIZE = 50_000;
/** A matrix passes into the kernels' memory this many values at a time. */
export const TILE_VALUES = 16_384;
/**
 * A cell is four i32: gradient, hessian, rows and weight. One vector addition sums all four, and integer sums are exact,
 * so subtracting histograms loses nothing and the order of work cannot change the model.
 */
export const CELL = 16;
export const LANE_CODES = 256;
/** Four cells more than a lane's codes, so that the same code in two lanes falls in different cache sets. */
export const LANE_BYTES = (LANE_CODES + 4) * CELL;
/** The lanes whose cells fit in the first-level cache together. */
export const GROUP_LANES = 8;
/** The groups whose codes `gatherCodes` copies in one visit to a row. */
export const GATHERED_GROUPS = 4;
/** Rows are gathered, and their gradients totalled, this many at a time. */
export const BLOCK_ROWS = 1024;
/** A group's codes for a block, and a line more, so that two groups fall in different cache sets. */
export const GROUP_BYTES = BLOCK_ROWS * GROUP_LANES + CACHE_LINE;
/** An entry's low byte is free to hold its row's place in a batch of this size. */
export const BATCH_ROWS = 256;
/** The room for each Shard, Leaf and Split of assembly/growing/records.ts. With a line each, threads never share one. */
export const RECORD_BYTES = CACHE_LINE;
export const SPANS_BYTES = 16;
/** The predictor scores this many rows at a time. Its kernel is unrolled for exactly this number. */
export const PREDICTED_ROWS = 32;
/** Of a Split of assembly/predicting.ts. */
export const SPLIT_BYTES = 16;

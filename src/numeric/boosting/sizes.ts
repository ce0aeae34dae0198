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
export const BUNDLE_CODES = 256;
/** Four cells more than a bundle's codes, so that the same code in two bundles falls in different cache sets. */
export const BUNDLE_BYTES = (BUNDLE_CODES + 4) * CELL;
/** The bundles whose cells fit in the first-level cache together. */
export const GROUP_BUNDLES = 8;
/** The groups whose codes `gatherCodes` copies in one visit to a row. */
export const GATHERED_GROUPS = 4;
/** Rows are gathered, and their gradients totalled, this many at a time. */
export const BLOCK_ROWS = 1024;
/** A group's codes for a block, and a line more, so that two groups fall in different cache sets. */
export const GROUP_BYTES = BLOCK_ROWS * GROUP_BUNDLES + CACHE_LINE;
/** An entry's low byte holds its row's index within a batch of this size. */
export const BATCH_ROWS = 256;
/** The size of each Shard, Leaf and Split of assembly/growing/records.ts: a cache line, to prevent false sharing. */
export const RECORD_BYTES = CACHE_LINE;
export const SPANS_BYTES = 16;
/** The addresses of two tables of assembly/growing/partition.ts, which are quicker to read for being fixed. */
export const GOES_LEFT = CACHE_LINE;
export const SHUFFLES = GOES_LEFT + BUNDLE_CODES;
export const FIXED_BYTES = SHUFFLES + 16 * 16;
/** The predictor scores this many rows at a time. Its kernel is unrolled for exactly this number. */
export const PREDICTED_ROWS = 32;
/** Of a Split of assembly/predicting.ts. */
export const SPLIT_BYTES = 16;

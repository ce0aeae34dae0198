// Sizes that the kernels fix. assembly/layout.ts and assembly/histogram.ts explain them.

export const CELL = 16;
export const LANE_BYTES = 260 * CELL;
export const BLOCK_ROWS = 1024;
export const GROUP_LANES = 8;
export const BATCH_ROWS = 256;
export const SHARD_BYTES = 60;
export const SPLIT_BYTES = 64;
export const SPANS_BYTES = 16;
export const REQUEST_FIELDS = 4;
export const RULE_FIELDS = 4;

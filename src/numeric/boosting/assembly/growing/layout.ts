// What the kernels share with growing/workspace.ts, which supplies these constants. See also records.ts.

export declare const rowCount: u32;
/** Rows are divided into parts of this size, one for each thread. */
export declare const partRows: u32;
export declare const partCount: u32;
export declare const shardCount: u32;
export declare const threadCount: u32;
export declare const maxLeaves: u32;
export declare const maxDepth: i32;
export declare const isBinary: bool;
/** An f32 for each row. For squared loss, `scores` holds the residual: the score minus the target. */
export declare const scores: usize;
export declare const targets: usize;
export declare const weights: usize;
export declare const gradients: usize;
export declare const hessians: usize;
/** The first 4, 8 or 16 bytes of each row's cell. The rest is the same for all rows, and is in `defaultCell`. */
export declare const rowCells: usize;
export declare const rowCellBytes: u32;
export declare const defaultCell: usize;
/** Row numbers, arranged so that each part's rows in each leaf are together and ascending. */
export declare const order: usize;
export declare const spareOrder: usize;
/** A byte for each row: 1 for left or 0 for right. */
export declare const marks: usize;
/** A byte for each column of the matrix: whether this tree may use it. */
export declare const sampledColumns: usize;
/** Whether a tree leaves out so many columns that only the others' bundles are summed. */
export declare const skipsBundles: bool;
/** A Spans for each part and leaf, and an f32 for each leaf to add to its rows' scores. */
export declare const spans: usize;
export declare const leafValues: usize;
export declare const shards: usize;
export declare const constraints: usize;
/** A Leaf and its best Split for each leaf, the Split of each node, and two Splits for each task of a search. */
export declare const leaves: usize;
export declare const leafSplits: usize;
export declare const nodeSplits: usize;
export declare const foundSplits: usize;
/** The threads' shared counters: a cache line for each thread, and two more. */
export declare const control: usize;
/** Σ|gradient| and Σ hessian, as f32, for each block of rows. Blocks are fixed, so threads cannot change the sums. */
export declare const blockSums: usize;

// What the kernels share with binning/scratch.ts, which supplies these constants.

export declare const rowCount: u32;
/** The f32 values of the columns being binned, one column after another, and the u32 row of each. */
export declare const values: usize;
export declare const rows: usize;
/** For a sparse matrix: its next values and their columns, where its rows start, and each column's next place. */
export declare const tileValues: usize;
export declare const tileColumns: usize;
export declare const rowStarts: usize;
export declare const cursors: usize;
/** A sample of a column's values, that sample sorted, and where each run of equal values starts. */
export declare const sample: usize;
export declare const sorted: usize;
export declare const runStarts: usize;
/** A column's thresholds, as a list and as a search tree. */
export declare const thresholds: usize;
export declare const searchTree: usize;
/** A u32 for each bin, or for each digit while sorting. */
export declare const counts: usize;
/** A u16 for each of a column's values or entries, and one for each row. */
export declare const bins: usize;
export declare const binOfRow: usize;
/** The row of each entry, for a column whose entries are not simply its non-zero values. */
export declare const entryRows: usize;
/** A byte for each pair of a bundle's code and a column's bin, and a u32 for each pair that occurs. */
export declare const codeOfPair: usize;
export declare const pairs: usize;

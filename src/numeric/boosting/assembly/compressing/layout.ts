// What the kernel shares with binning/compress.ts, which supplies these constants.

export declare const columnCount: i32;
/** The next values of a dense matrix, padded with 0 to a multiple of 64. */
export declare const tile: usize;
/** The column and value of each of the tile's values that is not 0. */
export declare const foundColumns: usize;
export declare const foundValues: usize;
/** For the whole matrix. */
export declare const rowStarts: usize;

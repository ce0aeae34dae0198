import { BUNDLE_CODES } from '../sizes.ts';
import type { BinnedColumn, Entries } from './binner.ts';
import type { Scratch } from './scratch.ts';

/**
 * Feature bundling, as in LightGBM: one byte for each row (its code) stands for the row's bins in one or more columns.
 * A histogram costs one addition for each row and bundle, so small, correlated or one-hot columns are far cheaper
 * together.
 */
export interface Bundle {
  readonly codes: Uint8Array;
  readonly columns: readonly BinnedColumn[];
  /** What each code from 1 stands for. A bundle of one column has none: its codes are the bins. */
  readonly definitions?: readonly CodeDefinition[];
}

/** A code stands for the same bins as an earlier code, `parent`, except that it has `bin` in `column`. */
export interface CodeDefinition {
  readonly parent: number;
  readonly column: number;
  readonly bin: number;
}

/** A column stored as a list of entries. Its cost grows with their number. */
export interface SparseColumn {
  readonly column: BinnedColumn;
  readonly entries: Entries;
}

/** Each code costs two additions at every leaf, which pays only if it stands for this many entries. */
const ENTRIES_PER_CODE = 64;
/** Below this many entries for each row, sparse columns are cheaper than a bundle. */
export const BUNDLE_DENSITY = 0.3;

/** A copy that outlasts the binning of the next column. */
export function copySparse({ column, entries }: SparseColumn): SparseColumn {
  return { column, entries: { rows: entries.rows.slice(), bins: entries.bins.slice() } };
}

/** A bundle that columns can still join. Code 0 stands for the commonest bin of each. */
export class SharedBundle {
  /** Its columns in sparse form, kept while they have too few entries to be worth a bundle. */
  asSparse: SparseColumn[] | undefined = [];
  readonly codes: Uint8Array;
  readonly #scratch: Scratch;
  readonly #columns: BinnedColumn[] = [];
  readonly #definitions: CodeDefinition[] = [];
  #entryCount = 0;

  /** `codes` is one of the scratch's `openBundles`. */
  constructor(scratch: Scratch, codes: Uint8Array) {
    this.#scratch = scratch;
    this.codes = codes.fill(0);
  }

  /** Gives a new code to each pair of an old code and an uncommon bin that occurs, if there is room. */
  tryToAdd(member: SparseColumn): boolean {
    const { kernels, pairs } = this.#scratch;
    const { binCount, index } = member.column;
    const { rows, bins } = member.entries;
    const codeCount = this.#definitions.length + 1;
    const room = Math.min(BUNDLE_CODES - codeCount, Math.max(binCount, rows.length / ENTRIES_PER_CODE));
    const added = kernels.joinBundle(this.codes.byteOffset, codeCount, room, rows.byteOffset, rows.length, binCount);
    if (added === 0) return false;
    for (let at = 0; at < added; at++) {
      this.#definitions.push({ parent: Math.floor(pairs[at]! / binCount), column: index, bin: pairs[at]! % binCount });
    }
    this.#columns.push(member.column);
    this.#entryCount += bins.length;
    if (this.#entryCount >= BUNDLE_DENSITY * this.codes.length) this.asSparse = undefined;
    this.asSparse?.push(copySparse(member));
    return true;
  }

  finish(): Bundle {
    return { codes: this.codes.slice(), columns: this.#columns, definitions: this.#definitions };
  }
}

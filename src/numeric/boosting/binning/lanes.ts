import { LANE_CODES } from '../sizes.ts';
import type { BinnedColumn, Entries } from './binner.ts';
import type { Scratch } from './scratch.ts';

/**
 * One byte for each row, standing for its bins in one or more columns. A histogram costs one addition for each row and
 * lane, so columns that are small, correlated or exclusive (one-hot) are far cheaper when they share a lane.
 */
export interface Lane {
  readonly codes: Uint8Array;
  readonly columns: readonly BinnedColumn[];
  /** What each code from 1 stands for. A lane of one column has none: its codes are the bins. */
  readonly meanings?: readonly Meaning[];
}

/** The same bins as an earlier code, `parent`, except in one column. */
export interface Meaning {
  readonly parent: number;
  readonly column: number;
  readonly bin: number;
}

/** A column stored as a list, at a cost in proportion to its entries. */
export interface ListedColumn {
  readonly column: BinnedColumn;
  readonly entries: Entries;
}

/** Each code costs two additions at every leaf. It must stand for this many entries to be worth that. */
const ENTRIES_PER_CODE = 64;
/** With fewer entries for each row than this, lists are cheaper than a lane. */
export const LANE_DENSITY = 0.3;

/** A copy that outlasts the binning of the next column. */
export function keep({ column, entries }: ListedColumn): ListedColumn {
  return { column, entries: { rows: entries.rows.slice(), bins: entries.bins.slice() } };
}

/** A lane that columns can still join. Code 0 stands for the commonest bin of each. */
export class SharedLane {
  /** Its columns as lists, for as long as they have too few entries to be worth a lane. */
  asLists: ListedColumn[] | undefined = [];
  readonly codes: Uint8Array;
  readonly #scratch: Scratch;
  readonly #columns: BinnedColumn[] = [];
  readonly #meanings: Meaning[] = [];
  #entryCount = 0;

  /** `codes` is one of the scratch's `openLanes`. */
  constructor(scratch: Scratch, codes: Uint8Array) {
    this.#scratch = scratch;
    this.codes = codes.fill(0);
  }

  /** Gives a new code to each pair of an old code and an uncommon bin that occurs, if there is room. */
  tryToAdd(member: ListedColumn): boolean {
    const { kernels, pairs } = this.#scratch;
    const { binCount, index } = member.column;
    const { rows, bins } = member.entries;
    const codeCount = this.#meanings.length + 1;
    const room = Math.min(LANE_CODES - codeCount, Math.max(binCount, rows.length / ENTRIES_PER_CODE));
    const added = kernels.joinLane(this.codes.byteOffset, codeCount, room, rows.byteOffset, rows.length, binCount);
    if (added === 0) return false;
    for (let at = 0; at < added; at++) {
      this.#meanings.push({ parent: Math.floor(pairs[at]! / binCount), column: index, bin: pairs[at]! % binCount });
    }
    this.#columns.push(member.column);
    this.#entryCount += bins.length;
    if (this.#entryCount >= LANE_DENSITY * this.codes.length) this.asLists = undefined;
    this.asLists?.push(keep(member));
    return true;
  }

  finish(): Lane {
    return { codes: this.codes.slice(), columns: this.#columns, meanings: this.#meanings };
  }
}

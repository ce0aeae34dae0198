import { LANE_CODES } from '../sizes.ts';
import type { BinnedColumn, Entries } from './binner.ts';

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

/** Each code is folded back into its columns at every leaf. It must save this many additions to be worth that. */
const ENTRIES_PER_CODE = 16;

/** A lane that columns can still join. Code 0 stands for the commonest bin of each. */
export class SharedLane {
  readonly members: ListedColumn[] = [];
  entryCount = 0;
  readonly #codes: Uint8Array;
  readonly #meanings: Meaning[] = [];

  constructor(rows: number) {
    this.#codes = new Uint8Array(rows);
  }

  /** Gives a new code to each pair of an old code and an uncommon bin that occurs, if there is room. */
  tryToAdd(member: ListedColumn): boolean {
    const { binCount, index } = member.column;
    const { rows, bins } = member.entries;
    const codes = this.#codes;
    const codeCount = this.#meanings.length + 1;
    const worthwhile = Math.max(binCount, rows.length / ENTRIES_PER_CODE);
    const room = Math.min(LANE_CODES - codeCount, worthwhile);
    const codeOfPair = new Uint8Array(codeCount * binCount);
    const pairs: number[] = [];
    for (let at = 0; at < rows.length; at++) {
      const pair = codes[rows[at]!]! * binCount + bins[at]!;
      if (codeOfPair[pair] !== 0) continue;
      if (pairs.length + 1 > room) return false;
      codeOfPair[pair] = codeCount + pairs.length;
      pairs.push(pair);
    }
    for (let at = 0; at < rows.length; at++) codes[rows[at]!] = codeOfPair[codes[rows[at]!]! * binCount + bins[at]!]!;

    for (const pair of pairs) this.#meanings.push({ parent: Math.floor(pair / binCount), column: index, bin: pair % binCount });
    this.members.push(member);
    this.entryCount += rows.length;
    return true;
  }

  finish(): Lane {
    const columns = this.members.map(({ column }) => column);
    return { codes: this.#codes, columns, meanings: this.#meanings };
  }
}

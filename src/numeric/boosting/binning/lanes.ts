import type { BinnedColumn, Entries } from './binner.ts';

export const LANE_CODES = 256;

/**
 * One byte for each row, standing for its bins in one or more columns. A histogram costs one addition for each row and
 * lane, so columns that are small, correlated or exclusive (one-hot) are far cheaper when they share a lane.
 */
export interface Lane {
  readonly codes: Uint8Array;
  readonly columns: readonly BinnedColumn[];
  /** For each column, the bin that each code stands for. A lane of one column has none: its codes are the bins. */
  readonly binsOfCodes?: readonly Uint8Array[];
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
  readonly #binsOfCodes: Uint8Array[] = [];
  #codeCount = 1;

  constructor(rows: number) {
    this.#codes = new Uint8Array(rows);
  }

  /** Gives a new code to each pair of an old code and an uncommon bin that occurs, if there is room. */
  tryToAdd(member: ListedColumn): boolean {
    const { binCount, commonestBin } = member.column;
    const { rows, bins } = member.entries;
    const codes = this.#codes;
    const worthwhile = Math.max(binCount, rows.length / ENTRIES_PER_CODE);
    const room = Math.min(LANE_CODES - this.#codeCount, worthwhile);
    const codeOfPair = new Uint8Array(this.#codeCount * binCount);
    const pairs: number[] = [];
    for (let at = 0; at < rows.length; at++) {
      const pair = codes[rows[at]!]! * binCount + bins[at]!;
      if (codeOfPair[pair] !== 0) continue;
      if (pairs.length + 1 > room) return false;
      codeOfPair[pair] = this.#codeCount + pairs.length;
      pairs.push(pair);
    }
    for (let at = 0; at < rows.length; at++) codes[rows[at]!] = codeOfPair[codes[rows[at]!]! * binCount + bins[at]!]!;

    const ownBins = new Uint8Array(LANE_CODES).fill(commonestBin);
    for (const pair of pairs) {
      const code = this.#codeCount++;
      for (const binOfCode of this.#binsOfCodes) binOfCode[code] = binOfCode[Math.floor(pair / binCount)]!;
      ownBins[code] = pair % binCount;
    }
    this.#binsOfCodes.push(ownBins);
    this.members.push(member);
    this.entryCount += rows.length;
    return true;
  }

  finish(): Lane {
    const columns = this.members.map(({ column }) => column);
    const binsOfCodes = this.#binsOfCodes.map((binOfCode) => binOfCode.subarray(0, this.#codeCount));
    return { codes: this.#codes, columns, binsOfCodes };
  }
}

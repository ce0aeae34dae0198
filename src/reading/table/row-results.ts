import { tooLarge } from '../../formats/tables/bounds.ts';
import type { ResultDraft, SampleDraft } from '../draft.ts';
import { SAMPLE_FIELDS } from '../fields.ts';
import { type Kind, kindOf, type Sheet } from '../header/sheet.ts';
import type { HeapRoom } from '../heap-room.ts';
import { createAnalyteReaders } from './analyte-columns.ts';
import { CellsMemo, UNKNOWN } from './cells-memo.ts';
import { splitLists } from './listed-results.ts';
import { createPackedReaders } from './packed-columns.ts';
import { createResultReader } from './result-columns.ts';
import type { SampleRows } from './sample-rows.ts';

const MAX_RESULTS = 40_000_000;
/** Each takes memory of its own. */
const MAX_DIFFERENT_RESULTS = 3_000_000;

const OF_REPEAT = -2;
const NONE: readonly ResultDraft[] = [];

const NOT_OF_RESULTS: Kind[] = [
  ...SAMPLE_FIELDS,
  ...(['sampled_year', 'sampled_month', 'sampled_day', 'row_number', 'row_status'] as const),
  ...(['attribute', 'ignore', 'result'] as const),
];

interface Listed {
  results: ResultDraft[];
  packed: readonly ResultDraft[];
  /** What the row says of every result in it. */
  shared: ResultDraft;
  nothingDetected: boolean;
}

/** Reads the results in a sheet's rows. Cells that say the same are read once, and share their drafts. */
export class RowResults {
  /** Each different result, once. */
  readonly all: ResultDraft[] = [];
  readonly #sampleRows: SampleRows;
  readonly #room: HeapRoom;
  readonly #listed: CellsMemo<Listed>;
  /** For each row that has been read: an index into the memo's values, or OF_REPEAT. */
  readonly #listedOfRow: Int32Array;
  readonly #readListed: (row: number) => Listed;
  readonly #analytes: {
    memo: CellsMemo<ResultDraft | null>;
    read(row: number, shared: ResultDraft): ResultDraft | null;
  }[];
  /** A packed cell that is merged down counts only in its first row. */
  readonly #isRepeat: (row: number) => boolean;
  readonly #repeats = new Map<number, Listed>();
  #count = 0;
  #different = 0;
  #last?: { draft: SampleDraft; results: ResultDraft[]; rows?: number[] };

  constructor(sheet: Sheet, sampleRows: SampleRows, room: HeapRoom) {
    this.#room = room;
    this.#sampleRows = sampleRows;
    const { rows, mergedRows } = sheet.table;
    const columns = sheet.columns
      .filter((column) => !NOT_OF_RESULTS.includes(kindOf(column)))
      .map(({ index }) => index);
    const [readResult, packedReaders] = [createResultReader(sheet), createPackedReaders(sheet)];
    this.#listed = new CellsMemo(rows, columns);
    this.#listedOfRow = new Int32Array(rows.length);
    this.#readListed = (row) => {
      const own = readResult(row);
      const results: ResultDraft[] = [];
      for (const result of own)
        if (result.analyte || result.value || result.verdict) results.push(...splitLists(result));
      // A list that has grown keeps spare room, and its copy does not.
      const listed = { results: results.slice(), packed: NONE, shared: own[0]!, nothingDetected: false };
      for (const read of packedReaders) {
        const packed = read(row, listed.shared);
        if (packed === 'nothing-detected') listed.nothingDetected = true;
        else listed.packed = [...listed.packed, ...packed];
      }
      return listed;
    };
    this.#analytes = createAnalyteReaders(sheet).map(({ columns: own, read }) => ({
      memo: new CellsMemo(rows, [...own, ...columns]),
      read,
    }));
    const merged = packedReaders.length > 0 ? columns.flatMap((column) => mergedRows?.get(column) ?? []) : [];
    this.#isRepeat = merged.length === 0 ? () => false : (row) => merged.some((repeats) => repeats.has(row));
  }

  /** Every row of a draft that has no fault must be read, in order, before its results are asked for. */
  read(draft: SampleDraft, row: number): void {
    let index = this.#isRepeat(row) ? OF_REPEAT : this.#listed.find(row);
    if (index < 0) {
      const listed = this.#readListed(row);
      this.#keep(listed.results.concat(listed.packed));
      if (index === OF_REPEAT) this.#repeats.set(row, listed);
      else index = this.#listed.add(listed);
    }
    this.#note(draft, row, index);
  }

  /** Reads rows for as long as another row has said the same, so that they are known to be records. Gives the next row. */
  readWhileKnown(draft: SampleDraft, first: number, end: number): number {
    let row = first;
    for (; row < end; row++) {
      const index = this.#isRepeat(row) ? UNKNOWN : this.#listed.find(row);
      if (index === UNKNOWN) break;
      this.#note(draft, row, index);
    }
    return row;
  }

  of(draft: SampleDraft): ResultDraft[] {
    if (this.#last?.draft !== draft) this.#last = { draft, results: this.#collect(draft) };
    return this.#last.results;
  }

  rowOf(draft: SampleDraft, index: number): number {
    this.of(draft);
    const last = this.#last!;
    if (!last.rows) {
      last.rows = [];
      this.#collect(draft, last.rows);
    }
    return last.rows[index]!;
  }

  #collect({ row: first, lastRow, faults, isVoid }: SampleDraft, rows?: number[]): ResultDraft[] {
    const results: ResultDraft[] = [];
    const faulty = faults && new Set(faults.map(({ row }) => row! - 1));
    for (let row = first; row <= lastRow && !isVoid; row = this.#sampleRows.after(row)) {
      if (faulty?.has(row)) continue;
      const listed = this.#listedAt(row);
      for (let at = 0; at < listed.results.length; at++) results.push(listed.results[at]!);
      for (let at = 0; at < this.#analytes.length; at++) {
        const result = this.#analyteAt(at, row, listed);
        if (result) results.push(result);
      }
      if (listed.packed.length > 0) results.push(...listed.packed);
      while (rows && rows.length < results.length) rows.push(row);
    }
    return results;
  }

  #note(draft: SampleDraft, row: number, index: number): void {
    this.#listedOfRow[row] = index;
    const listed = this.#listedAt(row);
    if (listed.nothingDetected) draft.nothingDetected = true;
    this.#count += listed.results.length + listed.packed.length;
    for (let at = 0; at < this.#analytes.length; at++) if (this.#analyteAt(at, row, listed)) this.#count++;
    if (this.#count > MAX_RESULTS) throw tooLarge('The file', MAX_RESULTS, 'results');
  }

  #listedAt(row: number): Listed {
    const index = this.#listedOfRow[row]!;
    return index === OF_REPEAT ? this.#repeats.get(row)! : this.#listed.values[index]!;
  }

  #analyteAt(index: number, row: number, { shared }: Listed): ResultDraft | null {
    const { memo, read } = this.#analytes[index]!;
    const known = memo.find(row);
    if (known !== UNKNOWN) return memo.values[known] as ResultDraft | null;
    const result = read(row, shared);
    memo.add(result);
    this.#keep(result ? [result] : []);
    return result;
  }

  #keep(results: ResultDraft[]): void {
    this.all.push(...results);
    const count = results.length || 1;
    this.#room.take(count);
    this.#different += count;
    if (this.#different > MAX_DIFFERENT_RESULTS) throw tooLarge('The file', MAX_DIFFERENT_RESULTS, 'different results');
  }
}

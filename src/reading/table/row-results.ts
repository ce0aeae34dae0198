import { tooLarge } from '../../formats/tables/bounds.ts';
import type { Cell, Rows } from '../../formats/tables/table.ts';
import type { ResultDraft, SampleDraft } from '../draft.ts';
import { SAMPLE_FIELDS } from '../fields.ts';
import { type Kind, kindOf, type Sheet } from '../header/sheet.ts';
import { createAnalyteReaders } from './analyte-columns.ts';
import { splitLists } from './listed-results.ts';
import { createPackedReaders } from './packed-columns.ts';
import { createResultReader } from './result-columns.ts';

const MAX_RESULTS = 40_000_000;
/** Each takes memory of its own. */
const MAX_DIFFERENT_RESULTS = 3_000_000;

const NOT_OF_RESULTS: Kind[] = [
  ...SAMPLE_FIELDS,
  ...(['sampled_year', 'sampled_month', 'sampled_day', 'row_number', 'row_status'] as const),
  ...(['attribute', 'ignore', 'result'] as const),
];

interface Remembered<Value> {
  cells: (Cell | undefined)[];
  value: Value;
  /** What followed it last time. Laboratories list their analytes in one order. */
  next?: Remembered<Value>;
}

/** Remembers what was made of each combination of cells in some columns. */
class CellsMemo<Value> {
  readonly #known = new Map<string, Remembered<Value>>();
  #last?: Remembered<Value>;

  constructor(
    readonly rows: Rows,
    readonly columns: number[],
  ) {}

  find(row: number): Value | undefined {
    const expected = this.#last?.next;
    const found =
      expected && this.rows.holds(row, this.columns, expected.cells)
        ? expected
        : this.#known.get(keyOf(this.#cellsAt(row)));
    return found && this.#follow(found);
  }

  add(row: number, value: Value): Value {
    const remembered = { cells: this.#cellsAt(row), value, next: undefined };
    this.#known.set(keyOf(remembered.cells), remembered);
    return this.#follow(remembered);
  }

  #cellsAt(row: number) {
    return this.columns.map((column) => this.rows.cell(row, column));
  }

  #follow(remembered: Remembered<Value>): Value {
    if (this.#last) this.#last.next = remembered;
    this.#last = remembered;
    return remembered.value;
  }
}

const keyOf = (cells: (Cell | undefined)[]) => JSON.stringify(cells);

interface Listed {
  results: ResultDraft[];
  packed: ResultDraft[];
  /** What the row says of every result in it. */
  shared: ResultDraft;
  nothingDetected: boolean;
}

/** Reads the results in a sheet's rows. Cells that say the same are read once, and share their drafts. */
export class RowResults {
  readonly #listed: CellsMemo<Listed>;
  readonly #readListed: (row: number) => Listed;
  readonly #analytes: {
    memo: CellsMemo<ResultDraft | null>;
    read(row: number, shared: ResultDraft): ResultDraft | null;
  }[];
  /** A packed cell that is merged down counts only in its first row. */
  readonly #isRepeat: (row: number) => boolean;
  #counts = { results: 0, different: 0 };
  #placed?: { draft: SampleDraft; rows: number[] };

  constructor(sheet: Sheet) {
    const { rows, mergedRows } = sheet.table;
    const columns = sheet.columns
      .filter((column) => !NOT_OF_RESULTS.includes(kindOf(column)))
      .map(({ index }) => index);
    const [readResult, packedReaders] = [createResultReader(sheet), createPackedReaders(sheet)];
    this.#listed = new CellsMemo(rows, columns);
    this.#readListed = (row) => {
      const own = readResult(row);
      const packed = packedReaders.map((read) => read(row, own[0]!));
      return {
        results: own.filter(({ analyte, value, verdict }) => analyte || value || verdict).flatMap(splitLists),
        packed: packed.flatMap((results) => (results === 'nothing-detected' ? [] : results)),
        shared: own[0]!,
        nothingDetected: packed.includes('nothing-detected'),
      };
    };
    this.#analytes = createAnalyteReaders(sheet).map(({ columns: own, read }) => ({
      memo: new CellsMemo(rows, [...own, ...columns]),
      read,
    }));
    const merged = packedReaders.length > 0 ? columns.flatMap((column) => mergedRows?.get(column) ?? []) : [];
    this.#isRepeat = (row) => merged.length > 0 && merged.some((repeats) => repeats.has(row));
  }

  add(draft: SampleDraft, row: number): void {
    this.#count(this.#addListed(draft, row, this.#listedAt(row)));
  }

  /** Adds rows' results for as long as another row has said the same, so that they are known to be records. Gives the next row. */
  addWhileKnown(draft: SampleDraft, first: number, end: number): number {
    const before = draft.results.length;
    let row = first;
    for (; row < end; row++) {
      const listed = this.#isRepeat(row) ? undefined : this.#listed.find(row);
      if (!listed) break;
      this.#addListed(draft, row, listed);
    }
    this.#count(draft.results.length - before);
    return row;
  }

  /** The row of each of a draft's results. */
  rowsOf(draft: SampleDraft): number[] {
    if (this.#placed?.draft === draft) return this.#placed.rows;
    const faulty = new Set(draft.faults?.map(({ row }) => row! - 1));
    const rows: number[] = [];
    for (let row = draft.row; row <= draft.lastRow; row++) {
      const count = faulty.has(row) ? 0 : this.#addListed({ results: [] }, row, this.#listedAt(row));
      for (let result = 0; result < count; result++) rows.push(row);
    }
    this.#placed = { draft, rows };
    return rows;
  }

  #listedAt(row: number): Listed {
    if (this.#isRepeat(row)) return this.#readListed(row);
    return this.#listed.find(row) ?? this.#listed.add(row, this.#fresh(this.#readListed(row)));
  }

  /** Says how many it added. */
  #addListed(draft: Pick<SampleDraft, 'results' | 'nothingDetected'>, row: number, listed: Listed): number {
    const { results } = draft;
    const before = results.length;
    for (let at = 0; at < listed.results.length; at++) results.push(listed.results[at]!);
    for (let at = 0; at < this.#analytes.length; at++) {
      const { memo, read } = this.#analytes[at]!;
      let result = memo.find(row);
      if (result === undefined) result = memo.add(row, this.#fresh(read(row, listed.shared)));
      if (result) results.push(result);
    }
    if (listed.packed.length > 0) results.push(...listed.packed);
    if (listed.nothingDetected) draft.nothingDetected = true;
    return results.length - before;
  }

  #fresh<Value>(value: Value): Value {
    if (++this.#counts.different <= MAX_DIFFERENT_RESULTS) return value;
    throw tooLarge('The file', MAX_DIFFERENT_RESULTS, 'different results');
  }

  #count(added: number): void {
    this.#counts.results += added;
    if (this.#counts.results > MAX_RESULTS) throw tooLarge('The file', MAX_RESULTS, 'results');
  }
}

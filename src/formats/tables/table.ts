/** A workbook's number. Unlike typed text, its decimal mark is never in doubt. */
export interface NumberCell {
  /** The value with a decimal point; a percentage is scaled and keeps its sign, as in `0.25%`. */
  text: string;
  /** What the number format shows, such as `000123`. */
  shown: string;
}

/** Text is trimmed, a workbook's date is an ISO day, and an empty cell is `''`. */
export type Cell = string | NumberCell;

/** Empty rows are kept, so that index + 1 is the number that a spreadsheet shows. Rows may differ in length. */
export abstract class Rows {
  abstract readonly length: number;
  /** Empty outside the table. */
  abstract at(row: number): readonly Cell[];
  /** Of a row in the table. */
  abstract cell(row: number, column: number): Cell | undefined;

  /** True only if the row is as wide as the one above, and the same in these columns. */
  repeatsAbove(row: number, columns: readonly number[]): boolean {
    const [above, cells] = [this.at(row - 1), this.at(row)];
    return above.length === cells.length && columns.every((column) => above[column] === cells[column]);
  }

  /** The different texts of a column, from a row on. It stops once it has more than `most`. */
  textsIn(column: number, firstRow = 0, most = Number.POSITIVE_INFINITY, read = textOf): Set<string> {
    const texts = new Set<string>();
    for (let row = firstRow, last: Cell | undefined | null = null; row < this.length && texts.size <= most; row++) {
      const cell = this.cell(row, column);
      if (cell !== last) texts.add(read(cell));
      last = cell;
    }
    return texts;
  }

  slice(start = 0, end = this.length): (readonly Cell[])[] {
    return Array.from({ length: Math.min(end, this.length) - start }, (_, offset) => this.at(start + offset));
  }
}

export class ListedRows extends Rows {
  readonly length: number;
  readonly #rows: (readonly Cell[])[];

  constructor(rows: (readonly Cell[])[]) {
    super();
    this.#rows = rows;
    this.length = rows.length;
  }

  at(row: number): readonly Cell[] {
    return this.#rows[row] ?? [];
  }

  cell(row: number, column: number): Cell | undefined {
    return this.#rows[row]![column];
  }
}

export interface Table {
  /** The sheet's name, in a workbook. */
  name?: string;
  rows: Rows;
  /** What separates the fields, in delimited text. */
  delimiter?: string;
  /** A merged cell is repeated down its rows. By column, the indexes of the rows that hold such a repeat. */
  mergedRows?: ReadonlyMap<number, ReadonlySet<number>>;
}

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined) return '';
  return typeof cell === 'string' ? cell : cell.text;
}

/** For ids and codes, whose leading zeros may exist only in the number format. */
export function codeOf(cell: Cell | undefined): string {
  return typeof cell === 'object' && /^0\d+$|^\D+\d+$|^\d+(?:[-/]\d+)+$/.test(cell.shown) && !/^-/.test(cell.shown)
    ? cell.shown
    : textOf(cell);
}

/** `A` for 0, as spreadsheets name their columns. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

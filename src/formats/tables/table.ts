/** A workbook's number. Unlike typed text, its decimal mark is never in doubt. */
export interface NumberCell {
  /** The value with a decimal point; a percentage is scaled and keeps its sign, as in `0.25%`. */
  text: string;
  /** What the number format shows, such as `000123`. */
  shown: string;
}

/** Text is trimmed, a workbook's date is an ISO day, and an empty cell is `''`. */
export type Cell = string | NumberCell;

const isSameCell = (a: Cell | undefined, b: Cell | undefined) =>
  a === b || (typeof a === 'object' && typeof b === 'object' && a.text === b.text && a.shown === b.shown);

/** Empty rows are kept, so that index + 1 is the number that a spreadsheet shows. Rows may differ in length. */
export abstract class Rows {
  abstract readonly length: number;
  readonly #numbersOfTexts = new Map<string, number>();
  readonly #numbersOfNumbers = new Map<string, number>();

  /** Empty outside the table. */
  abstract at(row: number): readonly Cell[];
  /** Of a row in the table. */
  abstract cell(row: number, column: number): Cell | undefined;

  /** The first row from this one on that may differ from the row above it, in its width or in these columns. */
  endOfRepeats(first: number, columns: readonly number[]): number {
    const above = this.at(first - 1);
    const repeats = (cells: readonly Cell[]) =>
      above.length === cells.length && columns.every((column) => isSameCell(above[column], cells[column]));
    let row = first;
    while (row < this.length && repeats(this.at(row))) row++;
    return row;
  }

  /** Fills `numbers` with one for each of the row's cells in these columns. Equal cells have equal numbers. */
  numberCells(row: number, columns: Int32Array, numbers: Int32Array): void {
    for (let at = 0; at < columns.length; at++) numbers[at] = this.numberOf(this.cell(row, columns[at]!) ?? '');
  }

  /** From 1. */
  protected numberOf(cell: Cell): number {
    const numbers = typeof cell === 'string' ? this.#numbersOfTexts : this.#numbersOfNumbers;
    const key = typeof cell === 'string' ? cell : `${cell.text} ${cell.shown}`;
    if (!numbers.has(key)) numbers.set(key, this.#numbersOfTexts.size + this.#numbersOfNumbers.size + 1);
    return numbers.get(key)!;
  }

  /** The different cells of a column, from a row on. It may stop once it has more than `most`. */
  cellsIn(column: number, firstRow: number, most = Number.POSITIVE_INFINITY): Cell[] {
    const cells = new Map<string, Cell>();
    for (let row = firstRow; row < this.length && cells.size <= most; row++) {
      const cell = this.cell(row, column) ?? '';
      cells.set(textOf(cell), cell);
    }
    return [...cells.values()];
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

/** A workbook's number. Unlike typed text, its decimal mark is never in doubt. */
export interface NumberCell {
  /** The value with a decimal point; a percentage is scaled and keeps its sign, as in `0.25%`. */
  text: string;
  /** What the number format shows, such as `000123`. */
  shown: string;
}

/** Text is trimmed, a workbook's date is an ISO day, and an empty cell is `''`. */
export type Cell = string | NumberCell;

export interface Table {
  /** The sheet's name, in a workbook. */
  name?: string;
  /** Empty rows are kept, so that index + 1 is the number that a spreadsheet shows. Rows may differ in length. */
  rows: (readonly Cell[])[];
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

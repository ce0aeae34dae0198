import { codeOf, type Table } from '../../../formats/tables/table.ts';
import type { DecimalMark } from '../../../text/numbers.ts';

/** Rows are split only when asked for, so that millions of cells are never held as strings. */
export interface Sheet {
  name?: string;
  /** The numbers, from 1, of the rows that hold something. */
  rows: number[];
  /** Trimmed. */
  cells(row: number): readonly string[];
  mark: DecimalMark;
  /** A workbook's rows end at their last filled cell, so a short one has lost nothing. */
  omitsBlanks?: boolean;
}

export function workbookSheet({ name, rows }: Table): Sheet {
  const filled = rows.slice().flatMap((cells, index) => (cells.length > 0 ? index + 1 : []));
  return { name, rows: filled, cells: (row) => rows.at(row - 1).map(codeOf), mark: '.', omitsBlanks: true };
}

export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

import type { Sheet } from '../header/sheet.ts';
import type { Place } from '../reading.ts';

/** `row` is an index; a place counts from 1, as spreadsheets do. */
export function placeIn({ table }: Pick<Sheet, 'table'>, row: number, column?: string): Place {
  return { sheet: table.name, row: row + 1, column };
}

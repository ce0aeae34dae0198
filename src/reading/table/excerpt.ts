import { type Cell, codeOf } from '../../formats/tables/table.ts';
import { shortened } from '../findings.ts';
import { type Column, isUnrecognised, kindOf, type Sheet } from '../header/sheet.ts';
import type { ColumnReading, Place, SheetExcerpt } from '../reading.ts';

const EXAMPLES = 5;

/** A column with neither a header nor a cell is not shown. */
const shownColumns = ({ columns }: Sheet) =>
  columns.filter((column) => column.meaning !== 'ignore' || !isUnrecognised(column) || column.examples.length > 0);

const nameOf = ({ table }: Sheet) => table.name !== undefined && { sheet: shortened(table.name) };

/** `words` has the rare ones too, such as the one "retracted" in a column of statuses. */
const examplesOf = ({ words, examples }: Column) =>
  [...new Set([...words, ...examples])].slice(0, EXAMPLES).map(shortened);

export function columnReadings(sheet: Sheet): ColumnReading[] {
  return shownColumns(sheet).map((column) => ({ ...nameOf(sheet), header: column.header, meaning: kindOf(column) }));
}

/** Some cells of each column, and the whole of each row that one of `places` is in. */
export function excerptOf(sheet: Sheet, places: readonly Place[]): SheetExcerpt {
  const [columns, name] = [shownColumns(sheet), nameOf(sheet) || undefined];
  const numbers = places.flatMap(({ sheet: on, row = 0 }) =>
    on === name?.sheet && row > sheet.header.firstDataRow ? row : [],
  );
  const cellsOf = (cells: readonly Cell[] = []) => columns.map(({ index }) => shortened(codeOf(cells[index])));
  return {
    ...name,
    columns: columns.map((column) => ({ header: column.header, examples: examplesOf(column) })),
    rows: [...new Set(numbers)]
      .sort((a, b) => a - b)
      .map((row) => ({ row, cells: cellsOf(sheet.table.rows.at(row - 1)) })),
  };
}

import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { say } from '../../messages/index.ts';
import { withinTime } from '../../platform/time-limit.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, MAX_WORKBOOK_CELLS, tooLarge } from './bounds.ts';
import { FileError } from './file-error.ts';
import { type Cell, columnLetter, ListedRows, type Table, textOf } from './table.ts';
import { prepareArchive } from './workbook-archive.ts';
import { readWorkbookCell } from './workbook-cell.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const XLS_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
const EMPTY_ROW: readonly Cell[] = [];
/** Many times what a real workbook takes. Formulas and sheets that refer to one another can take for ever. */
const PATIENCE_SECONDS = { start: 10, eachMegabyte: 4 };

const startsWith = (bytes: Uint8Array, signature: number[]) => signature.every((byte, at) => bytes[at] === byte);

export function isWorkbook(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP_SIGNATURE) || startsWith(bytes, XLS_SIGNATURE);
}

/** One table for each sheet of an XLSX, XLS or ODS file. */
export function readWorkbook(bytes: Uint8Array, maxColumns = MAX_COLUMNS): Table[] {
  const workbook = open(bytes);
  const date1904 = Boolean(workbook.Workbook?.WBProps?.date1904);
  const used = { rows: 0, cells: 0 };
  return workbook.SheetNames.map((name) => {
    const sheet = workbook.Sheets[name];
    // SheetJS leaves the name of an ODS sheet escaped.
    const title = name.replaceAll('&amp;', '&').replaceAll('&apos;', "'");
    if (!sheet) throw new FileError('damaged-workbook', say('damaged-sheet'), { sheet: title });
    const rows = readRows(sheet, title, { date1904, maxColumns }, used);
    return { name: title, rows: new ListedRows(rows), mergedRows: fillMergedCells(sheet, rows, used) };
  });
}

function open(bytes: Uint8Array): WorkBook {
  try {
    const archive = startsWith(bytes, ZIP_SIGNATURE) ? prepareArchive(bytes) : { bytes, isOds: false };
    const buffer = Buffer.from(archive.bytes.buffer, archive.bytes.byteOffset, archive.bytes.length);
    const seconds = Math.round(PATIENCE_SECONDS.start + (PATIENCE_SECONDS.eachMegabyte * buffer.length) / 2 ** 20);
    // Stubs reveal formulas with no value, but in ODS they would spell out every empty cell of the grid.
    const options = { dense: true, cellNF: true, cellHTML: false, sheetStubs: !archive.isOds };
    const tooSlow = say('slow-workbook', { seconds });
    return withinTime(
      seconds * 1000,
      () => read(buffer, options),
      () => new FileError('too-large', tooSlow),
    );
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw /password|encrypt/i.test(`${error}`)
      ? new FileError('protected-workbook', say('protected-workbook'))
      : new FileError('damaged-workbook', say('damaged-workbook'));
  }
}

/** Goes by the cells that exist: formatting alone makes a sheet declare a range of billions. */
function readRows(
  sheet: WorkSheet,
  name: string,
  { date1904, maxColumns }: { date1904: boolean; maxColumns: number },
  used: { rows: number; cells: number },
) {
  const rows: (readonly Cell[])[] = [];
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  if (data.length > MAX_ROWS) throw tooLarge('The sheet', MAX_ROWS, 'rows', { sheet: name });
  data.forEach((source, index) => {
    const row: Cell[] = [];
    for (const key of Object.keys(source ?? [])) {
      const column = Number(key);
      const cell = source![column] ? readWorkbookCell(source![column]!, date1904) : '';
      if (cell === '') continue;
      if (column >= maxColumns) throw tooLarge('A row', maxColumns, 'columns', { sheet: name, row: index + 1 });
      if (textOf(cell).length > MAX_CELL_LENGTH) {
        const place = { sheet: name, row: index + 1, column: columnLetter(column) };
        throw tooLarge('A cell', MAX_CELL_LENGTH, 'characters', place);
      }
      while (row.length < column) row.push('');
      row.push(cell);
    }
    if (row.length === 0) return;
    used.rows += index + 1 - rows.length;
    if (used.rows > MAX_ROWS) throw tooLarge('The workbook', MAX_ROWS, 'rows');
    countCells(used, row.length);
    while (rows.length < index) rows.push(EMPTY_ROW);
    rows.push(row);
  });
  return rows;
}

/** Down only, and only into rows that hold something: a heading merged across a row stays alone in it. */
function fillMergedCells(sheet: WorkSheet, rows: (readonly Cell[])[], used: { cells: number }) {
  const mergedRows = new Map<number, Set<number>>();
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = rows[first.r]?.[first.c];
    if (!cell) continue;
    for (let index = first.r + 1; index <= last.r && index < rows.length; index++) {
      countCells(used, 1);
      const row = rows[index] as Cell[];
      if (row.length === 0 || row[first.c]) continue;
      countCells(used, Math.max(0, first.c - row.length));
      while (row.length < first.c) row.push('');
      row[first.c] = cell;
      mergedRows.set(first.c, (mergedRows.get(first.c) ?? new Set<number>()).add(index));
    }
  }
  return mergedRows;
}

function countCells(used: { cells: number }, more: number): void {
  used.cells += more;
  if (used.cells > MAX_WORKBOOK_CELLS) throw tooLarge('The workbook', MAX_WORKBOOK_CELLS, 'cells');
}

import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { MAX_CELL_LENGTH, MAX_WORKBOOK_CELLS, tooLarge } from '../../tables/bounds.ts';
import { FileError } from '../../tables/file-error.ts';
import { codeOf } from '../../tables/table.ts';
import { prepareArchive } from '../../tables/workbook-archive.ts';
import { readWorkbookCell } from '../../tables/workbook-cell.ts';
import { MAX_LINES } from '../limits.ts';
import { filledWidth, type Sheet } from './sheet.ts';

/** Unlike `readWorkbook`, which is for records, this takes rows as wide as a sheet can be. */
export function workbookSheets(bytes: Uint8Array): Sheet[] {
  const workbook = open(bytes);
  const date1904 = Boolean(workbook.Workbook?.WBProps?.date1904);
  const used = { cells: 0 };
  return workbook.SheetNames.map((name) => {
    const sheet = workbook.Sheets[name];
    if (!sheet) throw new FileError('damaged-workbook', 'This sheet is damaged. Save the file again.', { sheet: name });
    const rows = readRows(sheet, date1904, used);
    return { name, rows: [...rows.keys()], cells: (row) => rows.get(row)!, mark: '.', omitsBlanks: true };
  });
}

function open(bytes: Uint8Array): WorkBook {
  try {
    const unzipped = bytes[0] === 0x50 ? prepareArchive(bytes).bytes : bytes;
    const buffer = Buffer.from(unzipped.buffer, unzipped.byteOffset, unzipped.length);
    return read(buffer, { dense: true, cellNF: true, cellHTML: false });
  } catch (error) {
    if (error instanceof FileError) throw error;
    const message = 'The file is damaged, protected by a password or not a workbook. Save it again as XLSX.';
    throw new FileError('damaged-workbook', message);
  }
}

function readRows(sheet: WorkSheet, date1904: boolean, used: { cells: number }): Map<number, string[]> {
  const count = (cells: number) => {
    used.cells += cells;
    if (used.cells > MAX_WORKBOOK_CELLS) throw tooLarge('The workbook', MAX_WORKBOOK_CELLS, 'cells');
  };
  const rows = new Map<number, string[]>();
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  if (data.length > MAX_LINES) throw tooLarge('The sheet', MAX_LINES, 'rows');
  data.forEach((source = [], index) => {
    count(source.length);
    const cells = Array.from(source, (cell) => (cell ? codeOf(readWorkbookCell(cell, date1904)) : ''));
    if (cells.some((cell) => cell.length > MAX_CELL_LENGTH)) {
      throw tooLarge('A cell', MAX_CELL_LENGTH, 'characters', { row: index + 1 });
    }
    if (filledWidth(cells) > 0) rows.set(index + 1, cells);
  });
  // A class or a group is often one cell merged down its rows.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = rows.get(first.r + 1)?.[first.c];
    for (let row = first.r + 2; cell && row <= Math.min(last.r + 1, data.length); row++) {
      count(1);
      const cells = rows.get(row);
      if (cells?.[first.c] === '') cells[first.c] = cell;
    }
  }
  return rows;
}

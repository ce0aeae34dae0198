import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import { guardFormula } from './formula-guard.ts';

export type WrittenCell = string | number | boolean | null;

export const XLSX_MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const EXCEL_CELL_LENGTH = 32_767;
const ROWS_MEASURED = 200;
const COLUMN_WIDTH = { least: 10, most: 60 };

/** UTF-8 with the byte-order mark by which Excel knows it. `continued` is for a later piece of one file. */
export function writeCsv(rows: WrittenCell[][], options: { continued?: boolean } = {}): Uint8Array {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)));
  // Where Excel splits on semicolons, an unquoted one could start a new cell with a formula.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t|]/.test(cell);
  const lines = rows.length === 0 ? '' : `${Papa.unparse(guarded, { newline: '\r\n', quotes })}\r\n`;
  return new TextEncoder().encode(options.continued ? lines : `\uFEFF${lines}`);
}

export function writeXlsx(rows: WrittenCell[][], sheetName: string): Uint8Array {
  return writeXlsxSheets([{ name: sheetName, rows }]);
}

/** Text is stored as text, so it needs no guard against being read as a formula. */
export function writeXlsxSheets(sheets: { name: string; rows: WrittenCell[][] }[]): Uint8Array {
  const workbook = utils.book_new();
  for (const { name, rows } of sheets) {
    const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? storedText(cell) : cell)));
    const sheet = { ...utils.aoa_to_sheet(cells, { dense: true }), '!cols': columnWidths(rows) };
    utils.book_append_sheet(workbook, sheet, legalSheetName(name), true);
  }
  return new Uint8Array(write(workbook, { type: 'buffer', bookType: 'xlsx', compression: true, bookSST: true }));
}

/** In a workbook `_x000D_` stands for a character, and SheetJS does not escape text that looks like that. */
export const storedText = (text: string) => text.replace(/_(?=x[\da-f]{4})/gi, '_x005F_').slice(0, EXCEL_CELL_LENGTH);

/** A Chinese character takes two places. */
export const displayWidth = (text: string) => text.replace(/\p{sc=Han}/gu, '  ').length;

/** Wide enough for the text in the first rows. */
function columnWidths(rows: WrittenCell[][]): { wch: number }[] {
  const widths: number[] = [];
  for (const row of rows.slice(0, ROWS_MEASURED)) {
    for (const [column, cell] of row.entries()) {
      const width = typeof cell === 'string' ? displayWidth(cell) + 1 : 0;
      widths[column] = Math.max(widths[column] ?? COLUMN_WIDTH.least, width);
    }
  }
  return widths.map((width) => ({ wch: Math.min(COLUMN_WIDTH.most, width) }));
}

export function legalSheetName(name: string): string {
  const legal = name
    .replace(/[\\/?*[\]:\p{Cc}]/gu, ' ')
    .slice(0, 31)
    .replace(/^['\s]+|['\s]+$/g, '');
  // Excel keeps "History" for itself, and SheetJS looks sheets up by name in a plain object.
  return legal.toLowerCase() === 'history' || legal in {} ? `${legal} 1` : legal || 'Sheet1';
}

import { type Cell, codeOf } from '../../formats/tables/table.ts';
import { type WrittenCell, writeCsv, writeXlsxSheets, XLSX_MEDIA_TYPE } from '../../formats/tables/write.ts';
import { inEnglish } from '../../messages/index.ts';
import type { Drafted, Rejection, Rejections, SampleDraft } from '../draft.ts';
import { REASON_NAME, RESULT_FIELDS } from '../fields.ts';
import { type Column, kindOf, type Sheet } from '../header/plan-columns.ts';
import type { Finding } from '../reading.ts';

export interface DraftedSheet {
  sheet: Sheet;
  sheetAttribute?: string;
  drafts: SampleDraft[];
}

const LONGEST_REASON = 1000;

/** The rejected rows under their own headers: CSV for CSV, and a workbook with the same sheets for a workbook. */
export function writeRejectedRows(
  sheets: DraftedSheet[],
  rejections: Rejections,
): ReturnType<Drafted['writeRejected']> {
  const reasons = reasonsByRow(rejections);
  const written = sheets.map((sheet) => rowsOf(sheet, rejections, reasons)).filter(({ count }) => count > 0);
  const rows = written.reduce((sum, { count }) => sum + count, 0);
  return sheets[0]!.sheet.table.delimiter
    ? { rows, mediaType: 'text/csv', bytes: writeCsv(written[0]!.rows) }
    : { rows, mediaType: XLSX_MEDIA_TYPE, bytes: writeXlsxSheets(written) };
}

function rowsOf({ sheet, sheetAttribute, drafts }: DraftedSheet, rejections: Rejections, reasons: Map<string, string>) {
  const { table, header, columns } = sheet;
  const oldReason = columns.findIndex((column) => column.header === REASON_NAME);
  // What is added comes first, where a row with too many cells can't push it aside. One sheet by itself would not be
  // taken for a sheet per food, so its name becomes a column.
  const line = (reason: WrittenCell, sheetCell: WrittenCell, cells: WrittenCell[]): WrittenCell[] => [
    reason,
    ...(sheetAttribute ? [sheetCell] : []),
    ...cells.filter((_, index) => index !== oldReason),
  ];

  const rows = [
    line(
      REASON_NAME,
      sheetAttribute ?? null,
      columns.map((column) => headerOf(column, sheet)),
    ),
  ];
  const units = header.headings.map(({ unit }) => unit ?? null);
  if (units.some(Boolean)) rows.push(line(null, null, units));
  const headerRows = rows.length;
  for (const [index, draft] of drafts.entries()) {
    const rejection = rejections.get(draft);
    if (!rejection) continue;
    const [first] = rejection.findings;
    const otherwise =
      first!.row === undefined
        ? inEnglish(first!.message)
        : `Another row of this sample has an error. ${describe(first!)}`;
    for (const [offset, cells] of respeltRows(sheet, draft, rejection).entries()) {
      const row = draft.row + offset;
      const continues = offset > 0 || drafts[index - 1]?.key === draft.key;
      const own = cells.map((cell, column) => (continues && isMergedRepeat(sheet, row, column) ? null : written(cell)));
      const reason = reasons.get(`${row + 1} ${table.name}`) ?? otherwise;
      rows.push(line(reason.slice(0, LONGEST_REASON), table.name ?? null, own));
    }
  }
  return { name: table.name ?? '', rows, count: rows.length - headerRows };
}

function reasonsByRow(rejections: Rejections): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const findings of new Set(Array.from(rejections.values(), (rejection) => rejection.findings))) {
    for (const finding of findings) {
      const key = `${finding.row} ${finding.sheet}`;
      reasons.set(key, reasons.has(key) ? `${reasons.get(key)} ${describe(finding)}` : describe(finding));
    }
  }
  return reasons;
}

function describe({ column, message }: Finding): string {
  return column ? `${column}: ${inEnglish(message)}` : inEnglish(message);
}

/** A verdict column that only its merged cells showed to be the sample's must now say so. */
function headerOf({ header, index, meaning }: Column, sheet: Sheet): WrittenCell {
  if (meaning === 'sample_verdict' && sheet.table.mergedRows?.has(index)) return meaning;
  return sheet.header.headings[index]!.isUnnamed ? null : header;
}

/** Left empty, such a cell continues its sample just as the merged one did. A result's own cells must stay. */
function isMergedRepeat({ table, columns }: Sheet, row: number, column: number): boolean {
  if (!table.mergedRows?.get(column)?.has(row)) return false;
  return !RESULT_FIELDS.some((field) => field === kindOf(columns[column]!));
}

function respeltRows({ table, columns }: Sheet, draft: SampleDraft, { respellings }: Rejection): Cell[][] {
  const rows = table.rows.slice(draft.row, draft.lastRow + 1).map((cells) => [...cells]);
  for (const { place, from, to } of respellings) {
    const column = columns.find(({ header }) => header === place.column);
    if (!column) continue;
    // What a draft says of its sample is repeated on each of its rows.
    const isOfSample = /^attribute$|_on$/.test(kindOf(column));
    for (const cells of isOfSample ? rows : [rows[place.row! - 1 - draft.row]!]) {
      const cell = cells[column.index];
      if (typeof cell === 'string') cells[column.index] = cell.replace(from, () => to);
    }
  }
  return rows;
}

function written(cell: Cell): WrittenCell {
  if (typeof cell === 'string') return cell || null;
  const text = codeOf(cell);
  return `${Number(text)}` === text ? Number(text) : text;
}

import { type Cell, codeOf } from '../../../../formats/tables/table.ts';
import { type WrittenCell, writeCsv, writeXlsxSheets, XLSX_MEDIA_TYPE } from '../../../../formats/tables/write.ts';
import type { Drafted, Rejections, SampleDraft } from '../draft.ts';
import { REASON_NAME } from '../fields.ts';
import type { Sheet } from '../header/plan-columns.ts';
import type { Finding } from '../reading.ts';

export interface DraftedSheet {
  sheet: Sheet;
  sheetAttribute?: string;
  drafts: SampleDraft[];
}

/** The rejected rows under their own headers: CSV for CSV, and a workbook with the same sheets for a workbook. */
export function writeRejectedRows(
  sheets: DraftedSheet[],
  rejections: Rejections,
): ReturnType<Drafted['writeRejected']> {
  const written = sheets.map((sheet) => rowsOf(sheet, rejections)).filter(({ count }) => count > 0);
  const rows = written.reduce((sum, { count }) => sum + count, 0);
  return sheets[0]!.sheet.table.delimiter
    ? { rows, mediaType: 'text/csv', bytes: writeCsv(written[0]!.rows) }
    : { rows, mediaType: XLSX_MEDIA_TYPE, bytes: writeXlsxSheets(written) };
}

/** The reason comes first, where a row with too many cells can't push it aside. */
function rowsOf({ sheet, sheetAttribute, drafts }: DraftedSheet, rejections: Rejections) {
  const { table, header } = sheet;
  const oldReason = header.headings.findIndex(({ name }) => name === REASON_NAME);
  const line = (reason: string, cells: WrittenCell[], sheetCell: WrittenCell): WrittenCell[] => {
    const kept = cells.filter((_, index) => index !== oldReason);
    // One sheet by itself would not be taken for a sheet per food, so its name becomes a column.
    if (sheetAttribute)
      kept.splice(
        header.headings.length,
        0,
        ...Array(Math.max(0, header.headings.length - cells.length)).fill(null),
        sheetCell,
      );
    return [reason, ...kept];
  };

  const rows = [
    line(
      REASON_NAME,
      header.headings.map(({ name, isUnnamed }) => (isUnnamed ? null : name)),
      sheetAttribute ?? null,
    ),
  ];
  if (header.headings.some(({ unit }) => unit))
    rows.push(
      line(
        '',
        header.headings.map(({ unit }) => unit ?? null),
        null,
      ),
    );
  const headerRows = rows.length;
  for (const draft of drafts) {
    const findings = rejections.get(draft);
    if (!findings) continue;
    const byRow = groupByRow(findings, table.name);
    for (let row = draft.row; row <= draft.lastRow; row++) {
      const reason =
        byRow
          .get(row + 1)
          ?.map(describe)
          .join(' ') ?? describeElsewhere(findings[0]!);
      rows.push(line(reason, table.rows[row]!.map(written), table.name ?? null));
    }
  }
  return { name: table.name ?? '', rows, count: rows.length - headerRows };
}

const grouped = new WeakMap<readonly Finding[], Map<string | undefined, Map<number | undefined, Finding[]>>>();

/** The drafts of one sample share their findings, so these are grouped once. */
function groupByRow(findings: readonly Finding[], sheet: string | undefined): Map<number | undefined, Finding[]> {
  let bySheet = grouped.get(findings);
  if (!bySheet) {
    bySheet = new Map();
    for (const finding of findings) {
      const byRow = bySheet.get(finding.sheet) ?? new Map<number | undefined, Finding[]>();
      bySheet.set(finding.sheet, byRow.set(finding.row, [...(byRow.get(finding.row) ?? []), finding]));
    }
    grouped.set(findings, bySheet);
  }
  return bySheet.get(sheet) ?? new Map();
}

function describe({ column, message }: Finding): string {
  return (column ? `${column}: ${message}` : message).slice(0, 500);
}

function describeElsewhere(finding: Finding): string {
  return finding.row === undefined ? finding.message : `Another row of this sample has an error. ${describe(finding)}`;
}

function written(cell: Cell): WrittenCell {
  if (typeof cell === 'string') return cell || null;
  const text = codeOf(cell);
  return `${Number(text)}` === text ? Number(text) : text;
}

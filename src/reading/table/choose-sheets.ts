import type { Table } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { ANALYTE_FIELDS, hasField, listsResults, type Sheet, VERDICT_FIELDS } from '../header/sheet.ts';
import type { ReadingSettings } from '../settings.ts';

export function givesResults(sheet: Sheet): boolean {
  return hasField(
    sheet,
    'value',
    'qualitative_value',
    'result_type',
    ...VERDICT_FIELDS,
    'failed_analyte',
    'results',
    'result',
  );
}

export function givesDates(sheet: Sheet): boolean {
  return hasField(sheet, 'sampled_on', 'sampled_year');
}

/** The sheets that hold records, as against summaries, code lists and covers. At least one, if any has rows. */
export function chooseSheets(sheets: Sheet[]): Sheet[] {
  const filled = sheets.filter(({ columns }) => columns.some(({ examples }) => examples.length > 0));
  const sure = filled.filter(
    (sheet) =>
      (hasField(sheet, 'sample_id') && sheet.columns.length > 1) ||
      (givesResults(sheet) && givesDates(sheet)) ||
      (hasField(sheet, ...ANALYTE_FIELDS) && hasField(sheet, 'value')),
  );
  if (sure.some((sheet) => givesResults(sheet) && givesDates(sheet))) return sure.filter((sheet) => !isSummary(sheet));
  if (sure.length > 0) return sure;
  const likely = filled.filter(givesResults);
  return likely.length > 0 ? likely : filled.toSorted((a, b) => b.table.rows.length - a.table.rows.length).slice(0, 1);
}

/** A report's cross-table of samples that other sheets list in full. It has no dates, and stands below other tables. */
function isSummary(sheet: Sheet): boolean {
  if (givesDates(sheet) || listsResults(sheet) || hasField(sheet, ...VERDICT_FIELDS)) return false;
  return sheet.table.rows.slice(0, sheet.header.row).some((cells) => cells.filter(Boolean).length > 2);
}

/** The tables that the program's `skipSheets` does not name. */
export function wantedTables(tables: Table[], { skipSheets }: ReadingSettings): Table[] {
  const unwanted = new Set(skipSheets?.map(foldText));
  return tables.filter(({ name }) => name === undefined || !unwanted.has(foldText(name)));
}

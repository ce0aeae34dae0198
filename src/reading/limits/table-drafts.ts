import { FileError } from '../../formats/tables/file-error.ts';
import type { Table } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { cleanText } from '../clean-text.ts';
import type { FindingList } from '../findings.ts';
import type { ColumnReading } from '../reading.ts';
import type { ReadingSettings } from '../settings.ts';
import { wantedTables } from '../table/choose-sheets.ts';
import { askForMapping, findAnalyteColumns, type KnownNames, type Question } from './ask-for-mapping.ts';
import { columnsOf, createLimitRecogniser, type LimitSheet, limitColumnsOf, planSheet } from './columns.ts';
import type { LimitCells, LimitDraft } from './draft.ts';
import type { LimitField } from './fields.ts';
import { draftSheet, titlesOf } from './sheet-drafts.ts';

export interface LimitColumnReading extends ColumnReading<string> {
  examples: string[];
}

export interface DraftedTables {
  drafts: LimitDraft[];
  columns: LimitColumnReading[];
  /** While there are any, no row is read. */
  questions: Question[];
}

const EXAMPLES_SHOWN = 4;

/** Sheets with limits, or with analytes beside foods. Failing those, the longest is asked about. */
function chooseSheets(sheets: LimitSheet[]): LimitSheet[] {
  const has = (sheet: LimitSheet, field: LimitField) => columnsOf(sheet, field).length > 0;
  const sure = sheets.filter(
    (sheet) =>
      (limitColumnsOf(sheet).length > 0 && sheet.columns.length > 1) || (has(sheet, 'analyte') && has(sheet, 'food')),
  );
  const size = ({ table, columns }: LimitSheet) => table.rows.length * (columns.length - 1);
  return sure.length > 0 ? sure : sheets.toSorted((a, b) => size(b) - size(a)).slice(0, 1);
}

function describeColumns(sheet: LimitSheet): LimitColumnReading[] {
  const limits = limitColumnsOf(sheet);
  return sheet.columns
    .filter(({ meaning, examples }) => meaning || examples.length > 0)
    .map((column) => ({
      ...(sheet.table.name !== undefined && { sheet: cleanText(sheet.table.name) }),
      header: column.header,
      meaning: limits.includes(column) ? 'limit' : String(column.meaning ?? 'ignore'),
      examples: [...new Set(column.examples)].slice(0, EXAMPLES_SHOWN).map((text) => cleanText(text.slice(0, 60))),
    }));
}

export function draftTables(
  tables: Table[],
  { settings, known }: { settings: ReadingSettings; known: KnownNames },
  defaults: LimitCells,
  warnings: FindingList,
): DraftedTables {
  const recognise = createLimitRecogniser(settings);
  const wanted = wantedTables(tables, settings);
  const planned = wanted.flatMap((table) => planSheet(table, recognise) ?? []);
  for (const sheet of planned) findAnalyteColumns(sheet);
  const sheets = chooseSheets(planned);
  if (sheets.length === 0) throw new FileError('no-records', say('limits-none'));
  for (const { name } of wanted.filter((table) => !sheets.some((sheet) => sheet.table === table))) {
    warnings.add({ code: 'skipped-sheet', sheet: name, message: say('limits-skipped-sheet', { sheet: name! }) });
  }

  const questions = sheets.flatMap((sheet) => {
    const given = Object.keys({ ...defaults, ...titlesOf(sheet, recognise) }) as LimitField[];
    return askForMapping(sheet, new Set(given), known);
  });
  const drafts =
    questions.length > 0 ? [] : sheets.flatMap((sheet) => draftSheet(sheet, recognise, settings, warnings));
  return { drafts, columns: sheets.flatMap(describeColumns), questions };
}

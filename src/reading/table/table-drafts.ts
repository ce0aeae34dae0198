import { createVerdictReader } from '../../domain/results/verdict-words.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import type { Table } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { readDefaults } from '../check/defaults.ts';
import { cleanText } from '../clean-text.ts';
import type { Drafted } from '../draft.ts';
import type { FindingList } from '../findings.ts';
import { findHeader, isRecordRow } from '../header/find-header.ts';
import { planColumns } from '../header/plan-columns.ts';
import { createRecogniser } from '../header/recognise.ts';
import { type CellReaders, hasField, isUnrecognised, type Sheet } from '../header/sheet.ts';
import { HeapRoom } from '../heap-room.ts';
import type { ReadOptions } from '../reading.ts';
import type { ReadingSettings } from '../settings.ts';
import { askForMapping } from './ask-for-mapping.ts';
import { chooseSheets, wantedTables } from './choose-sheets.ts';
import { columnReadings, excerptOf } from './excerpt.ts';
import { placeIn } from './place.ts';
import { carriedDefaults, type DraftedSheet, writeRejectedRows } from './rejected-rows.ts';
import { draftSheet } from './sheet-drafts.ts';
import { sheetAttributesOf } from './sheet-foods.ts';

export function draftTables(tables: Table[], options: ReadOptions, warnings: FindingList): Drafted {
  const { settings, judge } = options;
  const readers = { judge, readVerdict: createVerdictReader(settings.verdictWords ?? {}) };
  const wanted = wantedTables(tables, settings);
  const sheets = planSheets(wanted, settings, readers);
  const defaults = readDefaults([...sheets.flatMap(carriedDefaults), ...Object.entries(options.defaults)], settings);

  const chosen = new Set(sheets.map(({ table }) => table));
  const skippedSheets = tables.filter((table) => !chosen.has(table)).map(({ name }) => cleanText(name!));
  for (const { name } of wanted.filter((table) => !chosen.has(table))) {
    const sheet = cleanText(name!);
    warnings.add({ code: 'skipped-sheet', sheet, message: say('skipped-sheet', { sheet }) });
  }

  const refusal = askForMapping(
    sheets,
    (suggested) => planSheets([...chosen], { ...settings, columns: { ...settings.columns, ...suggested } }, readers),
    { ...readers, options, defaults },
  );
  const isTransient = options.today !== undefined;
  let keys = 0;
  const context = { settings, warnings, isTransient, room: new HeapRoom(), nextKey: () => keys++ };
  const sheetAttributes = sheetAttributesOf(sheets, settings);
  const drafted = (refusal ? [] : sheets).map((sheet, index): DraftedSheet => {
    const sheetAttribute = sheetAttributes[index];
    warnOfLayout(sheet, isTransient || defaults.fields.sample_id !== undefined, warnings);
    return { sheet, sheetAttribute, drafts: draftSheet(sheet, { ...context, sheetAttribute }) };
  });
  if (settings.sheetAttribute === undefined && drafted.some(({ sheetAttribute }) => sheetAttribute)) {
    warnings.add({ code: 'sheet-name-as-food', message: say('sheet-name-as-food') });
  }
  return {
    drafts: drafted.flatMap(({ drafts }) => drafts),
    defaults,
    columns: sheets.flatMap(columnReadings),
    excerpt: (places) => sheets.map((sheet) => excerptOf(sheet, places)),
    skippedSheets,
    refusal,
    writeRejected: (rejections, reader) => writeRejectedRows(drafted, rejections, defaults, reader),
  };
}

function planSheets(tables: Table[], settings: ReadingSettings, readers: CellReaders): Sheet[] {
  const recognise = createRecogniser(settings);
  const sheets = chooseSheets(
    tables.flatMap((table) => {
      const header = findHeader(table, (text) => recognise(text) !== null);
      return header ? [planColumns(table, header, recognise, readers)] : [];
    }),
  );
  if (sheets.length === 0) throw new FileError('no-records', say('no-records'));
  const headless = sheets.find(
    ({ table, header, columns }) =>
      columns.filter((column) => recognise(column.header)).length < 2 && isRecordRow(table.rows.at(header.row)),
  );
  if (headless) {
    throw new FileError('no-header', say('records-without-header'), placeIn(headless, headless.header.row));
  }
  return sheets;
}

function warnOfLayout(sheet: Sheet, needsNoIds: boolean, warnings: FindingList): void {
  for (const column of sheet.columns) {
    if (column.meaning !== 'ignore' || !isUnrecognised(column) || column.examples.length === 0) continue;
    const message = say('unnamed-column', { header: column.header });
    warnings.add({ code: 'unnamed-column', ...placeIn(sheet, sheet.header.row, column.header), message });
  }
  if (!needsNoIds && !hasField(sheet, 'sample_id')) {
    warnings.add({ code: 'ids-made', ...placeIn(sheet, sheet.header.row), message: say('ids-made') });
  }
}

import { MAX_ROWS, tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Cell, codeOf, textOf } from '../../formats/tables/table.ts';
import { type WrittenCell, writeCsv, writeXlsxSheets, XLSX_MEDIA_TYPE } from '../../formats/tables/write.ts';
import { type Message, type Reader, say, together, word } from '../../messages/index.ts';
import type { Defaults } from '../check/defaults.ts';
import { createIdMaker } from '../check/made-ids.ts';
import type { Drafted, Rejections, SampleDraft } from '../draft.ts';
import { DEFAULTS_NAME, REASON_NAME, RESULT_FIELDS } from '../fields.ts';
import { type Column, columnsOf, kindOf, type Sheet } from '../header/sheet.ts';
import type { Finding } from '../reading.ts';
import { placeIn } from './place.ts';
import type { SheetAttribute } from './sheet-foods.ts';

export interface DraftedSheet {
  sheet: Sheet;
  sheetAttribute?: SheetAttribute;
  drafts: SampleDraft[];
}

/** A column that the file lacks, and that its rejected rows need in order to be read alone as they were read in it. */
type AddedColumn = [header: string, read: (draft: SampleDraft, row: number) => string];

const LONGEST_REASON = 1000;
const DEFAULT_PREFIX = `${DEFAULTS_NAME}.`;

/** The rejected rows under their own headers: CSV for CSV, and a workbook with the same sheets for a workbook. */
export function writeRejectedRows(
  sheets: DraftedSheet[],
  rejections: Rejections,
  defaults: Defaults,
  reader: Reader,
): ReturnType<Drafted['writeRejected']> {
  let asked = 0;
  for (const draft of rejections.keys()) asked += draft.source.rowsOf(draft).length;
  // They are written in memory, to be mended in a spreadsheet.
  if (asked > MAX_ROWS) throw tooLarge('The file', MAX_ROWS, 'rows to leave out');
  const reason = reasonColumn(rejections, reader);
  const makeId = createIdMaker();
  const written = sheets
    .map(({ sheet, sheetAttribute, drafts }) => {
      const rejected = drafts.filter((draft) => rejections.has(draft));
      const added = [
        reason(sheet),
        ...defaults.given.map(([name, value]): AddedColumn => [DEFAULT_PREFIX + name, () => value]),
      ];
      // One sheet by itself would not be taken for a sheet per food.
      if (sheetAttribute) added.push([sheetAttribute.name, () => sheetAttribute.value]);
      const hasIds = columnsOf(sheet, 'sample_id')[0]?.examples.length || defaults.fields.sample_id;
      if (!hasIds) added.push(idColumn(sheet, rejected, (rows) => makeId([rows, sheetAttribute, defaults.given])));
      return rowsOf(sheet, rejected, added, rejections);
    })
    .filter(({ count }) => count > 0);
  const rows = written.reduce((sum, { count }) => sum + count, 0);
  return sheets[0]!.sheet.table.delimiter
    ? { rows, mediaType: 'text/csv', bytes: writeCsv(written[0]!.rows) }
    : { rows, mediaType: XLSX_MEDIA_TYPE, bytes: writeXlsxSheets(written) };
}

/** The defaults that rejected rows were first sent with. */
export function carriedDefaults(sheet: Sheet): [name: string, value: string][] {
  return sheet.columns
    .filter(({ header }) => header.startsWith(DEFAULT_PREFIX))
    .flatMap(({ header, index }) => {
      const texts = sheet.table.rows.cellsIn(index, sheet.header.firstDataRow).map(textOf);
      const [value, ...others] = texts.filter((text) => text !== '' && text !== header);
      if (others.length === 0) return value ? [[header.slice(DEFAULT_PREFIX.length), value]] : [];
      const message = say('defaults-differ', { name: header });
      throw new FileError('invalid-default', message, placeIn(sheet, sheet.header.row, header));
    });
}

/** An id made from the mended row could be that of an equal sample which is already stored, so it is made now. */
function idColumn({ table }: Sheet, drafts: SampleDraft[], makeId: (rows: string[][]) => string): AddedColumn {
  const rows = new Map<SampleDraft['key'], string[][]>();
  for (const draft of drafts) {
    const own = rows.get(draft.key) ?? rows.set(draft.key, []).get(draft.key)!;
    for (const row of draft.source.rowsOf(draft)) own.push(table.rows.at(row).map(textOf));
  }
  const ids = new Map([...rows].map(([key, cells]) => [key, makeId(cells)]));
  return ['sample_id', ({ key }) => ids.get(key)!];
}

function rowsOf(sheet: Sheet, drafts: SampleDraft[], added: AddedColumn[], rejections: Rejections) {
  const { table, header, columns } = sheet;
  const addsIds = added.some(([name]) => name === 'sample_id');
  const isReplaced = (column?: Column) =>
    column?.header === REASON_NAME ||
    column?.header.startsWith(DEFAULT_PREFIX) ||
    (addsIds && column?.meaning === 'sample_id');
  // What is added comes first, where a row with too many cells can't push it aside.
  const line = (first: WrittenCell[], cells: WrittenCell[]) => [
    ...first,
    ...cells.filter((_, at) => !isReplaced(columns[at])),
  ];

  const rows = [
    line(
      added.map(([name]) => name),
      columns.map((column) => headerOf(column, sheet)),
    ),
  ];
  const units = header.headings.map(({ unit }) => unit ?? null);
  if (units.some(Boolean))
    rows.push(
      line(
        added.map(() => null),
        units,
      ),
    );
  const headerRows = rows.length;
  const records = respeltRows(sheet, drafts, rejections);
  for (const [index, { draft, row, cells }] of records.entries()) {
    const continues = records[index - 1]?.draft.key === draft.key;
    const own = cells.map((cell, column) => (continues && isMergedRepeat(sheet, row, column) ? null : written(cell)));
    rows.push(
      line(
        added.map(([, read]) => read(draft, row)),
        own,
      ),
    );
  }
  return { name: table.name ?? '', rows, count: rows.length - headerRows };
}

function reasonColumn(rejections: Rejections, reader: Reader): (sheet: Sheet) => AddedColumn {
  const reasons = new Map<string, Message[]>();
  for (const findings of new Set(Array.from(rejections.values(), (rejection) => rejection.findings))) {
    for (const finding of findings) {
      const key = `${finding.row} ${finding.sheet}`;
      reasons.set(key, [...(reasons.get(key) ?? []), describe(finding)]);
    }
  }
  return ({ table }) => [
    REASON_NAME,
    (draft, row) => {
      const first = rejections.get(draft)!.findings[0]!;
      const otherwise = first.row === undefined ? [first.message] : [say('other-row-rejected'), describe(first)];
      return word(together(...(reasons.get(`${row + 1} ${table.name}`) ?? otherwise)), reader).slice(0, LONGEST_REASON);
    },
  ];
}

function describe({ column, message }: Finding): Message {
  return column ? say('reason-in-column', { column, reason: message }) : message;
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

/** In the file's order, since a row with no id continues the one above. */
function respeltRows({ table, columns }: Sheet, drafts: SampleDraft[], rejections: Rejections) {
  const records = drafts
    .flatMap((draft) => draft.source.rowsOf(draft).map((row) => ({ draft, row, cells: [...table.rows.at(row)] })))
    .sort((a, b) => a.row - b.row);
  const cellsOf = new Map(records.map(({ row, cells }) => [row, cells]));
  // What one row says of its sample may stand in any other, so it is respelt throughout its column.
  const spellings = columns.map(() => new Map<Cell, string>());
  for (const { place, from, to } of drafts.flatMap((draft) => rejections.get(draft)!.respellings)) {
    const column = columns.find(({ header }) => header === place.column);
    if (!column) continue;
    const cells = cellsOf.get(place.row! - 1)!;
    const cell = cells[column.index];
    if (/^attribute$|_on$/.test(kindOf(column))) spellings[column.index]!.set(from, to);
    else if (typeof cell === 'string') cells[column.index] = cell.replace(from, () => to);
  }
  for (const record of records) record.cells = record.cells.map((cell, at) => spellings[at]?.get(cell) ?? cell);
  return records;
}

function written(cell: Cell): WrittenCell {
  if (typeof cell === 'string') return cell || null;
  const text = codeOf(cell);
  return `${Number(text)}` === text ? Number(text) : text;
}

import { FileError } from '../../formats/tables/file-error.ts';
import { type Cell, codeOf, textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import { type DraftSource, pointIsDecimalIn, type SampleDraft } from '../draft.ts';
import { SAMPLE_FIELDS } from '../fields.ts';
import type { FindingList } from '../findings.ts';
import { type Column, columnsOf, hasField, kindOf, listsResults, type Sheet } from '../header/sheet.ts';
import type { HeapRoom } from '../heap-room.ts';
import type { Finding } from '../reading.ts';
import type { ReadingSettings } from '../settings.ts';
import { placeIn } from './place.ts';
import { createRowClassifier } from './row-kind.ts';
import { RowResults } from './row-results.ts';
import { createRowShapeCheck } from './row-shape.ts';
import { SampleRows } from './sample-rows.ts';
import type { SheetAttribute } from './sheet-foods.ts';
import { ssd2Reader } from './ssd2-cells.ts';
import { createVoidCheck, skipRowsChecks } from './void-rows.ts';

export interface SheetContext {
  settings: ReadingSettings;
  warnings: FindingList;
  room: HeapRoom;
  /** The records won't be stored, so they need neither id nor results. */
  isTransient: boolean;
  /** The attribute that the sheet's name fills. */
  sheetAttribute?: SheetAttribute;
  /** A key for a sample with no id, unique in the upload. */
  nextKey(): number;
}

/** A sample costs as much memory as some hundred results, and so does each row that says more of it. */
const MAX_DRAFTS = 3_000_000;
const DATE_PARTS = ['sampled_year', 'sampled_month', 'sampled_day'] as const;

const indexesOf = (columns: Column[]) => columns.map(({ index }) => index);

function columnsAboutRow(sheet: Sheet, settings: ReadingSettings): number[] {
  const columns = indexesOf([
    ...(['sample_id', 'row_number', 'row_status'] as const).flatMap((field) => columnsOf(sheet, field)),
    ...skipRowsChecks(sheet.columns, settings).map(({ column }) => column),
  ]);
  // Records may end in a spare separator, but a cell after it is a fault.
  const firstWidth = sheet.table.rows.at(sheet.header.firstDataRow).length;
  for (let index = sheet.header.headings.length; index < firstWidth; index++) columns.push(index);
  return columns;
}

export function draftSheet(sheet: Sheet, context: SheetContext): SampleDraft[] {
  const { table } = sheet;
  const attributes = sheet.columns.filter((column) => kindOf(column) === 'attribute');
  const fields = sheet.columns.filter(
    ({ meaning }) => meaning !== 'sample_id' && SAMPLE_FIELDS.some((field) => field === meaning),
  );
  const dateParts = DATE_PARTS.flatMap((part) => columnsOf(sheet, part));
  const sampleRows = new SampleRows(table.rows, {
    attributes: indexesOf(attributes),
    fields: indexesOf([...fields, ...dateParts]),
    aboutRow: columnsAboutRow(sheet, context.settings),
  });
  const results = new RowResults(sheet, sampleRows, context.room);
  const source = sourceOf(sheet, attributes, { results, sampleRows }, context.sheetAttribute?.name);
  const classify = createRowClassifier(sheet, context.isTransient);
  const checkShape = createRowShapeCheck(sheet, context.warnings);
  const identify = createIdentifier(sheet, indexesOf([...attributes, ...fields, ...dateParts]), context);
  const findVoid = createVoidCheck(sheet, context.settings);

  const draftOf = (row: number, cells: readonly Cell[], key: SampleDraft['key']): SampleDraft => {
    const values: (Cell | undefined)[] = attributes.map(({ index }) => cells[index]);
    if (context.sheetAttribute) values.push(context.sheetAttribute.value);
    return {
      source,
      row,
      lastRow: row,
      key,
      fields: fieldsOf(cells, fields, dateParts),
      attributes: values,
    };
  };

  const drafts: SampleDraft[] = [];
  let above: SampleDraft | undefined;
  /** The row above was a sound record, and one like it would be of the same sample. */
  let mayRepeat = false;
  let repeatsUntil = 0;
  for (let row = sheet.header.firstDataRow; row < table.rows.length; row++) {
    // Nearly every row of a full panel is the row above, but for a result that has been read before.
    if (mayRepeat) {
      if (repeatsUntil <= row) repeatsUntil = table.rows.endOfRepeats(row, sampleRows.besideResults(above!));
      row = results.readWhileKnown(above!, row, repeatsUntil);
      above!.lastRow = row - 1;
      if (row === table.rows.length) break;
    }
    mayRepeat = false;
    const cells = table.rows.at(row);
    const kind = classify(row, cells);
    if (kind === 'note' || kind === 'total') {
      const code = `${kind}-row` as const;
      context.warnings.add({ code, ...placeIn(sheet, row), value: textOf(cells.find(Boolean)), message: say(code) });
    }
    if (kind === 'other-header') {
      throw new FileError('second-table', say('second-table'), placeIn(sheet, row));
    }
    if (kind !== 'record') continue;

    const { key, fault, continues } = identify(row, cells, above);
    const voided = findVoid(cells);
    if (voided) {
      const value = textOf(cells[voided.index]);
      const message = say('void-row', { value });
      context.warnings.add({ code: 'void-row', ...placeIn(sheet, row, voided.header), value, message });
      // The rows that continue it still need what it says of the sample.
      if (!continues) {
        above = { ...draftOf(row, cells, key), isVoid: true };
        delete above.fields.sample_verdict;
      }
      continue;
    }
    if (above?.isVoid && continues) drafts.push(above);
    let draft = sampleRows.join(key, row, cells);
    if (!draft) {
      context.room.take(1);
      draft = draftOf(row, cells, key);
      sampleRows.add(draft);
      if (drafts.push(draft) > MAX_DRAFTS)
        throw new FileError('too-large', say('too-many-samples', { most: MAX_DRAFTS }));
    }
    above = draft;
    const warned = context.warnings.count;
    const rowFault = checkShape(row, cells) ?? fault;
    if (rowFault) {
      draft.faults ??= [];
      draft.faults.push(rowFault);
    } else results.read(draft, row);
    // Where cells are merged, a row with no id may be like the one above and still begin a sample.
    const likeMeansSame = continues ? !table.mergedRows?.size : typeof key === 'string';
    mayRepeat = likeMeansSame && !rowFault && context.warnings.count === warned;
  }
  return drafts;
}

function sourceOf(
  sheet: Sheet,
  attributes: Column[],
  { results, sampleRows }: { results: RowResults; sampleRows: SampleRows },
  sheetAttribute: string | undefined,
): DraftSource {
  const names = attributes.map(({ meaning, header }) =>
    typeof meaning === 'object' && 'attribute' in meaning
      ? meaning.attribute
      : header.replace(/\s*[*＊]$/, '') || header,
  );
  return {
    attributeNames: sheetAttribute ? [...names, sheetAttribute] : names,
    listsResults: listsResults(sheet) || hasField(sheet, 'value', 'subsample'),
    pointIsDecimal: pointIsDecimalIn(sheet.table),
    allResults: results.all,
    rowsOf: (draft) => sampleRows.of(draft),
    resultsOf: (draft) => results.of(draft),
    rowOfResult: (draft, index) => results.rowOf(draft, index),
    ssd2: ssd2Reader(sheet),
    placeOf(row, part) {
      if (typeof part === 'number') return placeIn(sheet, row, attributes[part]?.header);
      const [column] = [...columnsOf(sheet, part), ...(part === 'sampled_on' ? columnsOf(sheet, 'sampled_year') : [])];
      return placeIn(sheet, row, column?.header ?? part);
    },
  };
}

function fieldsOf(cells: readonly Cell[], columns: Column[], dateParts: Column[]): SampleDraft['fields'] {
  const fields: SampleDraft['fields'] = {};
  for (const { meaning, index, unit } of columns) {
    const text = textOf(cells[index]);
    const lacksUnit = meaning === 'shelf_life' && unit !== undefined && /^[\d.]+$/.test(text);
    fields[meaning as keyof typeof fields] = lacksUnit ? `${text} ${unit}` : text;
  }
  if (!fields.sampled_on && dateParts.length > 0) {
    const parts = dateParts.map(({ index }) => textOf(cells[index]).replace(/\.0$/, ''));
    while (parts.length > 0 && saysNothing(parts.at(-1)!)) parts.pop();
    fields.sampled_on = parts.map((part) => part.padStart(2, '0')).join('-');
  }
  return fields;
}

/** Says which sample a row belongs to: the one it names, the one above, or a new one. */
function createIdentifier(sheet: Sheet, aboutSample: number[], context: SheetContext) {
  const { rows, mergedRows } = sheet.table;
  const [id] = columnsOf(sheet, 'sample_id');
  const [serial] = columnsOf(sheet, 'row_number');
  const [date] = columnsOf(sheet, 'sampled_on');
  const isLong = listsResults(sheet) || columnsOf(sheet, 'subsample').length > 0;
  const isOwn = (row: number, index: number) => Boolean(rows.cell(row, index)) && !mergedRows?.get(index)?.has(row);
  const hasIds = id !== undefined && id.examples.length > 0;

  return (
    row: number,
    cells: readonly Cell[],
    above: SampleDraft | undefined,
  ): { key: string | number; continues?: boolean; fault?: Finding } => {
    if (!hasIds) {
      const number = serial && textOf(cells[serial.index]);
      const continues = number
        ? number === textOf(rows.at(above?.lastRow ?? -1)[serial.index])
        : isLong && aboutSample.length > 0 && !aboutSample.some((index) => isOwn(row, index));
      return above && continues ? { key: above.key, continues } : { key: context.nextKey() };
    }

    const written = cleanText(codeOf(cells[id.index]));
    if (!saysNothing(written)) return { key: written };
    // Where a row is a whole sample, one with its own date is another sample, whose id was left out.
    const isWholeSample = !isLong && (!date || isOwn(row, date.index));
    if (above && written === '' && !isWholeSample) return { key: above.key, continues: true };
    if (context.isTransient) return { key: context.nextKey() };
    const message = say('row-without-id');
    return {
      key: context.nextKey(),
      fault: { code: 'missing-id', ...placeIn(sheet, row, id.header), value: written, message },
    };
  };
}

import { FileError } from '../../formats/tables/file-error.ts';
import { type Cell, codeOf, textOf } from '../../formats/tables/table.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import { type DraftSource, pointIsDecimalIn, type SampleDraft } from '../draft.ts';
import { SAMPLE_FIELDS } from '../fields.ts';
import type { FindingList } from '../findings.ts';
import { type Column, columnsOf, kindOf, type Sheet } from '../header/plan-columns.ts';
import type { Finding } from '../reading.ts';
import { createAnalyteReaders } from './analyte-columns.ts';
import { createPackedReaders } from './packed-columns.ts';
import { placeIn } from './place.ts';
import { createResultReader, splitLists } from './result-columns.ts';
import { createRowClassifier } from './row-kind.ts';
import { createRowShapeCheck } from './row-shape.ts';

export interface SheetContext {
  warnings: FindingList;
  /** The records won't be stored, so they need neither id nor results. */
  isTransient: boolean;
  /** The attribute that the sheet's name fills. */
  sheetAttribute?: string;
  /** A key for a sample with no id, unique in the upload. */
  nextKey(): number;
}

const DATE_PARTS = ['sampled_year', 'sampled_month', 'sampled_day'] as const;

export function draftSheet(sheet: Sheet, context: SheetContext): SampleDraft[] {
  const { table } = sheet;
  const attributes = sheet.columns.filter((column) => kindOf(column) === 'attribute');
  const fields = sheet.columns.filter(
    ({ meaning }) => meaning !== 'sample_id' && SAMPLE_FIELDS.some((field) => field === meaning),
  );
  const dateParts = DATE_PARTS.flatMap((part) => columnsOf(sheet, part));
  const aboutSample = [...attributes, ...fields, ...dateParts].map(({ index }) => index);
  const source = sourceOf(sheet, attributes, context.sheetAttribute);
  const classify = createRowClassifier(sheet, context.isTransient);
  const checkShape = createRowShapeCheck(sheet, context.warnings);
  const identify = createIdentifier(sheet, aboutSample, context);
  const addResults = createResultAdder(sheet);

  const drafts: SampleDraft[] = [];
  for (let row = sheet.header.firstDataRow; row < table.rows.length; row++) {
    const cells = table.rows[row]!;
    const kind = classify(row);
    if (kind === 'note' || kind === 'total') {
      const message = `This row was passed over as ${kind === 'note' ? 'a heading or a note' : 'a total'}.`;
      context.warnings.add({
        code: `${kind}-row`,
        ...placeIn(sheet, row),
        value: textOf(cells.find(Boolean)),
        message,
      });
    }
    if (kind === 'other-header') {
      const message = 'A second table with other columns starts in this row. Give each table its own sheet or file.';
      throw new FileError('second-table', message, placeIn(sheet, row));
    }
    if (kind !== 'record') continue;

    let draft = drafts.at(-1);
    const { key, fault } = identify(row, draft);
    if (draft?.key !== key || draft.lastRow !== row - 1 || !addsNothing(cells, table.rows[draft.row]!, aboutSample)) {
      const values: (Cell | undefined)[] = attributes.map(({ index }) => cells[index]);
      if (context.sheetAttribute) values.push(table.name);
      draft = {
        source,
        row,
        lastRow: row,
        key,
        fields: fieldsOf(cells, fields, dateParts),
        attributes: values,
        results: [],
      };
      drafts.push(draft);
    }
    draft.lastRow = row;
    const rowFault = checkShape(row) ?? fault;
    if (rowFault) {
      draft.faults ??= [];
      draft.faults.push(rowFault);
    } else addResults(draft, row);
  }
  return drafts;
}

function sourceOf(sheet: Sheet, attributes: Column[], sheetAttribute: string | undefined): DraftSource {
  const names = attributes.map(({ meaning, header }) =>
    typeof meaning === 'object' && 'attribute' in meaning
      ? meaning.attribute
      : header.replace(/\s*[*＊]$/, '') || header,
  );
  return {
    attributeNames: sheetAttribute ? [...names, sheetAttribute] : names,
    pointIsDecimal: pointIsDecimalIn(sheet.table),
    placeOf(row, part) {
      if (typeof part === 'number') return placeIn(sheet, row, attributes[part]?.header);
      const [column] = [...columnsOf(sheet, part), ...(part === 'sampled_on' ? columnsOf(sheet, 'sampled_year') : [])];
      return placeIn(sheet, row, column?.header ?? part);
    },
  };
}

function addsNothing(cells: readonly Cell[], first: readonly Cell[], columns: number[]): boolean {
  for (const index of columns) {
    const cell = cells[index];
    if (cell && cell !== first[index] && textOf(cell) !== textOf(first[index])) return false;
  }
  return true;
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
  const listsResults = sheet.columns.some((column) =>
    ['analyte', 'analyte_code', 'failed_analyte', 'results'].includes(kindOf(column)),
  );
  const isOwn = (row: number, index: number) => Boolean(rows[row]![index]) && !mergedRows?.get(index)?.has(row);
  const hasIds = id !== undefined && id.examples.length > 0;

  return (row: number, above: SampleDraft | undefined): { key: string | number; fault?: Finding } => {
    const cells = rows[row]!;
    if (!hasIds) {
      const number = serial && textOf(cells[serial.index]);
      const continues = number
        ? number === textOf(rows[above?.lastRow ?? -1]?.[serial.index])
        : listsResults && aboutSample.length > 0 && !aboutSample.some((index) => isOwn(row, index));
      return { key: above && continues ? above.key : context.nextKey() };
    }

    const written = cleanText(codeOf(cells[id.index]));
    if (!saysNothing(written)) return { key: written };
    // Where a row is a whole sample, one with its own date is another sample, whose id was left out.
    const isWholeSample = !listsResults && (!date || isOwn(row, date.index));
    if (above && written === '' && !isWholeSample) return { key: above.key };
    if (context.isTransient) return { key: context.nextKey() };
    const message = 'This row has no sample id, and does not continue a sample above it.';
    return {
      key: context.nextKey(),
      fault: { code: 'missing-id', ...placeIn(sheet, row, id.header), value: written, message },
    };
  };
}

function createResultAdder(sheet: Sheet): (draft: SampleDraft, row: number) => void {
  const readResult = createResultReader(sheet);
  const analyteReaders = createAnalyteReaders(sheet);
  const packedReaders = createPackedReaders(sheet);
  return (draft, row) => {
    const shared = readResult(row);
    if (shared.analyte || shared.value || shared.verdict) draft.results.push(...splitLists(shared));
    for (const read of analyteReaders) {
      const result = read(row, shared);
      if (result) draft.results.push(result);
    }
    for (const read of packedReaders) {
      const results = read(row, shared);
      if (results === 'nothing-detected') draft.nothingDetected = true;
      else draft.results.push(...results);
    }
  };
}

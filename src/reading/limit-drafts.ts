import { ROLE_NAMES } from '../domain/samples/roles.ts';
import { FileError } from '../formats/tables/file-error.ts';
import { type Cell, type Table, textOf } from '../formats/tables/table.ts';
import { foldText } from '../text/fold.ts';
import { indexNames } from '../text/names.ts';
import { type DraftSource, pointIsDecimalIn } from './draft.ts';
import { FindingList } from './findings.ts';
import { findHeader, type Header } from './header/find-header.ts';
import { FIELD_NAMES, headerWords } from './header/header-names.ts';
import { isUnit, splitHeader } from './header/header-unit.ts';
import { itemFault, itemsOf } from './json/json-items.ts';
import { type Complain, cellOf, checkMembers, shownValue } from './json/members.ts';
import { isObject, type JsonContent } from './json/parse-json.ts';
import type { Place } from './reading.ts';
import type { ReadingSettings } from './settings.ts';
import { placeIn } from './table/place.ts';
import { isTotal } from './table/row-kind.ts';
import { createRowShapeCheck } from './table/row-shape.ts';

const LIMIT_FIELDS = ['analyte', 'limit', 'unit', 'food', 'from', 'to'] as const;
export type LimitField = (typeof LIMIT_FIELDS)[number];

export interface LimitDraft {
  table: Pick<DraftSource, 'pointIsDecimal'>;
  cells: { [Field in LimitField]?: Cell };
  /** Given in JSON, so that a table read back can be sent again. */
  decimalMark?: '.' | ',';
  placeOf(field: LimitField): Place;
}

const findLimitField = indexNames<LimitField>({
  analyte: [...FIELD_NAMES.analyte, 'residue|active substance|农药|農藥|农药名称|農藥名稱|污染物'],
  limit: [...FIELD_NAMES.limit, 'ml|maximum|max|最大限量|最大使用量|指标|value'],
  unit: [...FIELD_NAMES.limit_unit, 'limit unit', ...FIELD_NAMES.unit],
  food: [...ROLE_NAMES.food, 'foodstuff|food group|category|食品类别(名称)|食品类别/名称|作物類別|适用食品'],
  from: [
    'valid from|effective from|effective date|effective|applies from|in force from|start|start date|from date|date from|since|date|生效日期|实施日期|實施日期|开始日期|起始日期',
  ],
  to: [
    'valid to|valid until|until|effective to|effective until|applies to date|end|end date|to date|date to|expiry date|expires|失效日期|废止日期|廢止日期|截止日期|结束日期',
  ],
});

/** Passing over such a column would apply a limit to foods or dates that it was not set for. */
const NARROWS_A_LIMIT =
  /food|commodit|product|crop|matrix|species|valid|effective|\b(?:date|from|until|units?)\b|食品|[产產]品|作物|日期|[单單]位/;

export function limitsOfJson(content: JsonContent, errors: FindingList): LimitDraft[] {
  const items = itemsOf(content, 'limits', ['analyte']);
  const table = { pointIsDecimal: 'certainly' } as const;
  return items.values.flatMap((item, index) => {
    let isSound = true;
    const complain: Complain = (code, pointer, message, value) => {
      isSound = false;
      errors.add({ code, ...items.placeOf(index, pointer), value: shownValue(value), message });
    };
    const fault = itemFault(items, index);
    if (fault) complain(fault.code, '', fault.message, item);
    if (!isObject(item)) return [];
    checkMembers(item, [...LIMIT_FIELDS, 'decimalMark'], '', complain);
    const cells: LimitDraft['cells'] = Object.fromEntries(
      LIMIT_FIELDS.map((field) => [field, cellOf(item, field, '', complain)]),
    );
    const { decimalMark } = item;
    if (decimalMark !== undefined && decimalMark !== '.' && decimalMark !== ',') {
      complain('wrong-type', '/decimalMark', '"decimalMark" must be "." or ",".', decimalMark);
    }
    const mark = decimalMark === '.' || decimalMark === ',' ? decimalMark : undefined;
    return isSound
      ? [{ table, cells, decimalMark: mark, placeOf: (field: LimitField) => items.placeOf(index, `/${field}`) }]
      : [];
  });
}

export function limitsOfTables(tables: Table[], settings: ReadingSettings, errors: FindingList): LimitDraft[] {
  const unwanted = new Set(settings.skipSheets?.map(foldText));
  const sheets = tables.flatMap((table) => {
    const header = unwanted.has(foldText(table.name ?? ''))
      ? null
      : findHeader(table, (text) => recognise(text) !== undefined);
    const columns = header && columnsIn(header);
    return header && columns?.has('analyte') && columns.has('limit') ? [{ table, header, columns }] : [];
  });
  if (sheets.length === 0) {
    const message =
      'A table of limits needs the columns "analyte" and "limit". It may also have "unit", "food", "from" and "to".';
    throw new FileError('missing-column', message);
  }
  return sheets.flatMap((sheet) => draftsOf(sheet, errors));
}

function recognise(header: string) {
  const split = splitHeader(header);
  const known = findLimitField(header) ?? (split ? findLimitField(split.name) : undefined);
  return known && { ...known, unit: split && isUnit(split.note) ? split.note : undefined };
}

function columnsIn({ headings }: Header) {
  const columns = new Map<LimitField, { index: number; rank: number; unit?: string }>();
  for (const [index, heading] of headings.entries()) {
    const known = recognise(heading.name);
    if (known && known.rank < (columns.get(known.name)?.rank ?? Number.POSITIVE_INFINITY)) {
      columns.set(known.name, { index, rank: known.rank, unit: known.unit ?? heading.unit });
    }
  }
  return columns;
}

function draftsOf(
  sheet: { table: Table; header: Header; columns: ReturnType<typeof columnsIn> },
  errors: FindingList,
): LimitDraft[] {
  const { table, header, columns } = sheet;
  checkUnreadColumns(sheet);
  const source = { pointIsDecimal: pointIsDecimalIn(table) };
  const checkShape = createRowShapeCheck(sheet, new FindingList());
  const nameOf = (field: LimitField) => header.headings[columns.get(field)?.index ?? -1]?.name ?? field;
  const drafts: LimitDraft[] = [];
  for (let row = header.firstDataRow; row < table.rows.length; row++) {
    const cells: LimitDraft['cells'] = {};
    for (const [field, { index }] of columns) cells[field] = table.rows[row]![index] || undefined;
    const filled = table.rows[row]!.filter(Boolean);
    const isNote = filled.length <= 1 && !cells.limit;
    if (isNote || isTotal(textOf(filled[0])) || textOf(cells.limit) === nameOf('limit')) continue;
    const fault = checkShape(row);
    if (fault) {
      errors.add(fault);
      continue;
    }
    // Standards name an analyte once, above all of its foods.
    if (!cells.analyte && cells.food) cells.analyte = drafts.at(-1)?.cells.analyte;
    cells.unit ??= columns.get('limit')!.unit;
    drafts.push({ table: source, cells, placeOf: (field) => placeIn(sheet, row, nameOf(field)) });
  }
  return drafts;
}

function checkUnreadColumns(sheet: { table: Table; header: Header; columns: ReturnType<typeof columnsIn> }): void {
  const { header, columns } = sheet;
  const read = new Set(Array.from(columns.values(), ({ index }) => index));
  for (const [index, { name }] of header.headings.entries()) {
    const hint = read.has(index) ? undefined : NARROWS_A_LIMIT.exec(headerWords(name))?.[0];
    if (!hint) continue;
    const field = /unit|位/.test(hint) ? 'unit' : /valid|effective|date|from|until|日期/.test(hint) ? 'from' : 'food';
    if (columns.has(field) && (field !== 'from' || columns.has('to'))) continue;
    const message = `The column "${name}" may say where a limit applies, but is not recognised. Name it "food", "from", "to" or "unit", or remove it.`;
    throw new FileError('unknown-column', message, placeIn(sheet, header.row, name));
  }
}

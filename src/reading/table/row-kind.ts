import { type Cell, textOf } from '../../formats/tables/table.ts';
import { headerKey } from '../../text/names.ts';
import { findField } from '../header/header-names.ts';
import { ANALYTE_FIELDS, columnsOf, kindOf, type Sheet, VERDICT_FIELDS } from '../header/sheet.ts';
import { looksPacked } from '../packed/unpack.ts';
import { givesResults } from './choose-sheets.ts';

export type RowKind = 'record' | 'empty' | 'header' | 'other-header' | 'note' | 'total';

const TOTAL = /^(?:(?:grand |sub ?-?)?totals?|sum|average|mean|count|[合总總小共]\s*[计計]|平均值?)\s*(?:[:：].*)?$/i;
const NOTE =
  /^(?:#\s|(?:notes?|source|prepared by|checked by|[备備][注註]|[注註]|[说說]明|制表人?|填表人|审核人?)\s*[:：])/i;
const STARTS_AS_NUMBER = /^[<>≤≥]?\d/;
const ABOUT_RESULTS = [...ANALYTE_FIELDS, ...VERDICT_FIELDS, 'value', 'limit', 'result', 'results'];

const shapeOf = (text: string) => text.replace(/\d+/g, '9');

export function isTotal(text: string): boolean {
  return TOTAL.test(text);
}

const startsAsNumber = (cell: Cell) => STARTS_AS_NUMBER.test(textOf(cell));

function isHeader(cells: readonly Cell[]): boolean {
  if (cells.some(startsAsNumber)) return false;
  return new Set(cells.map((cell) => cell && findField(textOf(cell))?.name).filter(Boolean)).size > 2;
}

/** Tells records from what people write between them. `needsNoResults` is for records that aren't stored. */
export function createRowClassifier(
  sheet: Sheet,
  needsNoResults: boolean,
): (row: number, cells: readonly Cell[]) => RowKind {
  const { table, header } = sheet;
  const read = sheet.columns.filter((column) => column.meaning !== 'ignore');
  const indexes = read.map(({ index }) => index);
  const headerCells = table.rows.at(header.row).map(textOf);
  const headerKeys = headerCells.map(headerKey);
  const [id] = columnsOf(sheet, 'sample_id');
  const [date] = columnsOf(sheet, 'sampled_on');
  let lastFilledRow = table.rows.length - 1;
  while (lastFilledRow >= 0 && table.rows.at(lastFilledRow).filter(Boolean).length < 2) lastFilledRow--;
  const idShapes = new Set(id?.examples.filter((text) => /^\S*\d\S*$/.test(text)).map(shapeOf));

  const hasHeaderKeys = (cells: readonly Cell[]) =>
    indexes.every((index) => headerKey(textOf(cells[index])) === (headerKeys[index] ?? ''));
  const repeatsHeader = (cells: readonly Cell[], first: number) =>
    textOf(cells[first]).length === headerCells[first]?.length &&
    textOf(cells[first]).toLowerCase() === headerCells[first].toLowerCase() &&
    hasHeaderKeys(cells);

  const isLoneRecord = (index: number, text: string) => {
    const column = sheet.columns[index]!;
    if (read.length === 1 || (needsNoResults && !id && (column !== read[0] || !givesResults(sheet)))) return true;
    // An id with nothing beside it is more likely a row cut short than a heading.
    if (column === id)
      return (
        idShapes.has(shapeOf(text)) &&
        id.examples.filter((other) => shapeOf(other) === shapeOf(text)).length > id.examples.length / 2
      );
    if (!ABOUT_RESULTS.includes(kindOf(column))) return false;
    return column !== read[0] || looksPacked(text);
  };

  return (row, cells) => {
    let first = -1;
    let isAlone = true;
    for (const index of indexes) {
      if (!cells[index]) continue;
      if (first >= 0) {
        isAlone = false;
        break;
      }
      first = index;
    }
    if (first < 0) return 'empty';
    const text = textOf(cells[first]);
    if (isAlone) return isLoneRecord(first, text) ? 'record' : 'note';
    if (repeatsHeader(cells, first)) return 'header';
    if (isHeader(cells)) return 'other-header';
    // "Total" can also be a food or an analyte, but then the row has a date or continues a sample.
    const isDated = date !== undefined && /\d/.test(textOf(cells[date.index])) && first !== date.index;
    const leads = first === indexes[0] || first === id?.index || first === date?.index;
    if (isDated || !leads) return 'record';
    if (isTotal(text)) return kindOf(sheet.columns[first]!) === 'analyte' && row < lastFilledRow ? 'record' : 'total';
    return NOTE.test(text) ? 'note' : 'record';
  };
}

import { findRole } from '../../domain/samples/roles.ts';
import { textOf } from '../../formats/tables/table.ts';
import { saysNothing } from '../clean-text.ts';
import { createResultReader } from '../table/result-columns.ts';
import { type CellReaders, type Column, columnsOf, type Sheet, valueColumns } from './sheet.ts';

// Users accept a suggestion as it is, so each is first held against the other cells of the column's rows.

const ROWS_EXAMINED = 20_000;

/** NaN for a non-detect, or other text. */
const figureIn = (text: string) => Number.parseFloat(text.replace(/^[≤≦]\s*/, '').replace(',', '.'));

function* recordRows({ table, header }: Sheet, most = ROWS_EXAMINED): Generator<number> {
  const end = Math.min(table.rows.length, header.firstDataRow + most);
  for (let row = header.firstDataRow; row < end; row++) yield row;
}

/** Each result in the sheet's first rows, with the column's cell and the food beside it. */
function resultsBeside(column: Column, sheet: Sheet) {
  const readRow = createResultReader(sheet);
  const foods = sheet.columns.filter(({ header }) => findRole(header)?.name === 'food');
  // Where each analyte has a column, what is said of one follows it.
  const own = valueColumns(sheet).findLast(({ index }) => index < column.index) ?? valueColumns(sheet)[0];
  return Array.from(recordRows(sheet), (row) => {
    const cells = sheet.table.rows.at(row);
    const { analyte, value, lod } = readRow(row)[0]!;
    return {
      cell: textOf(cells[column.index]),
      analyte: textOf(analyte),
      lod: textOf(lod),
      value: textOf(own?.meaning === 'value' ? value : own && cells[own.index]),
      food: foods.map(({ index }) => textOf(cells[index])).join('\n'),
    };
  });
}

/**
 * How a column of numbers compares with a legal limit, which is the same for one analyte and food, differs between
 * analytes, and lies above some measurements (as a detection limit never does). `unclear` is too few rows to tell.
 */
export function likenessToLimit(column: Column, sheet: Sheet): 'copies-result' | 'varies' | 'fits' | 'unclear' {
  const rows = resultsBeside(column, sheet).filter(({ cell }) => !saysNothing(cell));
  const measured = rows.filter(({ value }) => figureIn(value) > 0);
  const copies = measured.filter(({ cell, value }) => figureIn(cell) === figureIn(value));
  if (copies.length > measured.length / 2) return 'copies-result';

  const last = new Map<string, string>();
  let [same, changed] = [0, 0];
  for (const { cell, analyte, food } of rows) {
    const earlier = last.get(`${analyte}\n${food}`);
    if (earlier === cell) same++;
    else if (earlier !== undefined) changed++;
    last.set(`${analyte}\n${food}`, cell);
  }
  if (changed > same) return 'varies';
  const isAboveSome = measured.some(({ cell, value }) => figureIn(cell) > figureIn(value));
  return same > changed * 9 && new Set(last.values()).size > 1 && isAboveSome ? 'fits' : 'unclear';
}

/**
 * How the values bear out a column's flags for non-detects. A non-detect has no value, or its detection limit, or one
 * below most measurements of its analyte. `unclear` is too few rows to tell.
 */
export function fitOfFlags(column: Column, sheet: Sheet, isFlag: (cell: string) => boolean) {
  const rows = resultsBeside(column, sheet);
  const measured = new Map<string, number[]>();
  for (const { cell, analyte, value } of rows) {
    if (isFlag(cell) || !(figureIn(value) > 0)) continue;
    if (!measured.has(analyte)) measured.set(analyte, []);
    measured.get(analyte)!.push(figureIn(value));
  }
  const medians = new Map(
    [...measured].map(([analyte, all]) => [analyte, all.sort((a, b) => a - b)[all.length >> 1]!]),
  );
  const flagged = rows.filter(({ cell }) => isFlag(cell));
  const high = flagged.filter(({ value, lod }) => figureIn(value) > 0 && value !== lod);
  const compared = high.filter(({ analyte }) => medians.has(analyte));
  const against = compared.filter(({ analyte, value }) => figureIn(value) >= medians.get(analyte)!);
  if (against.length > flagged.length / 50) return 'contradicted';
  return (flagged.length - high.length + compared.length) * 2 > flagged.length ? 'fits' : 'unclear';
}

/** Of the results that are past their limits, how many more a column of verdict words fails than it passes. */
export function agreementOnFailures(column: Column, sheet: Sheet, { judge, readVerdict }: CellReaders): number {
  const readRow = createResultReader(sheet);
  let balance = 0;
  for (const row of recordRows(sheet, Infinity)) {
    const said = readVerdict(textOf(sheet.table.rows.cell(row, column.index)));
    const { analyte, value, unit, limit, limit_unit } = readRow(row)[0]!;
    if (!said || !limit) continue;
    const { verdict } = judge({
      analyte: textOf(analyte),
      value: textOf(value),
      unit: textOf(unit),
      limit: textOf(limit),
      limitUnit: textOf(limit_unit),
    });
    if (verdict === 'fail') balance += said === 'fail' ? 1 : -1;
  }
  return balance;
}

/** Whether rows that share a cell also share their date, as those of one sample do. Null if no two rows share one. */
export function groupsSamples({ index }: Column, sheet: Sheet): boolean | null {
  const dates = (['sampled_on', 'sampled_year', 'sampled_month'] as const).flatMap((field) => columnsOf(sheet, field));
  const dateOf = new Map<string, string>();
  let [agreeing, differing] = [0, 0];
  for (const row of recordRows(sheet)) {
    const cells = sheet.table.rows.at(row);
    const [id, date] = [textOf(cells[index]), dates.map((date) => textOf(cells[date.index])).join()];
    if (id === '') continue;
    if (dateOf.get(id) === date) agreeing++;
    else if (dateOf.has(id)) differing++;
    dateOf.set(id, date);
  }
  return agreeing + differing === 0 ? null : differing < Math.max(agreeing, dateOf.size) / 10;
}

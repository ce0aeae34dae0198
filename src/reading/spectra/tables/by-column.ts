import { tooLarge } from '../../../formats/tables/bounds.ts';
import { FileError } from '../../../formats/tables/file-error.ts';
import { columnLetter } from '../../../formats/tables/table.ts';
import { say } from '../../../messages/index.ts';
import { checkAxis, unitIn } from '../axis.ts';
import { MAX_TARGETS } from '../limits.ts';
import type { Reading, Source } from '../reading.ts';
import { checkIds, type Description, evenRow, toColumns } from './described.ts';
import { isSpoiledPoint, namesAxis, namesRawSignal } from './headers.ts';
import type { Layout } from './layout.ts';
import { isNumber, notANumber, readAxis, readNumber } from './numbers.ts';
import { filledWidth, type Sheet } from './sheet.ts';

/** The axis runs down the first column, and each other column is a spectrum. Two-column text is the simplest case. */
export function readByColumn(sheet: Sheet, { start, hasHeader }: Layout, { allowance }: Reading): Omit<Source, 'file'> {
  const header = hasHeader ? sheet.cells(sheet.rows[start]!) : [];
  const body = sheet.rows.slice(hasHeader ? start + 1 : start);
  const margin = Math.min(...sheet.rows.slice(start, start + 3).map((row) => sheet.cells(row).findIndex(Boolean)));
  const isPoint = (row: number) => isNumber(sheet.cells(row)[margin] ?? '');
  const isLabelled = (row: number) => {
    const cells = sheet.cells(row).slice(margin);
    return cells[0] !== '' && !isNumber(cells[0] ?? '') && !isSpoiledPoint(cells);
  };
  const first = body.findIndex((row) => !isLabelled(row));
  if (first > MAX_TARGETS) throw tooLarge('The table', MAX_TARGETS, 'rows that are not bands');
  const rows = withoutFooter(sheet, body.slice(first), isPoint, margin);
  if (rows.length < 2) throw new FileError('no-spectra', say('too-few-points'));
  const width = Math.max(margin + 2, ...rows.slice(0, 2).map((row) => filledWidth(sheet.cells(row))));
  const beside = [...Array(width).keys()].slice(margin + 1);
  const results = beside.filter((column) => !namesRawSignal(header[column] ?? ''));
  const columns = results.length > 0 ? results : beside;
  const count = columns.length;
  allowance.reserve(count, rows.length);

  const values = Array.from({ length: count }, () => new Float64Array(rows.length));
  const axis = rows.map((row, point) => {
    const cells = evenRow(sheet, row, width);
    if (!isNumber(cells[margin] ?? '')) throw notANumber(cells[margin] ?? '', { row, column: columnLetter(margin) });
    values.forEach((y, at) => {
      const cell = cells[columns[at]!] ?? '';
      y[point] = readNumber(cell, sheet.mark);
      if (Number.isNaN(y[point])) throw notANumber(cell, { row, column: columnLetter(columns[at]!) });
    });
    return cells[margin]!;
  });
  const x = readAxis(axis, sheet.mark);
  checkAxis(x, (point) => ({ row: rows[point], column: columnLetter(margin) }));

  const describe = (row: number): Description => {
    const cells = sheet.cells(row);
    return {
      header: cells[margin] ?? '',
      cells: columns.map((column) => cells[column] ?? ''),
      placeOf: (at) => ({ row, column: columnLetter(columns[at]!) }),
    };
  };
  // A lone spectrum's header says what was measured, not on which sample.
  const ids = hasHeader && count > 1 ? checkIds(describe(sheet.rows[start]!)) : undefined;
  const descriptions = body.slice(0, first).map(describe);
  const unit = unitIn([header[margin], ...descriptions.map((row) => row.header)].join(' '));
  return {
    curves: values.map((y, at) => ({ id: ids?.[at], x, y, unit })),
    columns: toColumns(
      descriptions.filter((row) => !namesAxis(row.header)),
      sheet.mark,
    ),
  };
}

/** Instruments put settings after the points. A last point with a spoiled wavelength is not one of those. */
function withoutFooter(sheet: Sheet, rows: number[], isPoint: (row: number) => boolean, margin: number): number[] {
  const end = rows.findLastIndex(isPoint) + 1;
  const next = rows[end];
  const isSpoiled =
    next === (rows[end - 1] ?? 0) + 1 &&
    (sheet.cells(next)[margin] === '' || isSpoiledPoint(sheet.cells(next).slice(margin)));
  return rows.slice(0, isSpoiled ? end + 1 : end);
}

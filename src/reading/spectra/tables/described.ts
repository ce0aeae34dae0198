import { tooLarge } from '../../../formats/tables/bounds.ts';
import { FileError } from '../../../formats/tables/file-error.ts';
import { columnLetter } from '../../../formats/tables/table.ts';
import { say } from '../../../messages/index.ts';
import type { DecimalMark } from '../../../text/numbers.ts';
import { MAX_SPECTRA, MAX_TARGETS } from '../limits.ts';
import type { Columns } from '../reading.ts';
import { columnName, idColumnOf } from './headers.ts';
import { commonestMark, isLostNumber, isNumber, notANumber, readNumber } from './numbers.ts';
import { filledWidth, type Sheet } from './sheet.ts';

/** A column, or in a transposed table a row, that says something of each spectrum. */
export interface Description {
  header: string;
  cells: string[];
  placeOf(spectrum: number): FileError['place'];
}

/** Refuses a row that is longer or shorter than the others, since its values would land on the wrong bands. */
export function evenRow(sheet: Sheet, row: number, width: number): readonly string[] {
  const cells = sheet.cells(row);
  const filled = filledWidth(cells);
  if (filled <= width && (cells.length >= width || sheet.omitsBlanks)) return cells;
  throw new FileError(
    'ragged-row',
    say('ragged-spectrum', { cells: filled > width ? filled : cells.length, columns: width }),
    { row },
  );
}

/** Empty descriptions, for the caller to fill row by row. */
export function describeColumns(header: readonly string[], columns: number[], rows: number[]): Description[] {
  if (columns.length > MAX_TARGETS) throw tooLarge('The table', MAX_TARGETS, 'columns that are not bands');
  return columns.map((column) => ({
    header: header[column]!,
    cells: [],
    placeOf: (spectrum) => ({ row: rows[spectrum], column: columnLetter(column) }),
  }));
}

export function readTargets(sheet: Sheet, start: number): { ids: string[]; columns: Columns } {
  const [headerRow, ...rows] = sheet.rows.slice(start);
  if (rows.length > MAX_SPECTRA) throw tooLarge('The table', MAX_SPECTRA, 'rows');
  const header = sheet.cells(headerRow!);
  const width = filledWidth(header);
  const descriptions = describeColumns(header, [...Array(width).keys()], rows);
  for (const row of rows) {
    const cells = evenRow({ ...sheet, omitsBlanks: true }, row, width);
    for (let column = 0; column < width; column++) descriptions[column]!.cells.push(cells[column] ?? '');
  }
  const ids =
    descriptions[idColumnOf(header)] ?? descriptions.find(({ cells }) => cells.some(Boolean)) ?? descriptions[0]!;
  return { ids: checkIds(ids), columns: toColumns(descriptions, sheet.mark, ids) };
}

export function checkIds({ cells, placeOf }: Description): string[] {
  const seen = new Set<string>();
  cells.forEach((id, at) => {
    if (id === '') throw new FileError('missing-id', say('spectrum-without-id'), placeOf(at));
    if (seen.has(id)) throw new FileError('duplicate-id', say('replicate-id', { id }), placeOf(at));
    seen.add(id);
  });
  return cells;
}

/** All but the `ids`. What comes first and has no header is a margin or a row count, and is left out too. */
export function toColumns(descriptions: Description[], mark: DecimalMark, ids?: Description): Columns {
  const columns: Columns = new Map();
  const firstNamed = descriptions.findIndex(({ header }) => header !== '');
  for (const description of firstNamed < 0 ? [] : descriptions.slice(firstNamed)) {
    if (description === ids || (description.header === '' && !description.cells.some(Boolean))) continue;
    const name = columnName(description.header);
    if (name === '' || isLostNumber(name)) {
      const message = name ? say('lost-header', { name }) : say('no-header');
      throw new FileError('bad-axis', message, { column: description.placeOf(0).column });
    }
    if (columns.has(name)) {
      const { column } = description.placeOf(0);
      throw new FileError('duplicate-column', say('target-twice', { name }), { column });
    }
    const cells = name === 'group' ? description.cells : withDecimalPoints(description, mark);
    columns.set(
      name,
      cells.map((cell) => cell || null),
    );
  }
  return columns;
}

function withDecimalPoints({ cells, placeOf }: Description, ofSheet: DecimalMark): string[] {
  const mark = commonestMark(cells) ?? ofSheet;
  return cells.map((cell, at) => {
    if (!isNumber(cell)) return cell;
    const value = readNumber(cell, mark);
    if (Number.isNaN(value)) throw notANumber(cell, placeOf(at));
    return Number(cell) === value ? cell : `${value}`;
  });
}

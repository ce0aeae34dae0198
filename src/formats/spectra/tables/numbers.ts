import { FileError } from '../../tables/file-error.ts';
import { quoted } from '../reading.ts';

export type DecimalMark = '.' | ',';

const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
/** A decimal to some, and thousands to others. */
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const FULL_WIDTH = /[＋-９]/g;
const NINE = 57;

export function isNumber(cell: string): boolean {
  return !Number.isNaN(readNumber(cell, cell.includes(',') ? ',' : '.'));
}

/** NaN for what is no finite number, and for `1,234` where decimals have a point (or the reverse). */
export function readNumber(cell: string, mark: DecimalMark): number {
  // Nearly every cell takes this way. A letter in second place may be JavaScript's 0x, 0o or 0b.
  if (cell !== '' && !(cell.charCodeAt(1) > NINE) && (mark === '.' || !cell.includes('.'))) {
    const value = Number(mark === '.' ? cell : cell.replace(',', '.'));
    if (Number.isFinite(value)) return value;
  }
  const text = cell.replace('−', '-').replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  if (DOUBTFUL.test(text) && !text.includes(mark)) return Number.NaN;
  const plain = PLAIN.test(text) ? text : text.replaceAll(GROUPED.exec(text)?.[1] ?? '', '');
  const value = PLAIN.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** What programs write where a number has been lost. */
export function isLostNumber(cell: string): boolean {
  return /^(?:[+-]?(?:nan|inf(?:inity)?|∞)|n\/a|#(?:N\/A|[A-Z/0]+[!?]))$/i.test(cell);
}

/** The mark of most cells that leave no doubt. */
export function markOf(cells: readonly string[]): DecimalMark | undefined {
  let commas = 0;
  for (const cell of cells) {
    const mark = /([.,])\d+(?:e[+-]?\d+)?$/i.exec(cell)?.[1];
    if (!mark || DOUBTFUL.test(cell) || cell.indexOf(mark) < cell.lastIndexOf(mark) || !isNumber(cell)) continue;
    commas += mark === ',' ? 1 : -1;
  }
  return commas === 0 ? undefined : commas > 0 ? ',' : '.';
}

/** An axis may have another mark than the values, and `1,100` is thousands beside their decimal points. */
export function readAxis(cells: readonly string[], ofValues: DecimalMark): Float64Array {
  const mark = markOf(cells) ?? ofValues;
  const ungrouped = (cell: string) => (DOUBTFUL.test(cell) && !cell.includes(mark) ? cell.replace(/[.,]/, '') : cell);
  return Float64Array.from(cells, (cell) => readNumber(ungrouped(cell), mark));
}

export function notANumber(cell: string, place: FileError['place']): FileError {
  const message = DOUBTFUL.test(cell)
    ? `${quoted(cell)} may be a decimal or thousands. Write all numbers with one decimal mark and no thousands mark.`
    : `${cell === '' ? 'The cell is empty' : `${quoted(cell)} is not a number`}. A spectrum needs a number at every band.`;
  return new FileError('bad-value', message, place);
}

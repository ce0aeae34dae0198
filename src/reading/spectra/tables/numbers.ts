import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { plainForms } from '../../../text/fold.ts';
import { type DecimalMark, decimalMarkEvidence, readPlainNumber } from '../../../text/numbers.ts';

const NINE = 57;

/** `1,234` is a decimal to some, and thousands to others. */
const isAmbiguous = (cell: string) => readPlainNumber(cell, '.') !== readPlainNumber(cell, ',');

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
  // Some programs write a decimal comma with no digits after it, as in `1,E-02`.
  const text = plainForms(cell).replace(/^([+-]?\d+),(?=e|$)/i, '$1');
  if (!text.includes(mark) && isAmbiguous(text)) return Number.NaN;
  return readPlainNumber(text, mark) ?? Number.NaN;
}

/** What programs write where a number has been lost. */
export function isLostNumber(cell: string): boolean {
  return /^(?:[+-]?(?:nan|inf(?:inity)?|∞)|n\/a|#(?:N\/A|[A-Z/0]+[!?]))$/i.test(cell);
}

/** The mark of most cells that leave no doubt. */
export function commonestMark(cells: readonly string[]): DecimalMark | undefined {
  let commas = 0;
  for (const cell of cells.filter(isNumber)) {
    // Nobody groups thousands in a mantissa.
    const mark = /([.,])\d+e/i.exec(cell)?.[1] ?? decimalMarkEvidence(cell);
    commas += Number(mark === ',') - Number(mark === '.');
  }
  return commas === 0 ? undefined : commas > 0 ? ',' : '.';
}

/** An axis may have another mark than the values, and `1,100` is thousands beside their decimal points. */
export function readAxis(cells: readonly string[], ofValues: DecimalMark): Float64Array {
  const mark = commonestMark(cells) ?? ofValues;
  const ungrouped = (cell: string) => (!cell.includes(mark) && isAmbiguous(cell) ? cell.replace(/[.,]/, '') : cell);
  return Float64Array.from(cells, (cell) => readNumber(ungrouped(cell), mark));
}

export function notANumber(cell: string, place: FileError['place']): FileError {
  const message = isAmbiguous(cell)
    ? say('doubtful-mark', { cell })
    : cell === ''
      ? say('band-empty')
      : say('band-not-numeric', { cell });
  return new FileError('bad-value', message, place);
}

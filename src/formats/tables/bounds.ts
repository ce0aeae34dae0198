import { FileError } from './file-error.ts';

export const MAX_ROWS = 3_000_000;
export const MAX_COLUMNS = 500;
export const MAX_CELL_LENGTH = 10_000;
export const MAX_LINE_LENGTH = 10_000_000;
/** Of delimited text, empty ones included. */
export const MAX_TEXT_CELLS = 100_000_000;
/** A workbook is held in memory several times over while it is parsed. */
export const MAX_UNZIPPED_BYTES = 400 * 2 ** 20;
export const MAX_WORKBOOK_CELLS = 20_000_000;
export const MAX_WORKBOOK_PARTS = 10_000;

export function tooLarge(subject: string, bound: number, noun: string, place?: FileError['place']): FileError {
  const message = `${subject} has more than ${bound.toLocaleString('en')} ${noun}, which is the most that is read.`;
  return new FileError('too-large', message, place);
}

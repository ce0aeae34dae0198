import { say } from '../../messages/index.ts';
import type { Bounded, Counted } from '../../messages/terms.ts';
import { FileError } from './file-error.ts';

/** Of a workbook or of JSON. */
export const MAX_ROWS = 3_000_000;
export const MAX_TEXT_ROWS = 40_000_000;
export const MAX_COLUMNS = 500;
export const MAX_CELL_LENGTH = 10_000;
export const MAX_LINE_LENGTH = 10_000_000;
/** Of delimited text, empty ones included. */
export const MAX_TEXT_CELLS = 400_000_000;
/** Of a file that is read whole: anything but delimited text. */
export const MAX_WHOLE_BYTES = 200 * 2 ** 20;
/** A workbook is held in memory several times over while it is parsed. */
export const MAX_UNZIPPED_BYTES = 400 * 2 ** 20;
export const MAX_WORKBOOK_CELLS = 20_000_000;
export const MAX_WORKBOOK_PARTS = 10_000;

export function tooLarge(subject: Bounded, most: number, things: Counted, place?: FileError['place']): FileError {
  return new FileError('too-large', say('too-large', { subject, most, things }), place);
}

import { MAX_LINE_LENGTH, tooLarge } from '../../formats/tables/bounds.ts';
import { decodeText } from '../../formats/tables/decode-text.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say, together } from '../../messages/index.ts';
import { MAX_LINES, MAX_TEXT_BYTES } from './limits.ts';
import type { ReadOptions, SpectralFile } from './spectrum.ts';

export function unknownFormat(cause: Message): FileError {
  return new FileError('unsupported-media-type', together(cause, say('spectral-formats')));
}

export function textOfFile({ bytes }: SpectralFile, { charset }: ReadOptions): string {
  if (bytes.length > MAX_TEXT_BYTES) throw tooLarge('The text', MAX_TEXT_BYTES / 2 ** 20, 'MB');
  try {
    // Programs from the days of DOS end their files with Ctrl-Z.
    return decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes, charset).text;
  } catch (error) {
    if (!(error instanceof FileError) || error.code !== 'unsupported-media-type') throw error;
    throw unknownFormat(say('binary-not-spectra'));
  }
}

export function linesOf(text: string): string[] {
  const lines = text.split(text.includes('\r') ? /\r\r\n|\r\n?|\n/ : '\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooLarge('The file', MAX_LINES, 'lines');
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) throw tooLarge('A line', MAX_LINE_LENGTH, 'characters', { row: long + 1 });
  return lines;
}

import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { FileError } from './file-error.ts';

/** Encodings in use today, without those that plain ASCII or a short file in Windows-1252 passes for. */
const CANDIDATES = {
  encodingEra: chardet.EncodingEra.MODERN_WEB,
  excludeEncodings: ['hz', 'utf-7', 'cp1258'],
};

export const isKnownCharset = (name: string): boolean => iconv.encodingExists(name);

/** `given` is the file's own charset. `usual` stands in for a guess among the older encodings, but not for Unicode. */
export function decodeText(bytes: Uint8Array, given?: string, usual?: string): { text: string; charset: string } {
  // Without maxBytes, a µ late in the file is missed.
  const found = given ?? chardet.detect(bytes, { maxBytes: bytes.length || 1, ...CANDIDATES }).encoding;
  const name = given || !usual || /^utf/i.test(found ?? '') ? found : usual;
  if (name === null) {
    throw new FileError(
      'unsupported-media-type',
      'The file holds binary data or control characters, so it is neither text nor a workbook. Send CSV, JSON, ' +
        'NDJSON, XLSX, XLS or ODS. If it is text, name its encoding with charset, such as charset=utf-8.',
    );
  }
  const charset: string = name.toLowerCase().replace(/-sig$/, '');
  const unknown = `The encoding "${charset}" can't be read. Save the file as UTF-8, or name its encoding with charset.`;
  if (!isKnownCharset(charset)) throw new FileError('unknown-charset', unknown);
  return { text: iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), charset), charset };
}

import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { FileError } from './file-error.ts';

/**
 * Only encodings in use today. Those excluded are ones that plain ASCII, or a short file in Windows-1252, passes for;
 * a file that really is in one of them names its charset.
 */
const CANDIDATES = {
  encodingEra: chardet.EncodingEra.MODERN_WEB,
  excludeEncodings: ['hz', 'utf-7', 'cp1250', 'cp1257', 'cp1258'],
};

export function decodeText(bytes: Uint8Array, given?: string): { text: string; charset: string } {
  // Without maxBytes, a µ late in the file is missed.
  const name = given ?? chardet.detect(bytes, { maxBytes: bytes.length || 1, ...CANDIDATES }).encoding;
  if (name === null) {
    throw new FileError(
      'unsupported-media-type',
      'The file holds binary data or control characters, so it is neither text nor a workbook. Send CSV, JSON, ' +
        'NDJSON, XLSX, XLS or ODS. If it is text, name its encoding with charset, such as charset=utf-8.',
    );
  }
  const charset: string = name.toLowerCase().replace(/-sig$/, '');
  const unknown = `The encoding "${charset}" can't be read. Save the file as UTF-8, or name its encoding with charset.`;
  if (!iconv.encodingExists(charset)) throw new FileError('unknown-charset', unknown);
  return { text: iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), charset), charset };
}

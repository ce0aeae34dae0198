import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { say } from '../../messages/index.ts';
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
  if (name === null) throw new FileError('unsupported-media-type', say('binary-file'));
  const charset: string = name.toLowerCase().replace(/-sig$/, '');
  if (!isKnownCharset(charset)) throw new FileError('unknown-charset', say('unknown-charset', { charset }));
  return { text: iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), charset), charset };
}

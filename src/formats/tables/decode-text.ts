import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { say } from '../../messages/index.ts';
import { type ByteSource, chunksOf } from '../byte-source.ts';
import { FileError } from './file-error.ts';

/** Encodings in use today, without those that plain ASCII or a short file in Windows-1252 passes for. */
const CANDIDATES = {
  encodingEra: chardet.EncodingEra.MODERN_WEB,
  excludeEncodings: ['hz', 'utf-7', 'cp1258'],
};

export const isKnownCharset = (name: string): boolean => iconv.encodingExists(name);

const CHUNK_BYTES = 2 ** 18;
const SAMPLE_BYTES = 2 ** 20;

/** What tells a file's encoding. In a large file, that is its first lines that are not ASCII, however late they come. */
export function sampleOf(bytes: ByteSource): Uint8Array {
  const opening = Buffer.from(bytes.subarray(0, SAMPLE_BYTES));
  // Zeros are UTF-16 or no text at all, and neither has lines to pick from.
  if (bytes.length <= SAMPLE_BYTES || opening.includes(0)) return opening;
  let lines = '';
  for (let start = 0, end = 0; start < bytes.length && lines.length < CHUNK_BYTES; start += end) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    // No byte below the digits is part of a longer character.
    end = chunk.length < CHUNK_BYTES ? chunk.length : chunk.findLastIndex((byte) => byte < 0x30) + 1 || chunk.length;
    if (isAscii(chunk)) continue;
    const own = Buffer.from(chunk.subarray(0, end)).toString('latin1').split('\n');
    for (const line of own) if (/[\x80-\xff]/.test(line)) lines += `${line}\n`;
  }
  return lines ? Buffer.from(lines, 'latin1') : opening.subarray(0, CHUNK_BYTES);
}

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

/** The file in UTF-8, with no byte order mark. */
export function* inUtf8(bytes: ByteSource, charset: string): Generator<Uint8Array> {
  const decoder = iconv.getDecoder(charset);
  const isUtf8 = /^(?:utf-?8|ascii)$/.test(charset);
  let isFirst = true;
  for (const chunk of chunksOf(bytes, CHUNK_BYTES)) {
    if (!isUtf8) yield Buffer.from(decoder.write(chunk));
    else yield isFirst && chunk.toString('utf8', 0, 3) === '\uFEFF' ? chunk.subarray(3) : chunk;
    isFirst = false;
  }
  yield Buffer.from(decoder.end() ?? '');
}

import { gunzipSync } from 'node:zlib';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

/** A file as it came over HTTP, perhaps gzipped. */
export interface SentFile<Bytes = Uint8Array> {
  bytes: Bytes;
  mediaType: string;
  filename?: string;
  /** As the media type declared it. */
  charset?: string;
  /** The most bytes that it may have once unpacked. */
  limit: number;
}

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Gzip, ZIP or a workbook: a small one may still be much work. */
export function isPacked(bytes: Uint8Array): boolean {
  return isGzipped(bytes) || (bytes[0] === 0x50 && bytes[1] === 0x4b);
}

export function unpackedLabels({ mediaType, filename }: SentFile<unknown>) {
  return {
    mediaType: mediaType.endsWith('gzip') ? 'application/octet-stream' : mediaType,
    filename: filename?.replace(/\.gz$/i, ''),
  };
}

export const unpackedTooLarge = (limit: number) =>
  new Problem(413, 'too-large', say('unpacked-too-large', { megabytes: limit / 2 ** 20 }));

/** What zlib's error means to the sender. Any other error stays as it is. */
export function unpackingProblem(error: unknown, limit: number): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code.startsWith('Z_')) return new Problem(400, 'bad-request', say('damaged-gzip', { cause: message }));
  return code === 'ERR_BUFFER_TOO_LARGE' ? unpackedTooLarge(limit) : error;
}

export function unpack(file: SentFile): Omit<SentFile, 'limit'> {
  if (!isGzipped(file.bytes)) return file;
  try {
    return { ...file, ...unpackedLabels(file), bytes: gunzipSync(file.bytes, { maxOutputLength: file.limit }) };
  } catch (error) {
    throw unpackingProblem(error, file.limit);
  }
}

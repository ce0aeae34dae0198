import { gunzipSync } from 'node:zlib';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

/** A file as it came over HTTP, perhaps gzipped. */
export interface SentFile {
  bytes: Uint8Array;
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

export function unpack({ bytes, mediaType, filename, limit }: SentFile): Omit<SentFile, 'limit' | 'charset'> {
  if (!isGzipped(bytes)) return { bytes, mediaType, filename };
  try {
    return {
      bytes: gunzipSync(bytes, { maxOutputLength: limit }),
      mediaType: mediaType.endsWith('gzip') ? 'application/octet-stream' : mediaType,
      filename: filename?.replace(/\.gz$/i, ''),
    };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ERR_BUFFER_TOO_LARGE'
      ? new Problem(413, 'too-large', say('unpacked-too-large', { megabytes: limit / 2 ** 20 }))
      : new Problem(400, 'bad-request', say('damaged-gzip', { cause: message }));
  }
}

import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import {
  isGzipped,
  type SentFile,
  unpackedLabels,
  unpackedTooLarge,
  unpackingProblem,
} from '../../formats/sent-file.ts';
import { MAX_WHOLE_BYTES } from '../../formats/tables/bounds.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { openSpooled, type Spool, withSpool } from '../../platform/spool.ts';

export interface SpooledFile extends SentFile<Spool> {
  /** It was sent plain, and gzipped here to wait in the database. */
  wasPlain?: boolean;
}

/** Real records shrink to a tenth or a fiftieth. Only a file made to waste the server's time shrinks more than this. */
const MOST_PACKING = 200;
const ZLIB = { chunkSize: 2 ** 20 };

export const holdsGzip = (spool: Spool) => isGzipped(openSpooled(spool.bytes).subarray(0, 2));

export async function withUnpacked<Result>(file: SpooledFile, work: (plain: SpooledFile) => Promise<Result>) {
  if (!holdsGzip(file.bytes)) return work(file);
  const gunzip = createGunzip(ZLIB);
  async function* withinLimit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > file.limit) throw unpackedTooLarge(file.limit);
      if (!file.wasPlain && size > Math.max(MAX_WHOLE_BYTES, MOST_PACKING * gunzip.bytesWritten)) {
        throw new Problem(
          413,
          'too-large',
          say('packed-too-tightly', { megabytes: MAX_WHOLE_BYTES / 2 ** 20, times: MOST_PACKING }),
        );
      }
      yield chunk;
    }
  }
  return withSpool(async (bytes) => {
    await pipeline(file.bytes.reader(), gunzip, withinLimit, bytes).catch((error) => {
      throw unpackingProblem(error, file.limit);
    });
    return work({ ...file, ...unpackedLabels(file), bytes });
  });
}

/** A file that waits in the database is kept gzipped. */
export async function withPacked<Result>(spool: Spool, work: (packed: Spool) => Promise<Result>) {
  if (holdsGzip(spool)) return work(spool);
  return withSpool(async (packed) => {
    await pipeline(spool.reader(), createGzip({ ...ZLIB, level: 1 }), packed);
    return work(packed);
  });
}

import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { isGzipped, type SentFile, unpackedLabels, unpackingProblem } from '../../formats/sent-file.ts';
import { MAX_WHOLE_BYTES } from '../../formats/tables/bounds.ts';
import { openSpooled, type Spool, withSpool } from '../../platform/spool.ts';

export type SpooledFile = SentFile<Spool>;

/** Real records shrink to a tenth or a fiftieth. Only a file made to waste the server's time shrinks more than this. */
const MOST_PACKING = 200;
const ZLIB = { chunkSize: 2 ** 20 };

const isPacked = (spool: Spool) => isGzipped(openSpooled(spool.bytes).subarray(0, 2));

/** Lowers the limit of a gzipped file to what it could honestly hold. */
export function withLimitOnUnpacking(file: SpooledFile): SpooledFile {
  if (!isPacked(file.bytes)) return file;
  const honest = Math.ceil((MOST_PACKING * file.bytes.length) / 2 ** 20) * 2 ** 20;
  return { ...file, limit: Math.min(file.limit, Math.max(MAX_WHOLE_BYTES, honest)) };
}

export async function withUnpacked<Result>(file: SpooledFile, work: (plain: SpooledFile) => Promise<Result>) {
  if (!isPacked(file.bytes)) return work(file);
  async function* withinLimit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > file.limit) throw Object.assign(new RangeError(), { code: 'ERR_BUFFER_TOO_LARGE' });
      yield chunk;
    }
  }
  return withSpool(async (bytes) => {
    await pipeline(file.bytes.reader(), createGunzip(ZLIB), withinLimit, bytes).catch((error) => {
      throw unpackingProblem(error, file.limit);
    });
    return work({ ...file, ...unpackedLabels(file), bytes });
  });
}

/** A file that waits in the database is kept gzipped. */
export async function withPacked<Result>(spool: Spool, work: (packed: Spool) => Promise<Result>) {
  if (isPacked(spool)) return work(spool);
  return withSpool(async (packed) => {
    await pipeline(spool.reader(), createGzip({ ...ZLIB, level: 1 }), packed);
    return work(packed);
  });
}

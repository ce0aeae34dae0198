// A backup is the line "tierwatch backup 1", gzipped lines of JSON, and the SHA-256 of both.
// The first line of JSON is the manifest. Each later one is a page of rows, of the manifest's tables in order.
import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';

export interface Manifest {
  release: string;
  takenAt: string;
  migrations: string[];
  /** The last number that each sequence gave. */
  sequences: { name: string; last: string }[];
  tables: { name: string; columns: string[]; rows: number; pages: number }[];
}

/** Rows, each an array of values as PostgreSQL writes them in text. */
export type Page = (string | null)[][];

export interface Backup {
  manifest: Manifest;
  /** Each page as JSON. */
  pages(): AsyncGenerator<string>;
}

const FORMAT = 1;
const SIGNATURE = 'tierwatch backup ';
const OPENING = Buffer.from(`${SIGNATURE}${FORMAT}\n`);
const CHECKSUM_BYTES = 32;
const CHUNK_BYTES = 2 ** 18;
const LINE_FEED = 10;

export async function* encodeBackup(manifest: Manifest, pages: AsyncIterable<Page>): AsyncGenerator<Buffer> {
  async function* lines() {
    yield `${JSON.stringify(manifest)}\n`;
    for await (const page of pages) yield `${JSON.stringify(page)}\n`;
  }
  const checksum = createHash('sha256').update(OPENING);
  yield OPENING;
  const gzip = createGzip({ level: 3, chunkSize: CHUNK_BYTES });
  // An error in any stream of the pipeline is thrown by this loop.
  for await (const chunk of pipeline(Readable.from(lines(), { objectMode: false }), gzip, () => {})) {
    checksum.update(chunk);
    yield chunk;
  }
  yield checksum.digest();
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function* chunksOf(file: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES) yield bytesAt(file, at, Math.min(CHUNK_BYTES, end - at));
}

async function* linesOf(file: FileHandle, end: number): AsyncGenerator<string> {
  const compressed = Readable.from(chunksOf(file, OPENING.length, end), { objectMode: false });
  let begun: Buffer[] = [];
  for await (const chunk of pipeline(compressed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) {
    let rest: Buffer = chunk;
    for (let at = rest.indexOf(LINE_FEED); at >= 0; at = rest.indexOf(LINE_FEED)) {
      yield Buffer.concat([...begun, rest.subarray(0, at)]).toString();
      [begun, rest] = [[], rest.subarray(at + 1)];
    }
    begun.push(rest);
  }
}

/** Verifies the whole file's checksum before it returns. */
export async function readBackup(file: FileHandle): Promise<Backup> {
  const format = new RegExp(`^${SIGNATURE}(\\d+)\n`).exec(String(await bytesAt(file, 0, 32)))?.[1];
  if (!format) throw new Error('This file is not a Tierwatch backup.');
  if (Number(format) > FORMAT) {
    throw new Error(`This backup was made by a newer Tierwatch (format ${format}). Upgrade Tierwatch.`);
  }

  const end = Math.max(0, (await file.stat()).size - CHECKSUM_BYTES);
  const checksum = createHash('sha256');
  for await (const chunk of chunksOf(file, 0, end)) checksum.update(chunk);
  if (!checksum.digest().equals(await bytesAt(file, end, CHECKSUM_BYTES))) {
    throw new Error('This backup is cut short or altered: its checksum does not match.');
  }

  const opening = linesOf(file, end);
  const manifest: Manifest = JSON.parse((await opening.next()).value);
  await opening.return(undefined);
  return {
    manifest,
    async *pages() {
      const lines = linesOf(file, end);
      await lines.next();
      yield* lines;
    },
  };
}

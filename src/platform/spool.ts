import { randomUUID } from 'node:crypto';
import { readSync } from 'node:fs';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable, Writable } from 'node:stream';
import { say } from '../messages/index.ts';
import { Problem } from './problem.ts';

/** A spool's bytes in a form that another thread can be sent. */
export type Spooled = Uint8Array | { fd: number; length: number };

const MOST_IN_MEMORY = 2 ** 20;
const MOST_ON_DISK = 8 * 2 ** 30;
const CHUNK_BYTES = 2 ** 20;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

let bytesOnDisk = 0;

/** Takes a stream of any length. Past a megabyte it goes to a file with no name, which a crash does not leave behind. */
export class Spool extends Writable {
  length = 0;
  #chunks: Buffer[] = [];
  #file?: FileHandle;
  #onDisk = 0;
  #writing: Promise<unknown> = Promise.resolve();

  constructor() {
    super({ highWaterMark: 4 * CHUNK_BYTES });
  }

  override _writev(pieces: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.#writing = this.#append(pieces.map(({ chunk }) => chunk)).then(
      () => done(),
      (error) => done(NO_ROOM.includes(error.code) ? new Problem(507, 'disk-full', say('no-room-for-upload')) : error),
    );
  }

  async #append(chunks: Buffer[]): Promise<void> {
    for (const chunk of chunks) this.length += chunk.length;
    this.#chunks = this.#chunks.concat(chunks);
    if (this.length <= MOST_IN_MEMORY) return;
    const added = this.length - this.#onDisk;
    if (bytesOnDisk + added > MOST_ON_DISK) {
      throw new Problem(429, 'too-many-uploads', say('too-many-uploads', { megabytes: MOST_ON_DISK / 2 ** 20 }));
    }
    bytesOnDisk += added;
    this.#onDisk += added;
    if (!this.#file) {
      const name = path.join(tmpdir(), `tierwatch-${randomUUID()}`);
      this.#file = await open(name, 'wx+', 0o600);
      await unlink(name);
    }
    const waiting = this.#chunks.splice(0);
    const { bytesWritten } = await this.#file.writev(waiting);
    if (bytesWritten < added) throw Object.assign(new Error('A write was cut short'), { code: 'ENOSPC' });
  }

  /** Once it is finished, and until it is released. */
  get bytes(): Spooled {
    if (this.#file) return { fd: this.#file.fd, length: this.length };
    if (this.#chunks.length !== 1) this.#chunks = [Buffer.concat(this.#chunks)];
    return this.#chunks[0]!;
  }

  reader(): Readable {
    const file = this.#file;
    return Readable.from(file ? chunksIn(file, this.length) : this.#chunks);
  }

  async release(): Promise<void> {
    this.destroy();
    await this.#writing;
    bytesOnDisk -= this.#onDisk;
    this.#onDisk = 0;
    await this.#file?.close();
  }
}

async function* chunksIn(file: FileHandle, length: number) {
  for (let position = 0; position < length; position += CHUNK_BYTES) {
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, length - position));
    yield buffer.subarray(0, (await file.read({ buffer, position })).bytesRead);
  }
}

/** Lends `work` a spool, and releases it afterwards. */
export async function withSpool<Result>(work: (spool: Spool) => Promise<Result>): Promise<Result> {
  const spool = new Spool();
  try {
    return await work(spool);
  } finally {
    await spool.release();
  }
}

/** Reads a spool in any thread. Each read of a file may overwrite the last. */
export function openSpooled(spooled: Spooled): { length: number; subarray(start: number, end: number): Uint8Array } {
  if (!('fd' in spooled)) return spooled;
  let buffer = Buffer.alloc(0);
  return {
    length: spooled.length,
    subarray(start, end) {
      const size = Math.min(end, spooled.length) - start;
      if (size > buffer.length) buffer = Buffer.allocUnsafeSlow(size);
      if (readSync(spooled.fd, buffer, 0, size, start) < size) throw new Error('An upload could not be read back');
      return buffer.subarray(0, size);
    },
  };
}

import { getHeapStatistics } from 'node:v8';
import { FileError } from '../formats/tables/file-error.ts';
import { say } from '../messages/index.ts';

/** A plain sample, or a result unlike any other, takes 500 to 750 bytes at the peak of an upload. */
const BYTES_EACH = 1024;

/**
 * Counts a file's samples and different results against the heap. Waiting for the heap to fill is not safe: Node ends
 * only the thread if it fills by small steps, but the whole process if it fills as a large Map grows.
 */
export class HeapRoom {
  readonly #bytes = getHeapStatistics().heap_size_limit;
  #taken = 0;

  take(count: number): void {
    this.#taken += count;
    if (this.#taken * BYTES_EACH <= this.#bytes) return;
    const [most, megabytes] = [Math.floor(this.#bytes / BYTES_EACH), Math.round(this.#bytes / 2 ** 20)];
    throw new FileError('too-large', say('too-many-for-memory', { most, megabytes }));
  }
}

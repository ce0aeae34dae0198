import { MAX_COLUMNS } from './bounds.ts';

export const DICTIONARY_SIZE = 2 ** 16;
const SLOTS = 2 * DICTIONARY_SIZE;

/** Numbers the different runs of bytes that it is shown, so that each is made into text only once. */
export class CellDictionary {
  /** Code 0 is the empty cell. */
  readonly texts = [''];
  readonly numberOfCode = new Int32Array(DICTIONARY_SIZE);
  readonly #slots = new Uint16Array(SLOTS);
  readonly #ends = new Uint32Array(DICTIONARY_SIZE);
  #bytes = new Uint8Array(2 ** 14);
  #words = new DataView(this.#bytes.buffer);
  #freeSlot = 0;

  get hasRoomForRow(): boolean {
    return this.texts.length + MAX_COLUMNS <= DICTIONARY_SIZE;
  }

  /** Where the code's bytes end, if they stand at `start` and end before `limit`. Otherwise `start`. */
  endOf(code: number, source: DataView, start: number, limit: number): number {
    if (code === 0) return start;
    const known = this.#words;
    let from = this.#ends[code - 1]!;
    const end = start + this.#ends[code]! - from;
    if (end >= limit) return start;
    let at = start;
    for (; at + 4 <= end; at += 4, from += 4)
      if (source.getInt32(at, true) !== known.getInt32(from, true)) return start;
    for (; at < end; at++, from++) if (source.getUint8(at) !== known.getUint8(from)) return start;
    return end;
  }

  /** The code of these bytes, or 0 if they are new. */
  find(source: Uint8Array, start: number, end: number, hash: number): number {
    const known = this.#bytes;
    for (let slot = (hash ^ (hash >>> 15)) & (SLOTS - 1); ; slot = (slot + 1) & (SLOTS - 1)) {
      const code = this.#slots[slot]!;
      if (code === 0) {
        this.#freeSlot = slot;
        return 0;
      }
      let from = this.#ends[code - 1]!;
      if (this.#ends[code]! - from !== end - start) continue;
      let at = start;
      while (at < end && source[at] === known[from++]) at++;
      if (at === end) return code;
    }
  }

  /** Adds the bytes that `find` has just missed. */
  add(source: Uint8Array, start: number, end: number, text: string): number {
    const code = this.texts.push(text) - 1;
    let to = this.#ends[code - 1]!;
    if (to + end - start > this.#bytes.length) {
      const larger = new Uint8Array(2 * (to + end - start));
      larger.set(this.#bytes);
      [this.#bytes, this.#words] = [larger, new DataView(larger.buffer)];
    }
    for (let at = start; at < end; at++) this.#bytes[to++] = source[at]!;
    this.#ends[code] = to;
    this.#slots[this.#freeSlot] = code;
    return code;
  }
}

import type { Rows } from '../../formats/tables/table.ts';
import { HASH_START, mix } from '../../text/hash.ts';

export const UNKNOWN = -1;

/** Remembers what was made of each combination of cells in some columns. A look-up touches no object. */
export class CellsMemo<Value> {
  readonly values: Value[] = [];
  readonly #rows: Rows;
  readonly #columns: Int32Array;
  /** The numbers of the cells that were last looked up. */
  readonly #key: Int32Array;
  /** The key of each value, one after another. */
  #keys: Int32Array;
  /** A hash table of indexes into `values`, at most half full. */
  #slots = new Int32Array(16).fill(UNKNOWN);

  constructor(rows: Rows, columns: number[]) {
    this.#rows = rows;
    this.#columns = Int32Array.from(columns);
    this.#key = new Int32Array(columns.length);
    this.#keys = new Int32Array((this.#slots.length / 2) * columns.length);
  }

  /** An index into `values`, or UNKNOWN. */
  find(row: number): number {
    this.#rows.numberCells(row, this.#columns, this.#key);
    return this.#slots[this.#slotOf(this.#key, 0)]!;
  }

  /** Remembers a value for the cells that `find` has just missed, and gives its index. */
  add(value: Value): number {
    if (2 * this.values.length === this.#slots.length) this.#grow();
    const index = this.values.push(value) - 1;
    this.#keys.set(this.#key, index * this.#key.length);
    this.#slots[this.#slotOf(this.#key, 0)] = index;
    return index;
  }

  /** The slot that holds the key at `start`, or else the empty one where it belongs. */
  #slotOf(source: Int32Array, start: number): number {
    const slots = this.#slots;
    const keys = this.#keys;
    const width = this.#key.length;
    let hash = HASH_START;
    for (let at = 0; at < width; at++) hash = mix(hash, source[start + at]!);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const index = slots[slot]!;
      if (index === UNKNOWN) return slot;
      let at = 0;
      while (at < width && keys[index * width + at] === source[start + at]) at++;
      if (at === width) return slot;
    }
  }

  #grow(): void {
    const keys = this.#keys;
    this.#keys = new Int32Array(2 * keys.length);
    this.#keys.set(keys);
    this.#slots = new Int32Array(2 * this.#slots.length).fill(UNKNOWN);
    for (let index = 0; index < this.values.length; index++) {
      this.#slots[this.#slotOf(keys, index * this.#key.length)] = index;
    }
  }
}

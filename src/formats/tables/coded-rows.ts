import { MAX_COLUMNS } from './bounds.ts';
import { type Cell, Rows } from './table.ts';

/** Rows that share a dictionary. Each cell is an index into `texts`, and a row runs from its start to the next row's. */
export interface Block {
  firstRow: number;
  starts: Uint32Array;
  codes: Uint16Array;
  texts: string[];
}

const NO_BLOCK: Block = { firstRow: 0, starts: new Uint32Array(1), codes: new Uint16Array(), texts: [] };

/** Rows in two bytes a cell. They are quickest to read in order. */
export class CodedRows extends Rows {
  readonly length: number;
  readonly #blocks: Block[];
  #block = NO_BLOCK;

  constructor(blocks: Block[]) {
    super();
    this.#blocks = blocks;
    this.length = blocks.reduce((rows, { starts }) => rows + starts.length - 1, 0);
  }

  /** Makes the row's block the current one, and gives the row's index in it. */
  #seek(row: number): number {
    const index = row - this.#block.firstRow;
    if (index >= 0 && index < this.#block.starts.length - 1) return index;
    this.#block = this.#blocks.findLast(({ firstRow }) => firstRow <= row)!;
    return row - this.#block.firstRow;
  }

  at(row: number): readonly Cell[] {
    if (!(row >= 0 && row < this.length)) return [];
    const index = this.#seek(row);
    const { starts, codes, texts } = this.#block;
    const cells = new Array<string>(starts[index + 1]! - starts[index]!);
    for (let column = 0; column < cells.length; column++) cells[column] = texts[codes[starts[index]! + column]!]!;
    return cells;
  }

  cell(row: number, column: number): Cell | undefined {
    const index = this.#seek(row);
    const { starts, codes, texts } = this.#block;
    const at = starts[index]! + column;
    return at < starts[index + 1]! ? texts[codes[at]!] : undefined;
  }

  override repeatsAbove(row: number, columns: readonly number[]): boolean {
    const index = this.#seek(row);
    if (index === 0) return super.repeatsAbove(row, columns);
    const { starts, codes } = this.#block;
    const above = starts[index - 1]!;
    const start = starts[index]!;
    const width = start - above;
    if (starts[index + 1]! - start !== width) return false;
    for (const column of columns) if (column < width && codes[start + column] !== codes[above + column]) return false;
    return true;
  }

  /** Whether any cell's text passes the test. */
  someText(test: (text: string) => boolean): boolean {
    return [...new Set(this.#blocks.map(({ texts }) => texts))].some((texts) => texts.some(test));
  }
}

const CAPACITY = 2 ** 16;
const SLOTS = 2 * CAPACITY;

/** Numbers the different runs of bytes that it is shown, so that each is made into text only once. */
export class CellDictionary {
  /** Code 0 is the empty cell. */
  readonly texts = [''];
  readonly #slots = new Uint16Array(SLOTS);
  readonly #ends = new Uint32Array(CAPACITY);
  #bytes = new Uint8Array(2 ** 14);
  #freeSlot = 0;

  get hasRoomForRow(): boolean {
    return this.texts.length + MAX_COLUMNS <= CAPACITY;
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
      this.#bytes = larger;
    }
    for (let at = start; at < end; at++) this.#bytes[to++] = source[at]!;
    this.#ends[code] = to;
    this.#slots[this.#freeSlot] = code;
    return code;
  }
}

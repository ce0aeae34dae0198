import { firstIndex } from '../../numeric/statistics.ts';
import { MAX_COLUMNS } from './bounds.ts';
import { type Cell, Rows } from './table.ts';

/** Rows that share a dictionary. Each cell is an index into `texts`, and a row runs from its start to the next row's. */
export interface Block {
  firstRow: number;
  starts: Uint32Array;
  codes: Uint16Array;
  texts: string[];
  /** Of `numberCells`, or 0 until it is first asked for. It is shared as `texts` is. */
  numberOfCode: Int32Array;
}

/** Rows in two bytes a cell. They are quickest to read in order. */
export class CodedRows extends Rows {
  readonly length: number;
  readonly #blocks: Block[];
  #block: Block;

  /** There is at least one block, though it may be empty. */
  constructor(blocks: Block[]) {
    super();
    this.#blocks = blocks;
    this.#block = blocks[0]!;
    this.length = blocks.reduce((rows, { starts }) => rows + starts.length - 1, 0);
  }

  /** Makes the row's block the current one, and gives the row's index in it. */
  #seek(row: number): number {
    const index = row - this.#block.firstRow;
    if (index >= 0 && index < this.#block.starts.length - 1) return index;
    this.#block = this.#blockOf(row);
    return row - this.#block.firstRow;
  }

  #blockOf(row: number): Block {
    return this.#blocks[firstIndex(this.#blocks.length, (index) => this.#blocks[index]!.firstRow > row) - 1]!;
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

  /** It stops at the end of a block. */
  override endOfRepeats(first: number, columns: readonly number[]): number {
    const from = first < this.length ? this.#seek(first) : 0;
    if (from === 0) return first;
    const { starts, codes } = this.#block;
    const above = starts[from - 1]!;
    const width = starts[from]! - above;
    let index = from;
    for (
      let start = above + width;
      index + 1 < starts.length && starts[index + 1] === start + width;
      index++, start += width
    ) {
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at]!;
        if (column < width && codes[start + column] !== codes[above + column]) return first + index - from;
      }
    }
    return first + index - from;
  }

  override numberCells(row: number, columns: Int32Array, numbers: Int32Array): void {
    const index = this.#seek(row);
    const { starts, codes, texts, numberOfCode } = this.#block;
    const start = starts[index]!;
    const width = starts[index + 1]! - start;
    for (let at = 0; at < columns.length; at++) {
      const code = columns[at]! < width ? codes[start + columns[at]!]! : 0;
      numberOfCode[code] ||= this.numberOf(texts[code]!);
      numbers[at] = numberOfCode[code]!;
    }
  }

  override cellsIn(column: number, firstRow: number, most = Number.POSITIVE_INFINITY): Cell[] {
    const cells = new Set<string>();
    for (const { firstRow: first, starts, codes, texts } of this.#blocks) {
      for (let index = Math.max(0, firstRow - first), last = -1; index + 1 < starts.length; index++) {
        const at = starts[index]! + column;
        const code = at < starts[index + 1]! ? codes[at]! : 0;
        if (code !== last && cells.add(texts[code]!).size > most) return [...cells];
        last = code;
      }
    }
    return [...cells];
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
  readonly numberOfCode = new Int32Array(CAPACITY);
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

import { firstIndex } from '../../numeric/statistics.ts';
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

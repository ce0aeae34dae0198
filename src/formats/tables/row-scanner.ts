// Splits delimited text as RFC 4180 does. A parsing library makes a string of every cell, which alone takes longer than
// all the rest of an upload. This makes one only of a cell that it has not seen before.

import { HASH_START, mix } from '../../text/hash.ts';
import { MAX_COLUMNS, MAX_LINE_LENGTH, MAX_TEXT_CELLS, MAX_TEXT_ROWS, tooLarge } from './bounds.ts';
import { type Block, CellDictionary, CodedRows } from './coded-rows.ts';
import { tidyCell, unclosedQuote } from './text-cells.ts';

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const BLOCK_CELLS = 2 ** 19;
const BLOCK_ROWS = 2 ** 17;
/** The bytes so far end inside the row. */
const CUT_SHORT = -1;
const NOT_QUOTED = -2;

/** Two stray quotation marks, such as dittos, make one cell of the records between them, dates and all. */
function holdsRows(cell: string, width: number, delimiter: string): boolean {
  if (width < 4 || !cell.includes('\n')) return false;
  const breaks = cell.split('\n').length - 1;
  return cell.split(delimiter).length - 1 === breaks * (width - 1) && /\d[-/.年]\d\d?[-/.月]\d/.test(cell);
}

const unquoted = (cell: string) => cell.trim().slice(1, -1).replaceAll('""', '"').replace(/\r\n?/g, '\n');

/** Takes UTF-8 in chunks that may end anywhere. */
export class RowScanner {
  readonly #delimiter: number;
  readonly #blocks: Block[] = [];
  #dictionary = new CellDictionary();
  readonly #codes = new Uint16Array(BLOCK_CELLS + MAX_COLUMNS);
  readonly #starts = new Uint32Array(BLOCK_ROWS + 1);
  #blockRows = 0;
  #rows = 0;
  #cells = 0;

  /** What has not been scanned, and then a line feed, which spares the loops a test for the end. */
  #bytes = Buffer.alloc(1);
  #words = new DataView(this.#bytes.buffer);
  #end = 0;
  #isLast = false;
  #isInQuotes = false;
  #sawBreakInCell = false;

  /** Of the row above: where it starts, and where each of its cells ends, from there. */
  #aboveStart = 0;
  #aboveWidth = 0;
  readonly #aboveEnds = new Int32Array(MAX_COLUMNS);

  constructor(delimiter: string) {
    this.#delimiter = delimiter.charCodeAt(0);
  }

  add(chunk: Uint8Array): void {
    if (this.#end + chunk.length >= this.#bytes.length) {
      const larger = Buffer.alloc(2 * this.#end + chunk.length + 2 ** 12);
      this.#bytes.copy(larger, 0, 0, this.#end);
      [this.#bytes, this.#words] = [larger, new DataView(larger.buffer)];
    }
    this.#bytes.set(chunk, this.#end);
    this.#end += chunk.length;
    this.#bytes[this.#end] = LF;

    let start = 0;
    this.#aboveWidth = 0;
    while (start < this.#end) {
      const next = this.#scanRow(start);
      if ((next === CUT_SHORT ? this.#end : next) - start > MAX_LINE_LENGTH) throw this.#lineTooLong();
      if (next === CUT_SHORT) break;
      start = Math.min(next, this.#end);
    }
    this.#bytes.copyWithin(0, start, this.#end);
    this.#end -= start;
  }

  finish(): CodedRows {
    this.#isLast = true;
    this.add(new Uint8Array());
    this.#closeBlock();
    return new CodedRows(this.#blocks);
  }

  #lineTooLong() {
    const row = this.#rows + 1;
    return this.#isInQuotes ? unclosedQuote(row) : tooLarge('A line', MAX_LINE_LENGTH, 'characters', { row });
  }

  #closeBlock(): void {
    const starts = this.#starts.slice(0, this.#blockRows + 1);
    const codes = this.#codes.slice(0, starts.at(-1));
    const { texts, numberOfCode } = this.#dictionary;
    this.#blocks.push({ firstRow: this.#rows - this.#blockRows, starts, codes, texts, numberOfCode });
    if (!this.#dictionary.hasRoomForRow) this.#dictionary = new CellDictionary();
    [this.#blockRows, this.#aboveWidth] = [0, 0];
  }

  /** The rows of a sample begin alike. Copies the codes of the cells that this row so shares, and counts them. */
  #copyFromAbove(start: number, to: number): number {
    if (this.#aboveWidth < 2) return 0;
    const words = this.#words;
    const above = this.#aboveStart;
    const ends = this.#aboveEnds;
    const most = Math.min(start - above, this.#end - start);
    let same = 0;
    while (same + 4 <= most && words.getInt32(start + same, true) === words.getInt32(above + same, true)) same += 4;
    while (same < most && this.#bytes[start + same] === this.#bytes[above + same]) same++;
    let column = 0;
    for (const from = to - this.#aboveWidth; column < this.#aboveWidth - 1 && ends[column]! < same; column++) {
      this.#codes[to + column] = this.#codes[from + column]!;
    }
    return column;
  }

  /** Where the next row starts, or CUT_SHORT. */
  #scanRow(start: number): number {
    const isFull = this.#blockRows === BLOCK_ROWS || this.#starts[this.#blockRows]! >= BLOCK_CELLS;
    if (isFull || !this.#dictionary.hasRoomForRow) this.#closeBlock();
    const bytes = this.#bytes;
    const delimiter = this.#delimiter;
    const first = this.#starts[this.#blockRows]!;
    let column = this.#copyFromAbove(start, first);
    let at = column === 0 ? start : start + this.#aboveEnds[column - 1]! + 1;
    this.#sawBreakInCell = false;
    this.#isInQuotes = false;

    for (; ; at++) {
      const from = at;
      let byte = bytes[at]!;
      const quotedEnd = byte === QUOTE || byte === SPACE ? this.#endOfQuoted(at) : NOT_QUOTED;
      if (quotedEnd === CUT_SHORT) return CUT_SHORT;
      let hash = HASH_START;
      for (; at < quotedEnd; byte = bytes[++at]!) hash = mix(hash, byte);
      for (; byte !== delimiter && (byte > CR || (byte !== LF && byte !== CR)); byte = bytes[++at]!)
        hash = mix(hash, byte);
      // A carriage return at the very end may be half of a line's ending.
      if (!this.#isLast && at + (byte === CR ? 1 : 0) >= this.#end) return CUT_SHORT;

      if (column < MAX_COLUMNS) {
        const known = at === from ? 0 : this.#dictionary.find(bytes, from, at, hash);
        const isNew = known === 0 && at > from;
        const code = isNew ? this.#dictionary.add(bytes, from, at, this.#textOf(from, at, quotedEnd, column)) : known;
        this.#codes[first + column] = code;
        this.#aboveEnds[column] = at - start;
      } else if (at > from && this.#textOf(from, at, quotedEnd, column) !== '') {
        throw tooLarge('A row', MAX_COLUMNS, 'columns', { row: this.#rows + 1 });
      }
      column++;
      if (byte === delimiter) continue;
      this.#endRow(start, first, column);
      return at + (byte === CR && bytes[at + 1] === LF ? 2 : 1);
    }
  }

  /** In `a, "b, c"` the quotes count, although a space comes first. In `a, "b" c` they are then only text. */
  #endOfQuoted(start: number): number {
    const bytes = this.#bytes;
    let at = start;
    while (bytes[at] === SPACE) at++;
    if (bytes[at] !== QUOTE) return NOT_QUOTED;
    let isClosed = false;
    for (at++; at < this.#end && !isClosed; at++) {
      if (bytes[at] === LF || bytes[at] === CR) this.#sawBreakInCell = true;
      else if (bytes[at] === QUOTE && bytes[at + 1] === QUOTE) at++;
      else isClosed = bytes[at] === QUOTE;
    }
    this.#isInQuotes = !isClosed;
    if (at >= this.#end && !this.#isLast) return CUT_SHORT;
    while (bytes[at] === SPACE || (bytes[at] === TAB && this.#delimiter !== TAB)) at++;
    if (isClosed && (bytes[at] === this.#delimiter || bytes[at] === LF || bytes[at] === CR)) return at;
    if (bytes[start] === SPACE) return NOT_QUOTED;
    throw unclosedQuote(this.#rows + 1);
  }

  #textOf(start: number, end: number, quotedEnd: number, column: number): string {
    const written = this.#bytes.toString('utf8', start, end);
    return tidyCell(quotedEnd === NOT_QUOTED ? written : unquoted(written), this.#rows + 1, column);
  }

  #endRow(start: number, first: number, cells: number): void {
    const { texts } = this.#dictionary;
    const width = Math.min(cells, MAX_COLUMNS);
    let filled = 0;
    while (filled < width && texts[this.#codes[first + filled]!] === '') filled++;
    if (this.#sawBreakInCell) {
      const delimiter = String.fromCharCode(this.#delimiter);
      const row = this.#codes.subarray(first, first + width);
      if (row.some((code) => holdsRows(texts[code]!, cells, delimiter))) throw unclosedQuote(this.#rows + 1);
    }
    this.#aboveStart = start;
    this.#aboveWidth = filled === width ? 0 : width;
    this.#starts[++this.#blockRows] = first + this.#aboveWidth;
    this.#cells += cells;
    if (++this.#rows > MAX_TEXT_ROWS) throw tooLarge('The file', MAX_TEXT_ROWS, 'rows');
    if (this.#cells > MAX_TEXT_CELLS) throw tooLarge('The file', MAX_TEXT_CELLS, 'cells');
  }
}

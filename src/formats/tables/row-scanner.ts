// Splits delimited text as RFC 4180 does. A parsing library makes a string of every cell, which alone takes longer than
// all the rest of an upload. This makes one only of a cell that it has not seen before.

import { HASH_START, mix } from '../../text/hash.ts';
import { MAX_COLUMNS, MAX_LINE_LENGTH, MAX_TEXT_CELLS, MAX_TEXT_ROWS, tooLarge } from './bounds.ts';
import { CellDictionary, DICTIONARY_SIZE } from './cell-dictionary.ts';
import { type Block, CodedRows } from './coded-rows.ts';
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
/** Added to the code of the cell above, to tell it from the code of the cell to the left. */
const FROM_ABOVE = DICTIONARY_SIZE;

const endsCell = (byte: number, delimiter: number) =>
  byte === delimiter || (byte <= CR && (byte === LF || byte === CR));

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
  /** By a neighbouring cell: the code that came with it last time. Checking a guess is quicker than a look-up. */
  readonly #guesses = new Uint16Array(2 * DICTIONARY_SIZE);
  #scannedCode = 0;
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
    [this.#blockRows, this.#aboveWidth] = [0, 0];
    if (this.#dictionary.hasRoomForRow) return;
    this.#dictionary = new CellDictionary();
    this.#guesses.fill(0);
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
    // The first cell that differs from the row above is guessed from the cell above, and each later one from its left.
    let clue = column < this.#aboveWidth ? FROM_ABOVE + this.#codes[first - this.#aboveWidth + column]! : 0;

    for (; ; at++) {
      const guess = column < MAX_COLUMNS ? this.#guesses[clue]! : 0;
      const guessedEnd = this.#dictionary.endOf(guess, this.#words, at, this.#end);
      const isGuessed = guessedEnd > at && endsCell(bytes[guessedEnd]!, delimiter);
      at = isGuessed ? guessedEnd : this.#scanCell(at, column, clue);
      if (at === CUT_SHORT) return CUT_SHORT;
      const byte = bytes[at]!;
      // A carriage return at the very end may be half of a line's ending.
      if (!this.#isLast && byte === CR && at + 1 === this.#end) return CUT_SHORT;
      if (column < MAX_COLUMNS) {
        clue = isGuessed ? guess : this.#scannedCode;
        this.#codes[first + column] = clue;
        this.#aboveEnds[column] = at - start;
      }
      column++;
      if (byte === delimiter) continue;
      this.#endRow(start, first, column);
      return at + (byte === CR && bytes[at + 1] === LF ? 2 : 1);
    }
  }

  /** Where the cell ends, or CUT_SHORT. It sets `#scannedCode`. */
  #scanCell(from: number, column: number, clue: number): number {
    const bytes = this.#bytes;
    const delimiter = this.#delimiter;
    const quotedEnd = bytes[from] === QUOTE || bytes[from] === SPACE ? this.#endOfQuoted(from) : NOT_QUOTED;
    if (quotedEnd === CUT_SHORT) return CUT_SHORT;
    let at = from;
    let hash = HASH_START;
    for (; at < quotedEnd || !endsCell(bytes[at]!, delimiter); at++) hash = mix(hash, bytes[at]!);
    if (!this.#isLast && at >= this.#end) return CUT_SHORT;
    this.#scannedCode = 0;
    if (at === from) return at;
    if (column >= MAX_COLUMNS) {
      if (this.#textOf(from, at, quotedEnd, column) === '') return at;
      throw tooLarge('A row', MAX_COLUMNS, 'columns', { row: this.#rows + 1 });
    }
    this.#scannedCode =
      this.#dictionary.find(bytes, from, at, hash) ||
      this.#dictionary.add(bytes, from, at, this.#textOf(from, at, quotedEnd, column));
    // After a space, what follows the cell decides whether its quotes count. A line break must be seen each time.
    if (bytes[from] !== SPACE && !this.#sawBreakInCell) this.#guesses[clue] = this.#scannedCode;
    return at;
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
    if (isClosed && endsCell(bytes[at]!, this.#delimiter)) return at;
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

import type { Cell, Rows } from '../../formats/tables/table.ts';

interface Remembered<Value> {
  cells: (Cell | undefined)[];
  value: Value;
  /** What followed it last time. Laboratories list their analytes in one order. */
  next: Remembered<Value> | undefined;
  /** Another with the same hash. */
  colliding: Remembered<Value> | undefined;
}

/** Small enough for V8 to keep unboxed. */
const HASH_MASK = 2 ** 30 - 1;

/** Remembers what was made of each combination of cells in some columns. */
export class CellsMemo<Value> {
  readonly #rows: Rows;
  readonly #columns: number[];
  readonly #known = new Map<number, Remembered<Value>>();
  #last: Remembered<Value> | undefined;

  constructor(rows: Rows, columns: number[]) {
    this.#rows = rows;
    this.#columns = columns;
  }

  find(row: number): Value | undefined {
    let found = this.#last?.next;
    if (found && this.#rows.holds(row, this.#columns, found.cells)) return this.#follow(found);
    found = this.#known.get(this.#hashAt(row));
    while (found && !this.#rows.holds(row, this.#columns, found.cells)) found = found.colliding;
    return found && this.#follow(found);
  }

  add(row: number, value: Value): Value {
    const hash = this.#hashAt(row);
    const cells = this.#columns.map((column) => this.#rows.cell(row, column));
    const remembered = { cells, value, next: undefined, colliding: this.#known.get(hash) };
    this.#known.set(hash, remembered);
    return this.#follow(remembered);
  }

  #hashAt(row: number): number {
    return this.#rows.hashOf(row, this.#columns) & HASH_MASK;
  }

  #follow(remembered: Remembered<Value>): Value {
    if (this.#last) this.#last.next = remembered;
    this.#last = remembered;
    return remembered.value;
  }
}

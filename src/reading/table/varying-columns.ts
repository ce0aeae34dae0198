import { type Cell, textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';

/** With this many values in one sample, a column describes its results or rejects it. More values change nothing. */
const ENOUGH_VALUES = 5;

/** Finds the attributes that change from row to row, such as a result's own id, so that they don't split every row off. */
export class VaryingColumns {
  /** The indexes of the columns that still count in this sample. */
  aboutSample: number[];
  besideResults: number[];
  readonly #attributes: number[];
  readonly #all: Record<'aboutSample' | 'aboutRow' | 'besideResults', number[]>;
  readonly #values = new Map<number, Set<string>>();

  constructor(attributes: number[], aboutSample: number[], aboutRow: number[]) {
    this.#attributes = attributes;
    this.aboutSample = aboutSample;
    this.besideResults = [...aboutRow, ...aboutSample];
    this.#all = { aboutSample, aboutRow, besideResults: this.besideResults };
  }

  startSample(): void {
    if (this.#values.size === 0) return;
    this.#values.clear();
    ({ aboutSample: this.aboutSample, besideResults: this.besideResults } = this.#all);
  }

  /** Takes a row that says something else of the sample than the row above. */
  observe(cells: readonly Cell[]): void {
    for (const column of this.#attributes) {
      const values = this.#values.get(column) ?? new Set();
      this.#values.set(column, values.add(foldText(textOf(cells[column]))));
    }
    this.aboutSample = this.#all.aboutSample.filter((column) => (this.#values.get(column)?.size ?? 0) < ENOUGH_VALUES);
    this.besideResults = [...this.#all.aboutRow, ...this.aboutSample];
  }
}

import { type Cell, codeOf, type Rows, textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { saysNothing } from '../clean-text.ts';
import type { SampleDraft } from '../draft.ts';

/** With this many values in one sample, a column describes its results or rejects it. More values change nothing. */
const ENOUGH_VALUES = 5;

/** Indexes of columns. */
interface Layout {
  /** In the order of a draft's `attributes`. */
  attributes: number[];
  /** The sample's other fields. */
  fields: number[];
  /** What makes a row a record of one sample, such as its id and status. */
  aboutRow: number[];
}

/** What an attribute has held in one sample, folded. Placeholders contradict nothing, so they are counted apart. */
type Held = Record<'values' | 'placeholders', string[]>;

/** Gives a row to its sample's latest draft if it says nothing new of the sample, however far apart the two are. */
export class SampleRows {
  readonly #rows: Rows;
  readonly #layout: Layout;
  readonly #besideResults: number[];
  readonly #fold = memoise(foldText);
  readonly #latest = new Map<SampleDraft['key'], SampleDraft>();
  /** For each sample: its attributes that have changed from row to row. */
  readonly #changes = new Map<SampleDraft['key'], (Held | undefined)[]>();
  /** For each row: the next of its draft, or 0 if that is the row below. */
  readonly #jumps: Int32Array;

  constructor(rows: Rows, layout: Layout) {
    this.#rows = rows;
    this.#layout = layout;
    this.#besideResults = [...layout.aboutRow, ...layout.fields, ...layout.attributes];
    this.#jumps = new Int32Array(rows.length);
  }

  /** Gives the draft that has taken the row. If there is none, the row needs a draft of its own, which must be added. */
  join(key: SampleDraft['key'], row: number, cells: readonly Cell[]): SampleDraft | undefined {
    const draft = this.#latest.get(key);
    if (!draft || this.#bringsValue(draft, cells)) return undefined;
    for (const column of this.#layout.fields) {
      if (cells[column] && textOf(cells[column]) !== textOf(this.#rows.cell(draft.row, column))) return undefined;
    }
    if (row > draft.lastRow + 1) this.#jumps[draft.lastRow] = row;
    draft.lastRow = row;
    return draft;
  }

  add(draft: SampleDraft): void {
    this.#latest.set(draft.key, draft);
  }

  /** The columns in which a row must be like the one above to be of its draft. A result's own id is soon not among them. */
  besideResults({ key }: SampleDraft): number[] {
    const changes = this.#changes.size > 0 && this.#changes.get(key);
    if (!changes) return this.#besideResults;
    const { aboutRow, fields, attributes } = this.#layout;
    return [...aboutRow, ...fields, ...attributes.filter((_, at) => changes[at]?.values.length !== ENOUGH_VALUES)];
  }

  /** The row of the same draft that follows this one. After its last, it is the row below. */
  after(row: number): number {
    return this.#jumps[row] || row + 1;
  }

  of({ row: first, lastRow }: SampleDraft): number[] {
    const rows = [];
    for (let row = first; row <= lastRow; row = this.after(row)) rows.push(row);
    return rows;
  }

  /** Whether the cells give an attribute a value that the sample has not had. Such a value is noted. */
  #bringsValue({ key, attributes }: SampleDraft, cells: readonly Cell[]): boolean {
    let isNew = false;
    for (let at = 0; at < this.#layout.attributes.length; at++) {
      const text = codeOf(cells[this.#layout.attributes[at]!]);
      if (text === '' || text === codeOf(attributes[at])) continue;
      const changes = this.#changes.get(key) ?? this.#changes.set(key, []).get(key)!;
      if (!changes[at]) {
        changes[at] = { values: [], placeholders: [] };
        if (attributes[at]) this.#note(changes[at]!, codeOf(attributes[at]));
      }
      if (this.#note(changes[at]!, text)) isNew = true;
    }
    return isNew;
  }

  /** False if the text adds nothing. */
  #note({ values, placeholders }: Held, text: string): boolean {
    const alike = saysNothing(text) ? placeholders : values;
    if (alike.length === ENOUGH_VALUES || alike.includes(this.#fold(text))) return false;
    alike.push(this.#fold(text));
    return true;
  }
}

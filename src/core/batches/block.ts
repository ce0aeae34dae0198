// The stored form of a batch's entries. docs/storage.md describes it.
import { gunzipSync } from 'node:zlib';
import type { ResultEntry, SampleEntry } from '../../domain/records.ts';

/** A code of 0 means no value, and any other counts from 1 through `values`. */
export interface Column {
  values: unknown[];
  codes: number[];
}

export type Columns = [name: string, column: Column][];

export interface Document {
  format: 1;
  ids: string[];
  fields: Columns;
  /** Each sample's list of names. Their order decides between attributes of one role. */
  attributeNames: Column;
  attributes: Columns;
  /** Only where samples came as SSD2. */
  ssd2?: Columns;
  /** The results that differ, each once. */
  distinctResults: { count: number; columns: Columns };
  resultCounts: number[];
  /** Indexes into the distinct results, sample after sample. */
  results: number[];
}

export interface Block {
  bytes: Uint8Array;
  /** One for each sample, in 4 bytes, least first. */
  idHashes: Uint8Array;
  firstDay: string;
  lastDay: string;
}

const valueAt = ({ values, codes }: Column, row: number) => (codes[row] ? values[codes[row] - 1] : undefined);

function recordAt(columns: Columns, row: number, record: Record<string, unknown>) {
  for (const [name, column] of columns) if (column.codes[row]) record[name] = valueAt(column, row);
  return record;
}

/** Makes entries only of the samples that are asked for. They share their results' objects. */
export class BlockReader {
  readonly ids: string[];
  /** Of its JSON. */
  readonly size: number;
  readonly #document: Document;
  readonly #attributes: Map<string, Column>;
  readonly #resultStarts = [0];
  readonly #results: (ResultEntry | undefined)[];

  constructor(bytes: Uint8Array) {
    const json = gunzipSync(bytes).toString();
    const document: Document = JSON.parse(json);
    [this.#document, this.ids, this.size] = [document, document.ids, json.length];
    this.#attributes = new Map(document.attributes);
    this.#results = new Array(document.distinctResults.count).fill(undefined);
    for (const count of document.resultCounts) this.#resultStarts.push(this.#resultStarts.at(-1)! + count);
  }

  entryAt(row: number): SampleEntry {
    const { fields, attributeNames, results, ssd2 } = this.#document;
    const names = valueAt(attributeNames, row) as string[];
    const entry = recordAt(fields, row, { id: this.ids[row] });
    entry.attributes = Object.fromEntries(names.map((name) => [name, valueAt(this.#attributes.get(name)!, row)]));
    entry.results = results.slice(this.#resultStarts[row], this.#resultStarts[row + 1]).map(this.#resultAt);
    const cells = ssd2?.filter(([, { codes }]) => codes[row]).map(([name, column]) => [name, valueAt(column, row)]);
    if (cells?.length) entry.ssd2 = Object.fromEntries(cells);
    return entry as unknown as SampleEntry;
  }

  entries(): SampleEntry[] {
    return this.ids.map((_, row) => this.entryAt(row));
  }

  readonly #resultAt = (index: number): ResultEntry => {
    this.#results[index] ??= recordAt(this.#document.distinctResults.columns, index, {}) as unknown as ResultEntry;
    return this.#results[index];
  };
}

// The stored form of a batch's entries. docs/storage.md describes it.
import { createHash, type Hash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ResultEntry, SampleEntry } from '../../domain/records.ts';

/** A code of 0 means no value, and any other counts from 1 through `values`. */
interface Column {
  values: unknown[];
  codes: number[];
}

type Columns = [name: string, column: Column][];

interface Document {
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

/** Small enough that reading one sample is quick, and large enough that the dictionaries pay. */
const MOST_SAMPLES = 1000;
const MOST_RESULTS = 65_536;

/** FNV-1a, over UTF-16 code units. */
export function hashOfId(id: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash;
}

interface GrowingColumn extends Column {
  number: number;
  known: Map<unknown, number>;
  /** The code that was last asked for, and is often asked for next. */
  last: number;
}

class ColumnsWriter {
  readonly #columns = new Map<string, GrowingColumn>();

  #columnNamed(name: string) {
    let column = this.#columns.get(name);
    if (!column) {
      column = { values: [], codes: [], known: new Map(), number: this.#columns.size, last: 1 };
      this.#columns.set(name, column);
    }
    return column;
  }

  #codeIn(column: GrowingColumn, value: unknown): number {
    if (column.values[column.last - 1] === value) return column.last;
    column.last = column.known.get(value) ?? column.values.push(value);
    if (column.last > column.known.size) column.known.set(value, column.last);
    return column.last;
  }

  /** Gives the column's number. */
  set(row: number, name: string, value: unknown): number {
    const column = this.#columnNamed(name);
    while (column.codes.length < row) column.codes.push(0);
    column.codes[row] = value === undefined ? 0 : this.#codeIn(column, value);
    return column.number;
  }

  /** The same for equal records, whatever the order of their members. */
  keyOf(record: object): string {
    const codes: number[] = [];
    for (const name in record) {
      const value = record[name as keyof object];
      if (value === undefined) continue;
      const column = this.#columnNamed(name);
      codes[column.number] = this.#codeIn(column, value);
    }
    return codes.join();
  }

  /** By name, so that equal entries give equal bytes. */
  finish(): Columns {
    const filled = [...this.#columns].filter(([, { values }]) => values.length > 0);
    const columns: Columns = filled.map(([name, { values, codes }]) => [name, { values, codes }]);
    return columns.sort(([a], [b]) => (a < b ? -1 : 1));
  }
}

function resultsOf(entries: readonly SampleEntry[]): Pick<Document, 'distinctResults' | 'results'> {
  const columns = new ColumnsWriter();
  const [byObject, byCodes] = [new Map<ResultEntry, number>(), new Map<string, number>()];
  function indexOf(result: ResultEntry): number {
    const key = columns.keyOf(result);
    let index = byCodes.get(key);
    if (index === undefined) {
      index = byCodes.size;
      for (const name in result) columns.set(index, name, result[name as keyof ResultEntry]);
      byCodes.set(key, index);
    }
    byObject.set(result, index);
    return index;
  }
  const results = new Array<number>(entries.reduce((count, entry) => count + entry.results.length, 0));
  let next = 0;
  let above: ResultEntry[] = [];
  for (const { results: own } of entries) {
    for (let at = 0; at < own.length; at++, next++) {
      const result = own[at]!;
      const isAsAbove = at < above.length && above[at] === result;
      results[next] = isAsAbove ? results[next - above.length]! : (byObject.get(result) ?? indexOf(result));
    }
    above = own;
  }
  return { distinctResults: { count: byCodes.size, columns: columns.finish() }, results };
}

function documentOf(entries: readonly SampleEntry[]): Document {
  const [fields, attributes, ssd2] = [new ColumnsWriter(), new ColumnsWriter(), new ColumnsWriter()];
  const attributeNames: Column = { values: [], codes: [] };
  const lists = new Map<string, number>();
  for (const [row, entry] of entries.entries()) {
    for (const name in entry) {
      if (name !== 'id' && name !== 'attributes' && name !== 'results' && name !== 'ssd2')
        fields.set(row, name, entry[name as keyof SampleEntry]);
    }
    for (const name in entry.ssd2) ssd2.set(row, name, entry.ssd2[name]);
    let numbers = '';
    for (const name in entry.attributes)
      numbers += String.fromCharCode(attributes.set(row, name, entry.attributes[name]));
    if (!lists.has(numbers)) lists.set(numbers, attributeNames.values.push(Object.keys(entry.attributes)));
    attributeNames.codes.push(lists.get(numbers)!);
  }
  return {
    format: 1,
    ids: entries.map(({ id }) => id),
    fields: fields.finish(),
    attributeNames,
    attributes: attributes.finish(),
    ssd2: entries.some((entry) => entry.ssd2) ? ssd2.finish() : undefined,
    resultCounts: entries.map(({ results }) => results.length),
    ...resultsOf(entries),
  };
}

/** Cuts a batch's entries into blocks as they come, and hashes what they say. */
export class BlockWriter {
  readonly #hash: Hash;
  readonly #onBlock: (block: Block, entries: SampleEntry[]) => void;
  #entries: SampleEntry[] = [];
  #results = 0;

  constructor(mode: string, onBlock: (block: Block, entries: SampleEntry[]) => void) {
    this.#hash = createHash('sha256').update(mode);
    this.#onBlock = onBlock;
  }

  add(entry: SampleEntry): void {
    this.#results += entry.results.length;
    if (this.#entries.push(entry) === MOST_SAMPLES || this.#results >= MOST_RESULTS) this.#flush();
  }

  /** Gives the batch's content hash. */
  finish(): string {
    if (this.#entries.length > 0) this.#flush();
    return this.#hash.digest('hex');
  }

  #flush(): void {
    const entries = this.#entries;
    [this.#entries, this.#results] = [[], 0];
    const json = Buffer.from(JSON.stringify(documentOf(entries)));
    this.#hash.update(json);
    const idHashes = Buffer.alloc(4 * entries.length);
    for (const [row, { id }] of entries.entries()) idHashes.writeInt32LE(hashOfId(id), 4 * row);
    const days = [...new Set(entries.map(({ sampledOn }) => sampledOn))].sort();
    this.#onBlock(
      { bytes: gzipSync(json, { level: 1 }), idHashes, firstDay: days[0]!, lastDay: days.at(-1)! },
      entries,
    );
  }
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

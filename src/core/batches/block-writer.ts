import { createHash, type Hash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ResultEntry, SampleEntry } from '../../domain/records.ts';
import { HASH_START, hashOfText, mix } from '../../text/hash.ts';
import { memoiseByNames } from '../../text/memo.ts';
import type { Block, Column, Columns, Document } from './block.ts';

/** Small enough that reading one sample is quick, and large enough that the dictionaries pay. */
const MOST_SAMPLES = 1000;
const MOST_RESULTS = 65_536;
const MOST_WAITING = 4;

/** Members of an entry that have places of their own in a document. */
const NOT_FIELDS = ['id', 'attributes', 'results', 'ssd2'];

class ColumnWriter implements Column {
  readonly values: unknown[] = [];
  readonly codes: number[] = [];
  /** Sets this column's codes apart from another's in a hash. */
  readonly seed: number;
  readonly #known = new Map<unknown, number>();
  readonly #lists = new Map<string, number>();
  /** The code that was last asked for, and is often asked for next. */
  #last = 1;

  constructor(name: string) {
    this.seed = HASH_START ^ hashOfText(name);
  }

  codeOf(value: unknown): number {
    if (value === undefined) return 0;
    if (this.values[this.#last - 1] === value) return this.#last;
    this.#last = this.#known.get(value) ?? this.#add(value);
    return this.#last;
  }

  /** Equal lists have one code, whether or not they are one object. */
  #add(value: unknown): number {
    const list = Array.isArray(value) && JSON.stringify(value);
    const code = (list && this.#lists.get(list)) || this.values.push(value);
    if (list) this.#lists.set(list, code);
    this.#known.set(value, code);
    return code;
  }

  /** Rows are set in order. */
  set(row: number, code: number): void {
    while (this.codes.length < row) this.codes.push(0);
    this.codes.push(code);
  }
}

/** Writes records as rows, with a column for each member. A record is first taken, and may then be written. */
class ColumnsWriter {
  readonly #columns = new Map<string, ColumnWriter>();
  readonly #layoutOf: (record: object) => { names: string[]; columns: (ColumnWriter | null)[] };
  #taken: (ColumnWriter | null)[] = [];
  readonly #codes: number[] = [];

  constructor(leftOut: string[] = []) {
    const columnNamed = (name: string) =>
      this.#columns.get(name) ?? this.#columns.set(name, new ColumnWriter(name)).get(name)!;
    this.#layoutOf = memoiseByNames((names) => ({
      names,
      columns: names.map((name) => (leftOut.includes(name) ? null : columnNamed(name))),
    }));
  }

  /** Gives the names of its members: the same list for all records that have them in that order. */
  take(record: object): string[] {
    const { names, columns } = this.#layoutOf(record);
    this.#taken = columns;
    let at = 0;
    for (const name in record) {
      this.#codes[at] = columns[at]?.codeOf(record[name as keyof object]) ?? 0;
      at++;
    }
    return names;
  }

  write(row: number): void {
    for (let at = 0; at < this.#taken.length; at++) this.#taken[at]?.set(row, this.#codes[at]!);
  }

  /** The same for equal records, whatever the order of their members. */
  hash(): number {
    let sum = 0;
    for (let at = 0; at < this.#taken.length; at++) {
      const hash = this.#codes[at] === 0 ? 0 : mix(mix(this.#taken[at]!.seed, this.#codes[at]!), this.#codes[at]!);
      sum = (sum + (hash ^ (hash >>> 15))) | 0;
    }
    return sum;
  }

  /** Whether the record says just what this row does. */
  isAt(row: number): boolean {
    for (const column of this.#columns.values()) {
      if ((column.codes[row] ?? 0) !== (this.#codes[this.#taken.indexOf(column)] ?? 0)) return false;
    }
    return true;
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
  const [byObject, byHash] = [new Map<ResultEntry, number>(), new Map<number, number>()];
  function indexOf(result: ResultEntry): number {
    columns.take(result);
    let hash = columns.hash();
    let index = byHash.get(hash);
    while (index !== undefined && !columns.isAt(index)) index = byHash.get(++hash);
    if (index === undefined) {
      index = byHash.size;
      columns.write(index);
      byHash.set(hash, index);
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
  return { distinctResults: { count: byHash.size, columns: columns.finish() }, results };
}

function documentOf(entries: readonly SampleEntry[]): Document {
  const [fields, attributes, ssd2] = [new ColumnsWriter(NOT_FIELDS), new ColumnsWriter(), new ColumnsWriter()];
  const attributeNames = new ColumnWriter('');
  for (let row = 0; row < entries.length; row++) {
    const entry = entries[row]!;
    fields.take(entry);
    fields.write(row);
    attributeNames.set(row, attributeNames.codeOf(attributes.take(entry.attributes)));
    attributes.write(row);
    if (!entry.ssd2) continue;
    ssd2.take(entry.ssd2);
    ssd2.write(row);
  }
  return {
    format: 1,
    ids: entries.map(({ id }) => id),
    fields: fields.finish(),
    attributeNames: { values: attributeNames.values, codes: attributeNames.codes },
    attributes: attributes.finish(),
    ssd2: entries.some((entry) => entry.ssd2) ? ssd2.finish() : undefined,
    resultCounts: entries.map(({ results }) => results.length),
    ...resultsOf(entries),
  };
}

async function blockOf(entries: readonly SampleEntry[], json: Buffer): Promise<Block> {
  // Room for all the output lets zlib finish without coming back to this thread.
  const packed = await promisify(gzip)(json, { level: 1, chunkSize: json.length + 1024 });
  const idHashes = Buffer.alloc(4 * entries.length);
  entries.forEach(({ id }, row) => void idHashes.writeInt32LE(hashOfText(id), 4 * row));
  const days = [...new Set(entries.map(({ sampledOn }) => sampledOn))].sort();
  return { bytes: Buffer.from(packed), idHashes, firstDay: days[0]!, lastDay: days.at(-1)! };
}

/** Cuts a batch's entries into blocks as they come, and hashes what they say. */
export class BlockWriter {
  readonly #hash: Hash;
  readonly #onBlock?: (entries: SampleEntry[]) => void;
  readonly #blocks: Promise<Block>[] = [];
  #entries: SampleEntry[] = [];
  #results = 0;

  /** `onBlock` is given each block's entries, while another core compresses it. */
  constructor(mode: string, onBlock?: (entries: SampleEntry[]) => void) {
    this.#hash = createHash('sha256').update(mode);
    this.#onBlock = onBlock;
  }

  async add(entries: readonly SampleEntry[]): Promise<void> {
    for (const entry of entries) {
      this.#results += entry.results.length;
      if (this.#entries.push(entry) < MOST_SAMPLES && this.#results < MOST_RESULTS) continue;
      this.#flush();
      // Bounds the memory that waiting blocks take.
      await this.#blocks.at(-MOST_WAITING);
    }
  }

  async finish(): Promise<{ blocks: Block[]; hash: string }> {
    if (this.#entries.length > 0) this.#flush();
    return { blocks: await Promise.all(this.#blocks), hash: this.#hash.digest('hex') };
  }

  #flush(): void {
    const entries = this.#entries;
    [this.#entries, this.#results] = [[], 0];
    const json = Buffer.from(JSON.stringify(documentOf(entries)));
    this.#hash.update(json);
    this.#blocks.push(blockOf(entries, json));
    this.#onBlock?.(entries);
  }
}

import { type WrittenCell, writeCsv, writeXlsxSheets } from '../formats/tables/write.ts';
import { type Reader, say, wordAll } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

/** As much of a JSON schema as names an answer's members. */
export interface Outline {
  properties?: Record<string, Outline>;
  items?: Outline;
}

interface Input {
  answer: object;
  outline: Outline;
  /** The request's parameters. */
  asked: object;
  name: string;
  format: 'csv' | 'xlsx';
  reader: Reader;
}

/** A workbook is built whole in memory. */
const MOST_WORKBOOK_CELLS = 4_000_000;
const MOST_WORKBOOK_ROWS = 1_048_575;
const INTERVAL = /^interval$|Interval$/;

export function refuseLargeWorkbook(rows: number, columns: number): void {
  const most = Math.min(MOST_WORKBOOK_ROWS, Math.floor(MOST_WORKBOOK_CELLS / columns));
  if (rows > most) throw new Problem(413, 'too-large', say('workbook-too-long', { rows, most }));
}

/** A member's members get a column each, and anything deeper is JSON. As in JSON, only declared members are shown. */
function cellsOf(item: object, { properties }: Outline, prefix = ''): [string, WrittenCell][] {
  return Object.entries(item).flatMap(([name, value]): [string, WrittenCell][] => {
    if (name === 'coded' || (properties && !properties[name])) return [];
    const column = prefix + name;
    if (properties && INTERVAL.test(name)) return ['low', 'high'].map((end, at) => [`${column}.${end}`, value?.[at]]);
    if (value instanceof Date) return [[column, value.toISOString()]];
    if (typeof value !== 'object' || value === null) return [[column, value]];
    if (prefix || Array.isArray(value)) return [[column, JSON.stringify(value)]];
    return cellsOf(value, properties?.[name] ?? {}, `${name}.`);
  });
}

/** A header, and a row for each item. An empty list still has its header. */
export function tableOf(items: object[], outline: Outline = {}): WrittenCell[][] {
  const blank = Object.fromEntries(Object.keys(outline.properties ?? {}).map((name) => [name, null]));
  const rows = items.map((item) => new Map(cellsOf(item, outline)));
  const names = new Set(items.length === 0 ? cellsOf(blank, outline).map(([name]) => name) : []);
  for (const row of rows) for (const name of row.keys()) names.add(name);
  // An object that is null in some items needs no column beside those of its members.
  const parents = new Set([...names].filter((name) => name.includes('.')).map((name) => name.split('.')[0]));
  const header = [...names].filter((name) => !parents.has(name));
  return [header, ...rows.map((row) => header.map((name) => row.get(name) ?? null))];
}

/**
 * The first table is the answer's `items`, or else the answer itself as one row. A workbook also has a sheet for each
 * other list, and one that says what was asked.
 */
export default async function writeSpreadsheet(_context: unknown, input: Input): Promise<Uint8Array> {
  const { outline, name, format } = input;
  const { items, next: _, ...members } = wordAll(input.answer, input.reader) as { items?: object[]; next?: unknown };
  const outlineOf = (list: string) => outline.properties?.[list]?.items;
  const isList = ([member]: [string, unknown]) => outlineOf(member)?.properties !== undefined;
  const figures = Object.fromEntries(Object.entries(members).filter((member) => !isList(member)));
  const first = items ? tableOf(items, outlineOf('items')) : tableOf([figures], outline);
  if (format === 'csv') return writeCsv(first);

  refuseLargeWorkbook(first.length - 1, first[0]!.length);
  const lists = (Object.entries(members).filter(isList) as [string, object[] | null][]).map(([list, rows]) => ({
    name: list,
    rows: tableOf(rows ?? [], outlineOf(list)),
  }));
  const asked = Object.entries(input.asked).map(([parameter, value]) => [parameter, [value].flat().join(', ')]);
  const about = [...asked.filter(([parameter]) => parameter !== 'format'), ...(items ? cellsOf(figures, outline) : [])];
  return writeXlsxSheets([{ name, rows: first }, ...lists, { name: 'about', rows: about }]);
}

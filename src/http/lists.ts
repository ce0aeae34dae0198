import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import Type, { type TProperties, type TSchema } from 'typebox';
import { writeCsv, XLSX_MEDIA_TYPE } from '../formats/tables/write.ts';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import { VARY } from './etag.ts';
import { worded } from './language.ts';
import { Binary, Nullable, Text } from './schemas.ts';

export const CSV = 'text/csv; charset=utf-8';
export const XLSX = XLSX_MEDIA_TYPE;
export const LARGEST_PAGE = 1000;

export const paging = {
  limit: Type.Optional(
    Type.Integer({ minimum: 1, maximum: LARGEST_PAGE, description: 'Items on a page. Without it, CSV has them all.' }),
  ),
  cursor: Type.Optional(Type.String({ maxLength: 2000, description: 'The `next` of the page before.' })),
};

interface Paging {
  limit?: number;
  cursor?: string;
}

export function List<Item extends TSchema, Members extends TProperties>(item: Item, members: Members) {
  const schema = Type.Object({
    ...members,
    items: Type.Array(item),
    next: Nullable(Text('The next page’s `cursor`.')),
  });
  return {
    description: 'A page of the list.',
    content: { 'application/json': { schema }, 'text/csv': { schema: Binary } },
  };
}

export function acceptedFormat(request: FastifyRequest): 'json' | 'csv' | 'xlsx' {
  const type = new Negotiator(request).mediaType(['application/json', CSV, XLSX]);
  return type === CSV ? 'csv' : type === XLSX ? 'xlsx' : 'json';
}

/** A spreadsheet has no place for a cursor, so it is whole unless a limit was asked for. */
function pageSize(request: FastifyRequest, usual: number): number {
  return (request.query as Paging).limit ?? (acceptedFormat(request) === 'csv' ? 2 ** 31 - 2 : usual);
}

export function badCursor(): Problem {
  return new Problem(400, 'bad-request', say('bad-cursor'));
}

function numericCursor(request: FastifyRequest): number | undefined {
  const { cursor } = request.query as Paging;
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw badCursor();
  return cursor === undefined ? undefined : Number(cursor);
}

/** A page of a list that is held in memory. */
export function pageOf<Item>(request: FastifyRequest, items: readonly Item[]) {
  const start = numericCursor(request) ?? 0;
  const end = start + pageSize(request, LARGEST_PAGE);
  return { items: items.slice(start, end), next: end < items.length ? String(end) : null };
}

/** A page of numbered rows, newest first. `read` gives up to `count` rows with numbers below `before`. */
export async function newestFirst<Row extends { number: number }>(
  request: FastifyRequest,
  read: (range: { before: number; count: number }) => Promise<Row[]>,
) {
  const size = pageSize(request, 100);
  const rows = await read({ before: numericCursor(request) ?? 2 ** 31 - 1, count: size + 1 });
  return { items: rows.slice(0, size), next: rows.length > size ? String(rows[size - 1]!.number) : null };
}

type Cell = string | number | boolean | null;

function cellsOf(item: object, prefix = ''): [string, Cell][] {
  return Object.entries(item).flatMap(([name, value]): [string, Cell][] => {
    if (name === 'coded') return [];
    if (value instanceof Date) return [[prefix + name, value.toISOString()]];
    if (typeof value !== 'object' || value === null) return [[prefix + name, value ?? null]];
    return prefix || Array.isArray(value) ? [[prefix + name, JSON.stringify(value)]] : cellsOf(value, `${name}.`);
  });
}

export function linkToNext(request: FastifyRequest, reply: FastifyReply, next: string | null): void {
  if (next === null) return;
  const url = new URL(request.url, 'http://localhost');
  url.searchParams.set('cursor', next);
  reply.header('link', `<${url.pathname}${url.search}>; rel="next"`);
}

/** The page as it is, or as CSV for a caller who prefers that. */
export function asAccepted<Page extends { items: object[]; next: string | null }>(reply: FastifyReply, page: Page) {
  reply.header('vary', VARY);
  if (acceptedFormat(reply.request) !== 'csv') return page;
  const rows = worded(reply, page.items).map((item) => new Map(cellsOf(item)));
  const header = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  linkToNext(reply.request, reply.type(CSV), page.next);
  return Buffer.from(writeCsv([header, ...rows.map((row) => header.map((name) => row.get(name) ?? null))]));
}

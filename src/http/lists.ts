import type { FastifyRequest } from 'fastify';
import Type, { type TProperties, type TSchema } from 'typebox';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import { acceptedFormat, Downloadable } from './downloads.ts';
import { Nullable, Text } from './schemas.ts';

export { acceptedFormat, asAccepted, CSV, Downloadable, linkToNext, XLSX } from './downloads.ts';

const LARGEST_PAGE = 1000;

export const paging = {
  limit: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: LARGEST_PAGE,
      description: 'Items on a page. Without it, a spreadsheet has all.',
    }),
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
  return Downloadable(schema, 'A page of the list.');
}

/** A spreadsheet has no place for a cursor, so it is whole unless a limit was asked for. */
function pageSize(request: FastifyRequest, usual: number): number {
  return (request.query as Paging).limit ?? (acceptedFormat(request) === 'json' ? usual : 2 ** 31 - 2);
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

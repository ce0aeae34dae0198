import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import Type, { type TSchema } from 'typebox';
import { XLSX_MEDIA_TYPE } from '../formats/tables/write.ts';
import type { Task, Threads } from '../platform/threads.ts';
import { VARY } from './etag.ts';
import { negotiateReader } from './language.ts';
import { Binary, OneOf } from './schemas.ts';
import type writeSpreadsheet from './spreadsheet.ts';
import type { Outline } from './spreadsheet.ts';
import { runForCaller } from './tasks.ts';

export const CSV = 'text/csv; charset=utf-8';
export const XLSX = XLSX_MEDIA_TYPE;

const FORMATS = ['json', 'csv', 'xlsx'] as const;
const DECLARED = { json: 'application/json', csv: 'text/csv', xlsx: XLSX };
const MOST_ROWS_IN_QUERY = 1000;
const WRITE: Task<typeof writeSpreadsheet> = { lane: 'query', module: new URL('./spreadsheet.js', import.meta.url) };

declare module 'fastify' {
  interface FastifyInstance {
    threads: Threads;
  }
}

/** A response that also comes as a spreadsheet. Its handler answers with `asAccepted`. */
export function Downloadable<Schema extends TSchema>(schema: Schema, description: string) {
  return {
    description,
    content: { 'application/json': { schema }, 'text/csv': { schema: Binary }, [XLSX]: { schema: Binary } },
  };
}

type Responses = { 200?: { content?: Record<string, { schema: Outline }> } } | undefined;
const contentOf = (responses: unknown) => (responses as Responses)?.[200]?.content ?? {};

/** Gives a `format` parameter to each route of `api` that declares CSV, unless it has its own. */
export function offerDownloads(api: FastifyInstance, threads: Threads): void {
  api.decorate('threads', threads);
  api.addHook('onRoute', ({ schema }) => {
    const offered = FORMATS.filter((format) => DECLARED[format] in contentOf(schema?.response));
    if (!schema || !offered.includes('csv')) return;
    const query = schema.querystring as { properties: object };
    const format = Type.Optional(OneOf(offered, 'Instead of the `Accept` header.'));
    schema.querystring = { ...query, properties: { format, ...query.properties } };
  });
}

export function acceptedFormat(request: FastifyRequest): (typeof FORMATS)[number] {
  const named = FORMATS.find((format) => format === (request.query as { format?: string }).format);
  if (named) return named;
  const type = new Negotiator(request).mediaType(['application/json', CSV, XLSX]);
  return type === CSV ? 'csv' : type === XLSX ? 'xlsx' : 'json';
}

export function linkToNext(request: FastifyRequest, reply: FastifyReply, next: string | null): void {
  if (next === null) return;
  const url = new URL(request.url, 'http://localhost');
  url.searchParams.set('cursor', next);
  reply.header('link', `<${url.pathname}${url.search}>; rel="next"`);
}

/** The answer as it is, or as a spreadsheet for a caller who asks for one. */
export async function asAccepted<Answer extends object>(reply: FastifyReply, answer: Answer): Promise<Answer | Buffer> {
  const { request, server } = reply;
  const format = acceptedFormat(request);
  reply.header('vary', VARY);
  if (format === 'json') return answer;

  const { url, schema } = request.routeOptions;
  const name = url!.split('/').findLast((part) => !part.startsWith(':'))!;
  const outline = contentOf(schema!.response)[DECLARED.json]!.schema;
  const rows = Object.values(answer).reduce((sum, member) => sum + (Array.isArray(member) ? member.length : 0), 0);
  const task = rows > MOST_ROWS_IN_QUERY ? { ...WRITE, lane: 'heavy-read' as const } : WRITE;
  const asked = { ...(request.params as object), ...(request.query as object) };
  const input = { answer, outline, asked, name, format, reader: negotiateReader(reply) };
  const file = await runForCaller(server.threads, reply, task, input);

  reply.type(format === 'csv' ? CSV : XLSX).header('content-disposition', `attachment; filename="${name}.${format}"`);
  linkToNext(request, reply, (answer as { next?: string | null }).next ?? null);
  return Buffer.from(file.buffer, file.byteOffset, file.length);
}

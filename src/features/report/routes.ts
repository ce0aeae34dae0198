import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { sendView } from '../../core/views/sent-view.ts';
import { isoDate } from '../../domain/dates.ts';
import { negotiateReader } from '../../http/language.ts';
import { asAccepted, List, newestFirst, paging, XLSX } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Binary, Closed, Id, InProgram, NotModified } from '../../http/schemas.ts';
import { runForCaller, tasksForCaller } from '../../http/tasks.ts';
import type { Task } from '../../platform/threads.ts';
import { VERSION } from '../../version.ts';
import { answerFromAlerts } from '../alerts/index.ts';
import { EDITIONS, insertReport, listReports, nextNumber, readIssued } from './repository.ts';
import { type Edition, EditionQuery, FORMATS, IssuedReport, IssueRequest, Report, ReportQuery } from './schemas.ts';
import { type Terms, termsOf } from './scope.ts';
import type writeReport from './write-report.ts';

const WRITE: Task<typeof writeReport> = { lane: 'heavy-read', module: new URL('./write-report.js', import.meta.url) };
const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const MEDIA_TYPES = { json: 'application/json; charset=utf-8', xlsx: XLSX, docx: DOCX };

const InAnyFormat = {
  description: 'The report.',
  content: { 'application/json': { schema: Report }, [XLSX]: { schema: Binary }, [DOCX]: { schema: Binary } },
};

function editionFor(reply: FastifyReply, { format, language }: Partial<Edition>) {
  const reader = negotiateReader(reply);
  const accepted = new Negotiator(reply.request).mediaType(Object.values(MEDIA_TYPES));
  format ??= FORMATS.find((one) => MEDIA_TYPES[one] === accepted) ?? 'json';
  return { format, language: language ?? reader.language, inConsole: reader.inConsole };
}

function send(reply: FastifyReply, bytes: Uint8Array, { format, language }: Edition, name: string): Buffer {
  reply.type(MEDIA_TYPES[format]).header('content-language', language);
  if (format !== 'json') reply.header('content-disposition', `attachment; filename="${name}.${format}"`);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

const daysOf = ({ span }: Terms) => ({ from: isoDate(span.from), to: isoDate(span.to) });

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Reports');
  const { db, views, threads } = services;

  route.get('/programs/:name/report', {
    summary: 'The report for a period, as the records stand now',
    role: 'viewer',
    querystring: ReportQuery,
    response: { 200: InAnyFormat, 304: NotModified },
    handler: ({ query }, reply) =>
      answerFromAlerts(services, reply, async (program) => {
        const view = await views.latest(program);
        const [terms, edition] = [termsOf(view.dataset.table, query), editionFor(reply, query)];
        const input = { view: sendView(view), terms, issued: null, editions: [edition] };
        const [bytes] = await runForCaller(threads, reply, WRITE, input);
        const { from, to } = daysOf(terms);
        return send(reply, bytes!, edition, `report-${from}-to-${to}`);
      }),
  });

  route.post('/programs/:name/reports', {
    summary: 'Issue a report, so that it reads the same for ever',
    description: 'It is kept in every format and language, and can’t be changed or removed.',
    role: 'expert',
    body: IssueRequest,
    response: { 201: IssuedReport },
    async handler({ params, body, caller }, reply) {
      const view = await views.latest(await requireProgram(db, params.name));
      const { id: programId, version, generation } = view.program;
      const terms = termsOf(view.dataset.table, body);
      const write = tasksForCaller(threads, reply, WRITE);
      // The number is printed in the files, so they are written again if another report takes it meanwhile.
      for (;;) {
        const number = await nextNumber(db, programId);
        const issued = { id: randomUUID(), number, issuedBy: caller.name, issuedAt: new Date() };
        const files = await write({ view: sendView(view), terms, issued, editions: EDITIONS });
        const report = { ...issued, title: terms.title, ...daysOf(terms), version, generation, release: VERSION };
        const why = { actor: caller, reason: body.reason };
        if (await db.transaction().execute((tx) => insertReport(tx, programId, report, files, why)))
          return reply.code(201).send(report);
      }
    },
  });

  route.get('/programs/:name/reports', {
    summary: 'List issued reports, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(IssuedReport, {}) },
    async handler(request, reply) {
      const { id } = await requireProgram(db, request.params.name);
      return asAccepted(reply, await newestFirst(request, (range) => listReports(db, id, range)));
    },
  });

  route.get('/programs/:name/reports/:id', {
    summary: 'An issued report, byte for byte as it was issued',
    role: 'viewer',
    params: InProgram({ id: Id() }),
    querystring: EditionQuery,
    response: { 200: InAnyFormat },
    async handler({ params, query }, reply) {
      const [{ id }, edition] = [await requireProgram(db, params.name), editionFor(reply, query)];
      const { bytes, number, from, to } = await readIssued(db, id, params.id, edition);
      return send(reply, bytes, edition, `report-${number}-${from}-to-${to}`);
    },
  });
}

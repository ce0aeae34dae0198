// Where an answer about samples is built: only a small page is built on the main thread.
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { sendView } from '../../core/views/sent-view.ts';
import type { View } from '../../core/views/views.ts';
import { findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import { CSV, linkToNext, XLSX } from '../../http/lists.ts';
import { runForCaller, tasksForCaller } from '../../http/tasks.ts';
import { answerInThread } from '../../http/thread-answers.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { Task, TaskFunction } from '../../platform/threads.ts';
import { screeningsOfSample } from '../spectral/index.ts';
import { type Budget, fitsBudget, PAGE, withinBudget } from './budget.ts';
import type exportSamples from './export.ts';
import type { Form } from './export.ts';
import type sampleInFull from './in-full.ts';
import type presentLargePage from './page.ts';
import { presentPage } from './page.ts';
import type { Page } from './paging.ts';
import type exportSsd2 from './ssd2.ts';
import type ssd2Columns from './ssd2-columns.ts';
import type ssd2Gaps from './ssd2-gaps.ts';

const LARGE_PAGE: Task<typeof presentLargePage> = { lane: 'query', module: new URL('./page.js', import.meta.url) };
const IN_FULL: Task<typeof sampleInFull> = { lane: 'query', module: new URL('./in-full.js', import.meta.url) };
const EXPORT: Task<typeof exportSamples> = { lane: 'heavy-read', module: new URL('./export.js', import.meta.url) };
const SSD2: Task<typeof exportSsd2> = { lane: 'heavy-read', module: new URL('./ssd2.js', import.meta.url) };
const SSD2_COLUMNS: Task<typeof ssd2Columns> = {
  lane: 'heavy-read',
  module: new URL('./ssd2-columns.js', import.meta.url),
};
const SSD2_GAPS: Task<typeof ssd2Gaps> = { lane: 'heavy-read', module: new URL('./ssd2-gaps.js', import.meta.url) };

const ON_MAIN_THREAD: Budget = { samples: 200, results: 2500 };
/** Each piece of a CSV file is a task, so a slow reader holds neither a thread nor more than a piece or two. */
const CSV_PIECE: Budget = { samples: 10_000, results: 50_000 };
const LONGEST_PAUSE_MS = 120_000;

export function answerPage({ db, threads }: Services, reply: FastifyReply, view: View, page: Page) {
  if (fitsBudget(view.dataset.table, page.rows, ON_MAIN_THREAD)) return presentPage(db, view, page);
  return answerInThread(threads, reply, LARGE_PAGE, { view: sendView(view), page });
}

/** `program` is the view's, or an earlier version of it. */
export async function answerSample(
  { db, threads }: Services,
  reply: FastifyReply,
  view: View,
  program: Program,
  id: string,
) {
  const isNow = program.version === view.program.version && program.generation === view.program.generation;
  const row = findRow(view.dataset.table, id);
  if (isNow && row === MISSING) throw notFound(say('no-sample', { id }));
  const screenings = await screeningsOfSample(db, program.id, id);
  return answerInThread(threads, reply, IN_FULL, { program, id, screenings, view: isNow ? sendView(view) : undefined });
}

/** Dashboards may ask for a page as CSV, and that is not a heavy read. */
const sizedForRows = <Run extends TaskFunction>(task: Task<Run>, view: View, rows: number[]): Task<Run> =>
  fitsBudget(view.dataset.table, rows, PAGE) ? { ...task, lane: 'query' } : task;

export function answerFile({ threads }: Services, reply: FastifyReply, view: View, page: Page, form: Form) {
  const run = tasksForCaller(threads, reply, sizedForRows(EXPORT, view, page.rows));
  return sendPieces(reply, view, page, { name: form.layout, format: form.format }, (rows, continued) =>
    run({ view: sendView(view), rows, continued, ...form }),
  );
}

export async function answerSsd2({ threads }: Services, reply: FastifyReply, view: View, page: Page) {
  const all = { view: sendView(view), rows: page.rows };
  const ownColumns = await runForCaller(threads, reply, sizedForRows(SSD2_COLUMNS, view, page.rows), all);
  const run = tasksForCaller(threads, reply, sizedForRows(SSD2, view, page.rows));
  return sendPieces(reply, view, page, { name: 'ssd2', format: 'csv' }, (rows, continued) =>
    run({ ...all, rows, ownColumns, continued }),
  );
}

export function findSsd2Gaps({ threads }: Services, reply: FastifyReply, view: View, rows: number[]) {
  return runForCaller(threads, reply, sizedForRows(SSD2_GAPS, view, rows), { view: sendView(view), rows });
}

async function sendPieces(
  reply: FastifyReply,
  { dataset: { table } }: View,
  page: Page,
  { name, format }: { name: string; format: Form['format'] },
  bytesOf: (rows: number[], continued: boolean) => Promise<Uint8Array>,
) {
  async function write(rows: number[], continued: boolean): Promise<Buffer> {
    const bytes = await bytesOf(rows, continued);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  const [first = [], ...others] = format === 'csv' ? withinBudget(table, page.rows, CSV_PIECE) : [page.rows];
  // Before the headers, so that a refusal is still an ordinary answer. A later failure cuts the connection.
  const opening = await write(first, false);
  reply.type(format === 'csv' ? CSV : XLSX).header('content-disposition', `attachment; filename="${name}.${format}"`);
  linkToNext(reply.request, reply, page.next);
  if (others.length === 0) return opening;

  async function* pieces() {
    for (let piece = opening, next = 0; ; piece = await write(others[next++]!, true)) {
      reply.raw.setTimeout(LONGEST_PAUSE_MS);
      yield piece;
      // Waiting for a thread is not the reader's fault.
      reply.raw.setTimeout(0);
      if (next === others.length) return;
    }
  }
  return Readable.from(pieces(), { objectMode: false }) as never;
}

// Where an answer about samples is built: only a small page is built on the main thread.
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Services } from '../../core/services.ts';
import { sendView } from '../../core/views/sent-view.ts';
import type { View } from '../../core/views/views.ts';
import { CSV, linkToNext, XLSX } from '../../http/lists.ts';
import { tasksForCaller } from '../../http/tasks.ts';
import { answerInThread } from '../../http/thread-answers.ts';
import type { Task } from '../../platform/threads.ts';
import { type Budget, fitsBudget, PAGE, withinBudget } from './budget.ts';
import type exportSamples from './export.ts';
import type { Form } from './export.ts';
import type presentLargeSample from './in-full.ts';
import { type OneSample, presentInFull } from './in-full.ts';
import type presentLargePage from './page.ts';
import { presentPage } from './page.ts';
import type { Page } from './paging.ts';

const LARGE_PAGE: Task<typeof presentLargePage> = { lane: 'query', module: new URL('./page.js', import.meta.url) };
const LARGE_SAMPLE: Task<typeof presentLargeSample> = {
  lane: 'query',
  module: new URL('./in-full.js', import.meta.url),
};
const EXPORT: Task<typeof exportSamples> = { lane: 'heavy-read', module: new URL('./export.js', import.meta.url) };

const ON_MAIN_THREAD: Budget = { samples: 200, results: 2500 };
/** Each piece of a CSV file is a task, so a slow reader holds neither a thread nor more than a piece or two. */
const CSV_PIECE: Budget = { samples: 10_000, results: 50_000 };
const LONGEST_PAUSE_MS = 120_000;

export function answerPage({ db, threads }: Services, reply: FastifyReply, view: View, page: Page) {
  if (fitsBudget(view.dataset.table, page.rows, ON_MAIN_THREAD)) return presentPage(db, view, page);
  return answerInThread(threads, reply, LARGE_PAGE, { view: sendView(view), page });
}

export function answerSample({ db, threads }: Services, reply: FastifyReply, view: View, one: OneSample) {
  if (fitsBudget(view.dataset.table, [one.row], ON_MAIN_THREAD)) return presentInFull(db, view, one);
  return answerInThread(threads, reply, LARGE_SAMPLE, { view: sendView(view), one });
}

export async function answerFile({ threads }: Services, reply: FastifyReply, view: View, page: Page, form: Form) {
  const { table } = view.dataset;
  const { format, layout } = form;
  // Dashboards may ask for a page as CSV, and that is not a heavy read.
  const run = tasksForCaller(
    threads,
    reply,
    fitsBudget(table, page.rows, PAGE) ? { ...EXPORT, lane: 'query' } : EXPORT,
  );
  async function write(rows: number[], continued: boolean): Promise<Buffer> {
    const bytes = await run({ view: sendView(view), rows, continued, ...form });
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  const [first = [], ...others] = format === 'csv' ? withinBudget(table, page.rows, CSV_PIECE) : [page.rows];
  // Before the headers, so that a refusal is still an ordinary answer. A later failure cuts the connection.
  const opening = await write(first, false);
  reply.type(format === 'csv' ? CSV : XLSX).header('content-disposition', `attachment; filename="${layout}.${format}"`);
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

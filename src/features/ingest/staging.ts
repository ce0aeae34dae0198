import { ROWS_PER_STATEMENT } from '../../core/batches/entries.ts';
import { type NewBatch, type StagedBatch, stageBatch } from '../../core/batches/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import buildView, { type Contents, type StartingPoint } from '../../core/views/build-view.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { Content } from './examine.ts';

/** What the thread hands over: first a request for the view to start from, and then the view that it has built or why not. */
export type ViewNotice = 'ready' | { program: Program; staged: number; contents: Contents } | Error;

async function prepareView(context: TaskContext, rulesVersion: number, number: number, { tables }: Content) {
  const start = (await context.handOver('ready' satisfies ViewNotice)) as StartingPoint | undefined;
  if (start?.program.rulesVersion !== rulesVersion) return;
  const contents = await buildView(context, { ...start, staged: { number, tables } });
  await context.handOver({ program: start.program, staged: number, contents } satisfies ViewNotice);
}

/** Stages a batch. A large one's next view is built here too, where its judged samples are at hand. */
export async function stageForView(
  context: TaskContext,
  { rulesVersion }: Program,
  batch: NewBatch,
  content: Content,
): Promise<StagedBatch> {
  const staged = await stageBatch(context.db, batch, content.blocks, (share) => context.report(0.8 + 0.15 * share));
  const isLarge = batch.samples > ROWS_PER_STATEMENT || content.blocks.length > 1;
  // The batch is stored without it. Its first reader then builds the view.
  if (isLarge) await prepareView(context, rulesVersion, staged.number, content).catch(context.handOver);
  return staged;
}

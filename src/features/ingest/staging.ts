import { ROWS_PER_STATEMENT } from '../../core/batches/entries.ts';
import { type NewBatch, type StagedBatch, stageBatch } from '../../core/batches/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Staged } from '../../core/views/build-view.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { Content } from './examine.ts';

/** Stages a batch. A large one's judged samples are handed over for the next view, which need not read them again. */
export async function stageForView(
  { db, report, handOver }: TaskContext,
  { rulesVersion }: Program,
  batch: NewBatch,
  { blocks, tables }: Content,
): Promise<StagedBatch> {
  const staged = await stageBatch(db, batch, blocks, (share) => report(0.8 + 0.15 * share));
  const isLarge = batch.samples > ROWS_PER_STATEMENT || blocks.length > 1;
  if (isLarge) await handOver({ number: staged.number, tables, rulesVersion } satisfies Staged);
  return staged;
}

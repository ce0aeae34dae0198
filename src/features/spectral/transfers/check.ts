import { readStandards } from '../../../domain/spectral/transfer/standards.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { datasets, readAnnotations } from '../datasets/repository.ts';
import type { ModelSummary } from '../models/schemas.ts';
import { withProblems } from '../refusals.ts';

/** Refuses, before a job is queued, what is sure to fail. */
export default async function check({ db }: TaskContext, { model, dataset }: { model: ModelSummary; dataset: string }) {
  const own = model.dataset === null ? undefined : await datasets.byId(db, model.dataset);
  const [scanned, training] = [await readAnnotations(db, dataset), own && (await readAnnotations(db, own.id))];
  withProblems(() => readStandards(model.task, scanned, training));
}

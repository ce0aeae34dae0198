import type { Actor } from '../../../core/audit.ts';
import { completeJob, type Job } from '../../../core/jobs/repository.ts';
import { trainModel } from '../../../domain/spectral/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { requireNamedDataset } from '../datasets/repository.ts';
import { withProblems } from '../refusals.ts';
import { insertModel } from './repository.ts';
import type { ModelRequest } from './schemas.ts';

export default async function train({ db, report }: TaskContext, job: Job): Promise<void> {
  const { request, actor } = job.input as { request: ModelRequest; actor: Actor };
  const { dataset, name = null, ...training } = request;
  const { name: datasetName, ...stored } = await requireNamedDataset(db, dataset);
  const trained = withProblems(() => trainModel({ ...training, ...stored }, report));
  trained.report.datasetName = datasetName;
  const origin = { programId: job.programId, name, dataset, actor };
  await insertModel(db, trained, origin, (tx, model) => completeJob(tx, job, { model }));
}

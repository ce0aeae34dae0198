import { completeJob, type Job } from '../../../core/jobs/repository.ts';
import { quantityOf } from '../../../domain/spectral/targets.ts';
import { transferModel } from '../../../domain/spectral/transfer/transfer.ts';
import { say } from '../../../messages/index.ts';
import { notFound } from '../../../platform/problem.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { analysedSpectra } from '../checks/analysed-spectra.ts';
import { readNamedDataset, requireNamedDataset } from '../datasets/repository.ts';
import { insertModel, models, readTrained } from '../models/repository.ts';
import { withProblems } from '../refusals.ts';
import type { TransferOrder } from './schemas.ts';

const LONGEST_NAME = 200;

export default async function transfer({ db, report }: TaskContext, job: Job): Promise<void> {
  const { request, actor } = job.input as TransferOrder;
  const entry = await models.byId(db, request.model);
  if (!entry) throw notFound(say('no-model', { id: request.model }));
  const source = { model: await readTrained(db, entry.id, 'model'), report: await readTrained(db, entry.id, 'report') };
  const training = await readNamedDataset(db, entry.dataset);
  const scanned = request.dataset
    ? await requireNamedDataset(db, request.dataset)
    : {
        ...(await analysedSpectra(db, job.programId!, entry.id, source.model)),
        name: job.createdAt.toISOString().slice(0, 10),
      };
  const trained = withProblems(() => transferModel({ source, training, scanned }, report));
  trained.report.datasetName = entry.datasetName;
  const name =
    request.name ??
    [entry.name ?? quantityOf(entry.task), scanned.name]
      .filter(Boolean)
      .join(' → ')
      .slice(0, LONGEST_NAME)
      .replace(/\p{Surrogate}/gu, '');
  const origin = { programId: job.programId, name, dataset: entry.dataset, source: entry.id, actor };
  await insertModel(db, trained, origin, (tx, model) => completeJob(tx, job, { model }));
}

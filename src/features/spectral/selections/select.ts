import { completeJob, type Job } from '../../../core/jobs/repository.ts';
import { learningCurve, selectSamples } from '../../../domain/spectral/selection.ts';
import { say } from '../../../messages/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readDataset } from '../datasets/repository.ts';
import { withProblems } from '../refusals.ts';
import type { Selection, SelectionRequest } from './schemas.ts';

export default async function select({ db, report }: TaskContext, job: Job): Promise<void> {
  const request = job.input as SelectionRequest;
  const input = { ...request, ...(await readDataset(db, request.dataset)) };
  const { ids } = withProblems(() => selectSamples(input));
  const curve = request.compare ? withProblems(() => learningCurve(input, report)) : undefined;
  const warnings = curve === null ? [say('too-few-to-compare')] : [];
  await completeJob(db, job, { ids, curve, warnings } satisfies Selection);
}

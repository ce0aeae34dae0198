import { checkTraining } from '../../../domain/spectral/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readAnnotations } from '../datasets/repository.ts';
import { withProblems } from '../refusals.ts';
import type { ModelRequest } from './schemas.ts';

/** Refuses, before a job is queued, what is sure to fail. */
export default async function check({ db }: TaskContext, { dataset, name: _, ...request }: ModelRequest) {
  const annotations = await readAnnotations(db, dataset);
  withProblems(() => checkTraining({ ...request, ...annotations }));
}

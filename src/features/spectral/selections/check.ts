import { checkSelection } from '../../../domain/spectral/selection.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readAnnotations } from '../datasets/repository.ts';
import { withProblems } from '../refusals.ts';
import type { SelectionRequest } from './schemas.ts';

/** Refuses, before a job is queued, what is sure to fail. */
export default async function check({ db }: TaskContext, request: SelectionRequest): Promise<void> {
  const annotations = await readAnnotations(db, request.dataset);
  withProblems(() => checkSelection({ ...request, ...annotations }));
}

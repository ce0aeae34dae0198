import { SpectralRefusal } from '../../../domain/spectral/index.ts';
import { suggestStandards } from '../../../domain/spectral/transfer/suggest.ts';
import { say } from '../../../messages/index.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readNamedDataset } from '../datasets/repository.ts';
import type { ModelSummary } from '../models/schemas.ts';
import { withProblems } from '../refusals.ts';

export default async function suggest({ db }: TaskContext, { model, count }: { model: ModelSummary; count: number }) {
  const training = await readNamedDataset(db, model.dataset);
  return withProblems(() => {
    if (!training) throw new SpectralRefusal(say('transfer-needs-dataset'));
    return suggestStandards(model.task, training, count);
  });
}

import { FEWEST_SAMPLES } from '../../domain/risk/model.ts';
import { problemBody } from '../../http/problems.ts';
import { Problem } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { type Actor, THE_SERVICE } from '../audit/repository.ts';
import { endJob } from '../jobs/repository.ts';
import type { JobHandler } from '../jobs/runner.ts';
import { noteTrainingAttempt, programById } from '../programs/repository.ts';
import { reasonToTrain, tooFewSamples } from './scheduling.ts';
import type { TrainingInput } from './schemas.ts';
import type train from './train.ts';

const TRAIN: Task<typeof train> = { lane: 'training', module: new URL('./train.js', import.meta.url) };

export const trainingJob: JobHandler = async ({ db, views, threads }, job, options) => {
  const cancel = async (problem: Problem) =>
    void (await endJob(db, job, { state: 'cancelled', error: problemBody(problem) }));
  const program = await programById(db, job.programId!);
  let request = job.input as { training: TrainingInput; actor: Actor; askedAt: number };
  if (job.automatic) {
    const reason = await reasonToTrain(db, program);
    if (!reason) return cancel(new Problem(409, 'not-due', 'An automatic training is no longer due.'));
    request = { training: { inherit: true, reason }, actor: THE_SERVICE, askedAt: program.version };
    await noteTrainingAttempt(db, program);
  }

  const view = await views.latest(program);
  if (view.dataset.table.count < FEWEST_SAMPLES) {
    if (job.automatic) return cancel(tooFewSamples(view.dataset.table.count));
    throw tooFewSamples(view.dataset.table.count);
  }
  await threads.run(TRAIN, { job, program: view.program, dataset: view.dataset, ...request }, options);
};

import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import { endJob } from '../../core/jobs/repository.ts';
import type { JobHandler } from '../../core/jobs/runner.ts';
import { noteTrainingAttempt, programById } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { MIN_SAMPLES } from '../../domain/risk/model.ts';
import { inEnglish, say } from '../../messages/index.ts';
import { isTransient } from '../../platform/database.ts';
import { Problem, problemBody } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { LEARN_FORECAST } from '../forecast/index.ts';
import { publish } from './publish.ts';
import { reasonToTrain, tooFewSamples } from './scheduling.ts';
import type { TrainingInput } from './schemas.ts';
import type train from './train.ts';

const TRAIN: Task<typeof train> = { lane: 'training', module: new URL('./train.js', import.meta.url) };

/** Above this, the two models train in turn: in parallel, a million samples take a worker past 2 GB. */
const MOST_SAMPLES_SIDE_BY_SIDE = 400_000;

/** Has one thread load both models' code. It never rejects. */
export const prepareForTraining = ({ threads }: Services) => threads.prepare(TRAIN, [LEARN_FORECAST.module.href]);

export const trainingJob: JobHandler = async (services, job, options) => {
  const { db, log, views, threads } = services;
  const cancel = async (problem: Problem) =>
    void (await endJob(db, job, { state: 'cancelled', error: problemBody(problem) }));
  const program = await programById(db, job.programId!);
  let request = job.input as { training: TrainingInput; actor: Actor; askedAt: number };
  if (job.automatic) {
    const reason = await reasonToTrain(db, program);
    if (!reason) return cancel(new Problem(409, 'not-due', say('training-not-due')));
    request = { training: { inherit: true, reason: inEnglish(reason) }, actor: THE_SERVICE, askedAt: program.version };
    await noteTrainingAttempt(db, program);
  }

  const view = await views.latest(program);
  if (view.dataset.table.count < MIN_SAMPLES) {
    if (job.automatic) return cancel(tooFewSamples(view.dataset.table.count));
    throw tooFewSamples(view.dataset.table.count);
  }
  const input = { program: view.program, dataset: view.dataset };
  const fitting = threads.run(TRAIN, { ...input, training: request.training }, options);
  if (view.dataset.table.count > MOST_SAMPLES_SIDE_BY_SIDE) await fitting;
  const learning = threads.run(LEARN_FORECAST, input, { signal: options.signal });
  const [training, forecast] = await Promise.allSettled([fitting, learning]);
  if (training.status === 'rejected') throw training.reason;
  if (forecast.status === 'rejected') {
    if (options.signal?.aborted || isTransient(forecast.reason)) throw forecast.reason;
    log.error({ err: forecast.reason, job: job.id }, 'A forecast failed, so its generation has only the risk model');
  }
  const { candidate, scored } = training.value;
  const learned = forecast.status === 'fulfilled' ? forecast.value : null;
  views.keepScores(view, await publish(services, { job, ...request }, candidate, learned), scored);
};

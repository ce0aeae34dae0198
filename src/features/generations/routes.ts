import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { sampleCounts } from '../../core/batches/entries.ts';
import { listGenerations, readGeneration } from '../../core/generations/repository.ts';
import { changeProgram, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { MIN_SAMPLES } from '../../domain/risk/model.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Accepted, Closed, Flag, Reason } from '../../http/schemas.ts';
import { recognised } from '../../messages/index.ts';
import { findForecastReport } from '../forecast/index.ts';
import { activate, planActivation, presentActivation } from './activation.ts';
import { modelRoutes } from './model-routes.ts';
import { requestTraining, tooFewSamples } from './scheduling.ts';
import { Activation, GenerationBody, GenerationParams, ListedGeneration, TrainingRequest } from './schemas.ts';

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Generations');
  const { db, commitChange, dispatchJobs } = services;

  route.post('/programs/:name/generations', {
    summary: 'Train the next generation',
    description: 'When the job is done, its generation is active and every sample is scored by it.',
    role: 'expert',
    body: TrainingRequest,
    response: { 202: Accepted },
    async handler({ params, body, caller }, reply) {
      const { id } = await requireProgram(db, params.name);
      const job = await changeProgram(db, id, async (tx, program) => {
        const { carried } = await sampleCounts(tx, program);
        if (carried < MIN_SAMPLES) throw tooFewSamples(carried);
        return requestTraining(tx, program, body, caller);
      });
      dispatchJobs();
      return reply.code(202).header('location', `/v1/jobs/${job}`).send({ job });
    },
  });

  route.get('/programs/:name/generations', {
    summary: 'List generations, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(ListedGeneration, {}) },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      const { items, next } = await newestFirst(request, (range) => listGenerations(db, program.id, range));
      const listed = items.map(({ number, report: { reason, previous, preset, data, metrics }, ...created }) => ({
        generation: number,
        active: number === program.generation,
        ...created,
        reason: recognised(reason),
        previous,
        preset,
        samples: data.samples,
        metrics,
      }));
      return asAccepted(reply, { items: listed, next });
    },
  });

  route.get('/programs/:name/generations/:generation', {
    summary: 'A generation’s data, settings, corrections and figures',
    role: 'viewer',
    params: GenerationParams,
    response: { 200: GenerationBody },
    async handler({ params: { name, generation } }) {
      const program = await requireProgram(db, name);
      const { report, ...created } = await readGeneration(db, program.id, generation, [
        'report',
        'createdBy',
        'createdAt',
      ]);
      const forecast = await findForecastReport(db, program.id, generation);
      return {
        generation,
        active: generation === program.generation,
        ...created,
        ...report,
        reason: recognised(report.reason),
        forecast,
      };
    },
  });

  route.post('/programs/:name/generations/:generation/activate', {
    summary: 'Go back to a generation',
    description:
      'Corrections that it lacks are set aside. Unless it is the newest, automatic training stops until someone trains, corrects or activates the newest.',
    role: 'expert',
    params: GenerationParams,
    body: Closed({ reason: Type.Optional(Reason) }, { examples: [{ reason: 'Generation 2 overweights imports.' }] }),
    querystring: Closed({ dryRun: Type.Optional(Flag('Say what it would do, and change nothing.')) }),
    response: { 200: Activation },
    async handler({ params: { name, generation }, query, body: { reason }, caller: actor }) {
      const program = await requireProgram(db, name);
      if (query.dryRun) return presentActivation(await planActivation(db, program, generation));
      const done = await changeProgram(db, program.id, async (tx, locked) => {
        const activation = await planActivation(tx, locked, generation);
        await activate(tx, commitChange, locked, activation, { actor, reason });
        return activation;
      });
      dispatchJobs();
      return presentActivation(done);
    },
  });

  modelRoutes(api, services);
}

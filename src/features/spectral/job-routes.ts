import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Figure, Id, Moment, Nullable, OneOf, ProgramName, Text } from '../../http/schemas.ts';
import { listedPrograms } from './scope.ts';

const KINDS = ['spectral-model', 'spectral-transfer', 'spectral-selection'] as const;
const STATES = ['queued', 'running', 'done', 'failed', 'cancelled'] as const;

const SpectralJob = Type.Object({
  id: Id(),
  kind: OneOf(KINDS),
  state: OneOf(STATES),
  progress: Figure('From 0 to 1.'),
  dataset: Nullable(Id('Null for an update from the laboratory’s results.')),
  datasetName: Nullable(Text()),
  target: Nullable(Text()),
  source: Nullable(Id('The model that is transferred or updated.')),
  model: Nullable(Id('The model that it made.')),
  createdBy: Text(),
  createdAt: Moment(),
});

/** A selection's input is its request. Other jobs hold theirs beside the actor. */
const asked = (member: string) => sql<string | null>`coalesce(jobs.input -> 'request', jobs.input) ->> ${member}::text`;

export function spectralJobRoutes(api: FastifyInstance, { db }: Services): void {
  routesOf(api, 'Spectra').get('/spectral/jobs', {
    summary: 'List trainings, transfers and selections, newest first',
    role: 'viewer',
    querystring: Closed({ ...paging, program: Type.Optional(ProgramName), dataset: Type.Optional(Id()) }),
    response: { 200: List(SpectralJob, {}) },
    async handler(request, reply) {
      const { program, dataset } = request.query;
      const programs = await listedPrograms(db, request.caller, program);
      const page = await newestFirst(request, ({ before, count }) =>
        db
          .selectFrom('jobs')
          .leftJoin('programs', 'programs.id', 'jobs.programId')
          .leftJoin('spectralDatasets as dataset', (join) =>
            join.on(sql<boolean>`dataset.id::text = lower(${asked('dataset')})`),
          )
          .select(['jobs.id', 'jobs.number', 'kind', 'state', 'progress', 'jobs.createdBy', 'jobs.createdAt'])
          .select(['dataset.name as datasetName', asked('dataset').as('dataset'), asked('target').as('target')])
          .select([asked('model').as('source'), sql<string | null>`jobs.result ->> 'model'`.as('model')])
          .$narrowType<{ kind: (typeof KINDS)[number] }>()
          .where('kind', 'in', KINDS)
          .where('jobs.number', '<', before)
          .$if(programs !== null, (query) => query.where('programs.name', '=', sql<string>`any(${programs}::text[])`))
          .$if(dataset !== undefined, (query) => query.where('dataset.id', '=', dataset!))
          .orderBy('jobs.number', 'desc')
          .limit(count)
          .execute(),
      );
      return asAccepted(reply, page);
    },
  });
}

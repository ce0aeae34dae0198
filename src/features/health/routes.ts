import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { routesOf } from '../../http/routes.ts';
import { Flag, OneOf } from '../../http/schemas.ts';
import { hasOnnxRuntime } from '../../platform/onnx-runtime.ts';
import { DATABASE_FAULTS, databaseCheck } from './database-check.ts';

const PATIENCE_MS = 3000;

const Readiness = Type.Object({
  ready: Flag(),
  database: Type.Object({
    kind: OneOf(['embedded', 'postgresql']),
    ready: Flag(),
    trouble: Type.Optional(OneOf(DATABASE_FAULTS, 'Why it is not ready.')),
  }),
  queue: Type.Object({ kind: OneOf(['database', 'redis']), ready: Flag() }),
  scoring: OneOf(['onnxruntime', 'built-in'], 'What runs the model for `/score`.'),
});

function inTime<Outcome>(check: Promise<Outcome>, otherwise: Outcome): Promise<Outcome> {
  return Promise.race([check.catch(() => otherwise), setTimeout(PATIENCE_MS, otherwise, { ref: false })]);
}

export function healthRoutes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Health');
  const checkDatabase = databaseCheck(services.db);

  route.get('/healthz', {
    summary: 'Whether the process runs',
    response: { 200: Type.Object({ alive: Flag() }) },
    handler: () => ({ alive: true }),
  });

  route.get('/readyz', {
    summary: 'Whether the database can write, and a job can be sent',
    response: { 200: Readiness, 503: Readiness },
    async handler(_request, reply) {
      const [trouble, queue] = await Promise.all([
        inTime(checkDatabase(), 'out-of-reach'),
        inTime(
          services.queue.check().then(() => true),
          false,
        ),
      ]);
      const database = trouble === undefined;
      return reply.code(database && queue ? 200 : 503).send({
        ready: database && queue,
        database: { kind: services.databaseKind, ready: database, trouble },
        queue: { kind: services.queue.kind, ready: queue },
        scoring: (await hasOnnxRuntime()) ? 'onnxruntime' : 'built-in',
      });
    },
  });
}

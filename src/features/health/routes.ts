import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import Type from 'typebox';
import type { Api } from '../../http/api.ts';
import { Flag, OneOf } from '../../http/schemas.ts';
import { hasOnnxRuntime } from '../../platform/onnx-runtime.ts';
import type { Services } from '../services.ts';

const PATIENCE_MS = 3000;

const Readiness = Type.Object({
  ready: Flag(),
  database: Type.Object({ kind: OneOf(['embedded', 'postgresql']), ready: Flag() }),
  queue: Type.Object({ kind: OneOf(['database', 'redis']), ready: Flag() }),
  scoring: OneOf(['onnxruntime', 'built-in'], 'What runs the model for `/score`.'),
});

function succeeds(check: Promise<unknown>): Promise<boolean> {
  const outcome = check.then(() => true).catch(() => false);
  return Promise.race([outcome, setTimeout(PATIENCE_MS, false, { ref: false })]);
}

export function healthRoutes(api: Api, services: Services): void {
  const tags = ['Health'];

  api.get(
    '/healthz',
    { schema: { tags, summary: 'Whether the process runs', response: { 200: Type.Object({ alive: Flag() }) } } },
    () => ({ alive: true }),
  );

  api.get(
    '/readyz',
    {
      schema: {
        tags,
        summary: 'Whether the database and the queue answer',
        response: { 200: Readiness, 503: Readiness },
      },
    },
    async (_request, reply) => {
      const [database, queue] = await Promise.all([
        succeeds(sql`select 1`.execute(services.db)),
        succeeds(services.queue.check()),
      ]);
      return reply.code(database && queue ? 200 : 503).send({
        ready: database && queue,
        database: { kind: services.databaseKind, ready: database },
        queue: { kind: services.queue.kind, ready: queue },
        scoring: (await hasOnnxRuntime()) ? 'onnxruntime' : 'built-in',
      });
    },
  );
}

import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { listCorrections } from '../../core/corrections.ts';
import { movementProperties } from '../../core/generations/schemas.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { readExpiry } from '../../http/expiry.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Accepted, Closed, Flag, Id, InProgram, ReasonQuery } from '../../http/schemas.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { CorrectionBody, CorrectionRequest, ShownChanges } from './schemas.ts';
import { postCorrection, previewCorrection, revokeCorrection } from './service.ts';

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Corrections');
  const { db } = services;

  route.post('/programs/:name/corrections', {
    summary: 'Correct weights, and train the next generation',
    description: 'The correction carries into every later generation, until it expires or is revoked.',
    role: 'expert',
    querystring: Closed({
      dryRun: Type.Optional(Flag('Preview the effect on `prior`. Nothing is stored or trained.')),
    }),
    body: CorrectionRequest,
    response: {
      200: Type.Object({ changes: ShownChanges, ...movementProperties }, { description: 'The preview.' }),
      202: Type.Object({ id: Id(), job: Id(), changes: ShownChanges }, { description: 'Stored.' }),
    },
    async handler({ params, query, body: { reason, changes, expiresAt }, caller }, reply) {
      const program = await requireProgram(db, params.name);
      const expiry = readExpiry(expiresAt);
      if (query.dryRun) return previewCorrection(services, program, changes, caller, reply);
      if (!reason) throw invalidAt('/reason', say('correction-needs-reason'));
      const posted = await postCorrection(services, program, { reason, changes, expiresAt: expiry }, caller);
      services.dispatchJobs();
      return reply.code(202).send(posted);
    },
  });

  route.get('/programs/:name/corrections', {
    summary: 'List corrections, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(CorrectionBody, {}) },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      const { items, next } = await newestFirst(request, (range) => listCorrections(db, program.id, range));
      const shown = items.map(({ id, endedAs, author, reason, changes, createdAt, expiresAt, endedAt }) => ({
        id,
        state: endedAs ?? ('active' as const),
        author,
        reason,
        changes: changes.map((change) => change.shown),
        createdAt,
        expiresAt,
        endedAt,
      }));
      return asAccepted(reply, { items: shown, next });
    },
  });

  route.delete('/programs/:name/corrections/:id', {
    summary: 'Revoke a correction, and train without it',
    role: 'expert',
    params: InProgram({ id: Id() }),
    querystring: ReasonQuery,
    response: { 202: Accepted },
    async handler({ params, query, caller }, reply) {
      const program = await requireProgram(db, params.name);
      const job = await revokeCorrection(services, program.id, params.id, caller, query.reason);
      services.dispatchJobs();
      return reply.code(202).send({ job });
    },
  });
}

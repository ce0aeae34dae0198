import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { CorrectionBody } from '../../core/correction-schemas.ts';
import { listCorrections, presentCorrection } from '../../core/corrections.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { readExpiry } from '../../http/expiry.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Flag, Id, InProgram, Nullable, Reason, ReasonQuery } from '../../http/schemas.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { CorrectionRequest, Preview, Stored } from './schemas.ts';
import { approveCorrection, postCorrection, previewApproval, previewCorrection, revokeCorrection } from './service.ts';

const DryRun = Closed({
  dryRun: Type.Optional(Flag('Compare the active generation with the one that would follow. Nothing is stored.')),
});

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Corrections');
  const { db } = services;

  route.post('/programs/:name/corrections', {
    summary: 'Correct weights, and train the next generation',
    description: 'The correction carries into every later generation, until it expires or is revoked.',
    role: 'expert',
    querystring: DryRun,
    body: CorrectionRequest,
    response: { 200: Preview, 202: Stored },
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

  route.post('/programs/:name/corrections/:id/approve', {
    summary: 'Approve another expert’s correction, and train the next generation',
    role: 'expert',
    params: InProgram({ id: Id() }),
    querystring: DryRun,
    body: Closed({ reason: Type.Optional(Reason) }, { examples: [{ reason: 'I have read both recall notices.' }] }),
    response: { 200: Preview, 202: Stored },
    async handler({ params, query, body, caller }, reply) {
      const program = await requireProgram(db, params.name);
      if (query.dryRun) return previewApproval(services, program, params.id, reply);
      const approved = await approveCorrection(services, program, params.id, caller, body.reason);
      services.dispatchJobs();
      return reply.code(202).send(approved);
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
      return asAccepted(reply, { items: items.map(presentCorrection), next });
    },
  });

  route.delete('/programs/:name/corrections/:id', {
    summary: 'Revoke a correction and train without it, or turn down a proposal',
    role: 'expert',
    params: InProgram({ id: Id() }),
    querystring: ReasonQuery,
    response: { 202: Type.Object({ job: Nullable(Id()) }, { description: 'Ended. No training follows a proposal.' }) },
    async handler({ params, query, caller }, reply) {
      const program = await requireProgram(db, params.name);
      const job = await revokeCorrection(services, program.id, params.id, caller, query.reason);
      services.dispatchJobs();
      return reply.code(202).send({ job });
    },
  });
}

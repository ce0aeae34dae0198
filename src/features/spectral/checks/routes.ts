import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { addJob } from '../../../core/jobs/repository.ts';
import { changeProgram, requireProgram } from '../../../core/programs/repository.ts';
import type { Services } from '../../../core/services.ts';
import { isKnownUnit } from '../../../domain/results/units.ts';
import { splitHeader } from '../../../domain/spectral/targets.ts';
import type { Caller } from '../../../http/access.ts';
import { asAccepted, Downloadable } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Accepted, Closed, Id, InProgram, NoContent } from '../../../http/schemas.ts';
import { invalidAt } from '../../../http/validation.ts';
import { say } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import { models } from '../models/repository.ts';
import { Name } from '../schemas.ts';
import type { TransferOrder } from '../transfers/schemas.ts';
import { analysedScans } from './analysed-spectra.ts';
import { compare } from './compare.ts';
import { findCheck, storeCheck } from './repository.ts';
import { CheckSettings, ModelCheck } from './schemas.ts';

const params = InProgram({ id: Id('Of a spectral model.') });

export function checkRoutes(api: FastifyInstance, { db, commitChange, dispatchJobs }: Services): void {
  const route = routesOf(api, 'Screenings');

  async function subjectOf(caller: Caller, { name, id }: { name: string; id: string }) {
    const [{ id: programId }, { task, ...model }] = [await requireProgram(db, name), await models.find(db, caller, id)];
    if (task.kind !== 'number') throw new Problem(422, 'invalid-model', say('check-needs-number'));
    return { key: { programId, model: model.id }, modelName: model.name, task };
  }

  route.get('/programs/:name/models/:id/check', {
    summary: 'Compare a spectral model’s screenings with the laboratory’s results',
    description: 'It is brought up to date within seconds of a change.',
    role: 'viewer',
    params,
    response: { 200: Downloadable(ModelCheck, 'The control chart.') },
    async handler({ params: path, caller }, reply) {
      const { key, modelName, task } = await subjectOf(caller, path);
      const unchecked = {
        name: '',
        analyte: splitHeader(task.target).quantity,
        unit: task.unit ?? null,
        isUnitKnown: true,
        margin: 0,
      };
      const comparison = (await findCheck(db, key))?.comparison ?? compare([], unchecked).comparison;
      return asAccepted(reply, { model: key.model, modelName, ...comparison });
    },
  });

  route.put('/programs/:name/models/:id/check', {
    summary: 'Name the analyte and the unit that a spectral model is checked against',
    role: 'expert',
    params,
    body: CheckSettings,
    response: { 204: NoContent },
    async handler({ params: path, body: { analyte = null, unit = null, reason }, caller: actor }, reply) {
      const { key } = await subjectOf(actor, path);
      if (unit !== null && !isKnownUnit(unit)) throw invalidAt('/unit', say('check-unknown-unit', { unit }));
      await changeProgram(db, key.programId, (tx, program) =>
        commitChange(tx, program, {
          action: 'model-check.changed',
          actor,
          reason,
          affects: 'answers',
          async write() {
            await storeCheck(tx, key, { analyte, unit });
            return { subject: key.model, details: { analyte, unit } };
          },
        }),
      );
      dispatchJobs();
      return reply.code(204).send(null);
    },
  });

  route.post('/programs/:name/models/:id/updates', {
    summary: 'Update a spectral model from the laboratory’s latest results',
    description: 'The job’s `result` is `{model}`: a new model, which belongs to this program. The old one stays.',
    role: 'expert',
    params,
    body: Closed({ name: Type.Optional(Name) }),
    response: { 202: Accepted },
    async handler({ params: path, body, caller }, reply) {
      const { programId, model } = (await subjectOf(caller, path)).key;
      await analysedScans(db, programId, model);
      const input: TransferOrder = { request: { ...body, model }, actor: { name: caller.name, keyId: caller.keyId } };
      const job = await addJob(db, { programId, kind: 'spectral-transfer', input, createdBy: caller.name });
      dispatchJobs();
      return reply.code(202).send({ job });
    },
  });
}

import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { listPrograms, type Program, readSettings, requireProgram } from '../../core/programs/repository.ts';
import { SettingsPatch } from '../../core/programs/settings.ts';
import { VerdictChanges } from '../../core/programs/verdict-changes.ts';
import type { Services } from '../../core/services.ts';
import { mayReach } from '../../http/access.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Flag, Moment, Nullable, Open, ReasonQuery, Sentence, Text } from '../../http/schemas.ts';
import { loadRuleChecks } from '../alerts/index.ts';
import { putProgram } from './service.ts';

const listed = {
  name: Text(),
  version: Count('Every change raises it.'),
  generation: Nullable(Count('The active generation.')),
  pinned: Flag('Someone went back to this generation, so automatic training leaves it active.'),
  createdAt: Moment(),
};
const settings = Open('As given to `PUT`.');
const ProgramBody = Type.Object({ ...listed, settings });
const warnings = Type.Array(Sentence('A name in one of the given alert rules that no sample has yet.'));
const ChangedProgram = Type.Object({ ...listed, settings, changed: VerdictChanges, warnings });

function present({ name, version, generation, pinnedVersion, createdAt }: Program) {
  return { name, version, generation, pinned: pinnedVersion !== null, createdAt };
}

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Programs');
  const { db } = services;

  route.get('/programs', {
    summary: 'List the programs that the key may reach',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(Type.Object(listed), {}) },
    async handler(request, reply) {
      const programs = (await listPrograms(db)).filter(({ name }) => mayReach(request.caller, name)).map(present);
      return asAccepted(reply, pageOf(request, programs));
    },
  });

  route.put('/programs/:name', {
    summary: 'Create a program, or change its settings',
    role: 'expert',
    querystring: ReasonQuery,
    body: SettingsPatch,
    response: { 200: ChangedProgram, 201: ChangedProgram },
    async handler({ params, body, query, caller }, reply) {
      const request = { name: params.name, patch: body, actor: caller, reason: query.reason };
      const { checkPatchedRules } = await loadRuleChecks();
      const warnings = await checkPatchedRules(services, params.name, body);
      const { created, program, ...outcome } = await putProgram(services, request);
      return reply.code(created ? 201 : 200).send({ ...present(program), ...outcome, warnings });
    },
  });

  route.get('/programs/:name', {
    summary: 'Read a program',
    role: 'viewer',
    response: { 200: ProgramBody },
    async handler({ params }) {
      const program = await requireProgram(db, params.name);
      return { ...present(program), settings: await readSettings(db, program) };
    },
  });
}

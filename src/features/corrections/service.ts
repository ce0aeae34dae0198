import type { FastifyReply } from 'fastify';
import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import {
  type Correction,
  changesIn,
  correctionsInForce,
  correctionsWithIds,
  endCorrection,
  expiredCorrections,
  findCorrection,
  insertCorrection,
  markApproved,
  presentCorrection,
  type StoredChange,
  setsSeverity,
  underTodaysNames,
} from '../../core/corrections.ts';
import { noGeneration, readGeneration } from '../../core/generations/repository.ts';
import { requireSecondExpert } from '../../core/programs/approval.ts';
import { changeProgram, type Program, readSettings } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { runForCaller } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import type preview from './preview.ts';
import { currentNumbers, displaces, numberSetBy, resolveChanges, subjectOf, type TrainedView } from './resolve.ts';
import type { ChangeRequest } from './schemas.ts';

const PREVIEW: Task<typeof preview> = { lane: 'heavy-read', module: new URL('./preview.js', import.meta.url) };
/** An expert may have seen the number rounded to two decimals. */
const ROUNDING = 0.005 + 1e-9;

async function trainedView({ views }: Services, program: Program): Promise<TrainedView> {
  const view = await views.latest(program);
  if (!view.scheme) throw noGeneration();
  return { ...view, scheme: view.scheme };
}

async function prepare(services: Services, program: Program, requests: ChangeRequest[], actor: Actor) {
  const view = await trainedView(services, program);
  const resolved = resolveChanges(view, requests);

  /** Refuses to overwrite a number that the expert has not seen. */
  function checkAgainst(inForce: Correction[]) {
    const currentOf = currentNumbers(view, changesIn(inForce));
    const all = inForce.flatMap((by) => by.changes.map(({ change }) => ({ change, by })));
    const standing = [...new Map(all.map((set) => [subjectOf(view.scheme, set.change), set])).values()];
    const errors: object[] = [];
    const changes = resolved.map(({ change, named, expected }, index) => {
      const current = currentOf(change);
      const displaced = standing.filter((earlier) => displaces(view.scheme, change, earlier.change));
      const by = (displaced.find(({ by }) => by.keyId !== actor.keyId) ?? displaced[0])?.by;
      const unseen =
        expected === undefined
          ? by !== undefined && by.keyId !== actor.keyId && current !== numberSetBy(change)
          : Math.abs(expected - current) > ROUNDING;
      const message = by ? say('changed-by', { current, author: by.author }) : say('changed-to', { current });
      if (unseen) errors.push({ pointer: `/changes/${index}`, current, correction: by?.id, message });
      return { change, shown: { ...named, previous: current, supersedes: by?.id } };
    });
    if (errors.length > 0)
      throw new Problem(409, 'changed-meanwhile', say('changed-meanwhile'), {
        errors,
      });
    return changes;
  }

  return { view, checkAgainst };
}

async function previewOf(
  { db, threads }: Services,
  view: TrainedView,
  inForce: Correction[],
  changes: StoredChange[],
  reply: FastifyReply,
) {
  const { program, dataset, scores } = view;
  const generation = program.generation!;
  const { report } = await readGeneration(db, program.id, generation, ['report']);
  const learned = await correctionsWithIds(
    db,
    program.id,
    report.corrections.map(({ id }) => id),
  );
  const active = {
    preset: report.preset,
    params: report.params,
    scores: scores!,
    corrections: await underTodaysNames(db, learned, view),
  };
  const proposed = changes.map(({ change }) => change);
  const { causes, ...moved } = await runForCaller(threads, reply, PREVIEW, { dataset, active, inForce, proposed });
  const onlyIn = (some: Correction[], others: Correction[]) =>
    some.filter(({ id }) => !others.some((other) => other.id === id)).map(presentCorrection);
  const otherCorrections = {
    ...causes.otherCorrections,
    added: onlyIn(inForce, learned),
    removed: onlyIn(learned, inForce),
  };
  return { changes: changes.map(({ shown }) => shown), generation, ...moved, causes: { ...causes, otherCorrections } };
}

export async function previewCorrection(
  services: Services,
  program: Program,
  requests: ChangeRequest[],
  actor: Actor,
  reply: FastifyReply,
) {
  const { view, checkAgainst } = await prepare(services, program, requests, actor);
  const inForce = await correctionsInForce(services.db, view.program, view);
  return previewOf(services, view, inForce, checkAgainst(inForce), reply);
}

export async function postCorrection(
  services: Services,
  program: Program,
  { reason, expiresAt, changes: requests }: { reason: string; expiresAt?: Date; changes: ChangeRequest[] },
  actor: Actor,
) {
  const { view, checkAgainst } = await prepare(services, program, requests, actor);
  return changeProgram(services.db, program.id, async (tx, locked) => {
    const changes = checkAgainst(await correctionsInForce(tx, locked, view));
    const shown = changes.map((change) => change.shown);
    const proposed = (await readSettings(tx, locked)).requireApproval === true;
    const { subject: id, job } = await services.commitChange(tx, locked, {
      action: proposed ? 'correction.proposed' : 'correction.posted',
      actor,
      reason,
      affects: proposed ? 'answers' : 'data',
      affectsAlerts: !proposed && setsSeverity(changes),
      write: async (changed) => ({
        subject: await insertCorrection(tx, changed, actor, { changes, reason, expiresAt, proposed }),
        details: { changes: shown, expiresAt },
      }),
    });
    return { id, state: proposed ? ('proposed' as const) : ('active' as const), job, changes: shown };
  });
}

async function requireCorrection(db: Database, programId: number, id: string): Promise<Correction> {
  const correction = await findCorrection(db, programId, id);
  if (!correction) throw notFound(say('no-correction', { id }));
  return correction;
}

/** Refuses a proposal that would replace a correction which its author could not have seen. */
async function readProposal(db: Database, program: Program, view: TrainedView, id: string) {
  const stored = await requireCorrection(db, program.id, id);
  if (!stored.proposed || stored.endedAs) throw new Problem(409, 'not-proposed', say('correction-not-proposed'));
  const proposal = (await underTodaysNames(db, [stored], view))[0]!;
  const inForce = await correctionsInForce(db, program, view);
  const later = changesIn(inForce.filter(({ version }) => version > proposal.version));
  if (proposal.changes.some(({ change }) => later.some((other) => displaces(view.scheme, change, other))))
    throw new Problem(409, 'proposal-overtaken', say('proposal-overtaken'));
  return { proposal, inForce };
}

export async function previewApproval(services: Services, program: Program, id: string, reply: FastifyReply) {
  const view = await trainedView(services, program);
  const { proposal, inForce } = await readProposal(services.db, view.program, view, id);
  return previewOf(services, view, inForce, proposal.changes, reply);
}

export async function approveCorrection(
  services: Services,
  program: Program,
  id: string,
  actor: Actor,
  reason?: string,
) {
  const view = await trainedView(services, program);
  return changeProgram(services.db, program.id, async (tx, locked) => {
    const { proposal } = await readProposal(tx, locked, view, id);
    await requireSecondExpert(tx, locked, proposal.author, actor);
    const changes = proposal.changes.map(({ shown }) => shown);
    const { job } = await services.commitChange(tx, locked, {
      action: 'correction.approved',
      actor,
      reason,
      affects: 'data',
      affectsAlerts: setsSeverity(proposal.changes),
      async write(changed) {
        await markApproved(tx, changed, proposal, actor);
        return { subject: id, details: { changes, author: proposal.author } };
      },
    });
    return { id, state: 'active' as const, job, changes };
  });
}

/** Null if it had ended already. */
function end(
  { db, commitChange }: Services,
  { programId, id }: { programId: number; id: string },
  as: 'revoked' | 'expired',
  actor: Actor,
  reason?: string,
) {
  return changeProgram(db, programId, async (tx, locked) => {
    const correction = await requireCorrection(tx, programId, id);
    if (correction.endedAs) return null;
    return commitChange(tx, locked, {
      action: `correction.${as}`,
      actor,
      reason,
      affects: correction.proposed ? 'answers' : 'data',
      affectsAlerts: !correction.proposed && setsSeverity(correction.changes),
      async write(changed) {
        await endCorrection(tx, changed, id, as);
        return { subject: id, details: { changes: correction.changes.map(({ shown }) => shown) } };
      },
    });
  });
}

/** Names the training that follows. None follows a proposal, which was never in force. */
export async function revokeCorrection(
  services: Services,
  programId: number,
  id: string,
  actor: Actor,
  reason?: string,
) {
  const ended = await end(services, { programId, id }, 'revoked', actor, reason);
  if (!ended) throw new Problem(409, 'already-ended', say('correction-ended'));
  return ended.job;
}

export async function expireCorrections(services: Services): Promise<void> {
  for (const correction of await expiredCorrections(services.db))
    await end(services, correction, 'expired', THE_SERVICE);
}

import type { FastifyReply } from 'fastify';
import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import {
  type Correction,
  changesIn,
  correctionsInForce,
  endCorrection,
  expiredCorrections,
  findCorrection,
  insertCorrection,
} from '../../core/corrections.ts';
import { noGeneration } from '../../core/generations/repository.ts';
import { changeProgram, type Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import type { Change } from '../../domain/risk/scheme.ts';
import { runForCaller, sizedForSamples } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import type preview from './preview.ts';
import { currentNumbers, displaces, numberSetBy, resolveChanges, subjectOf } from './resolve.ts';
import type { ChangeRequest } from './schemas.ts';

const PREVIEW: Task<typeof preview> = { lane: 'query', module: new URL('./preview.js', import.meta.url) };
/** An expert may have seen the number rounded to two decimals. */
const ROUNDING = 0.005 + 1e-9;

/** The rules for `result` alerts depend on severity, so changing one needs a scan. */
const setsSeverity = (changes: { change: Change }[]) => changes.some(({ change }) => 'severity' in change);

async function prepare({ views }: Services, program: Program, requests: ChangeRequest[], actor: Actor) {
  const latest = await views.latest(program);
  if (!latest.scheme) throw noGeneration();
  const view = { ...latest, scheme: latest.scheme };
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

export async function previewCorrection(
  services: Services,
  program: Program,
  requests: ChangeRequest[],
  actor: Actor,
  reply: FastifyReply,
) {
  const { view, checkAgainst } = await prepare(services, program, requests, actor);
  const inForce = await correctionsInForce(services.db, view.program, view.rules);
  const changes = checkAgainst(inForce);
  const input = { dataset: view.dataset, inForce: changesIn(inForce), proposed: changes.map(({ change }) => change) };
  const task = sizedForSamples(PREVIEW, view.dataset.table.count);
  return { changes: changes.map(({ shown }) => shown), ...(await runForCaller(services.threads, reply, task, input)) };
}

export async function postCorrection(
  services: Services,
  program: Program,
  { reason, expiresAt, changes: requests }: { reason: string; expiresAt?: Date; changes: ChangeRequest[] },
  actor: Actor,
) {
  const { view, checkAgainst } = await prepare(services, program, requests, actor);
  return changeProgram(services.db, program.id, async (tx, locked) => {
    const changes = checkAgainst(await correctionsInForce(tx, locked, view.rules));
    const shown = changes.map((change) => change.shown);
    const { subject: id, job } = await services.commitChange(tx, locked, {
      action: 'correction.posted',
      actor,
      reason,
      affects: 'data',
      affectsAlerts: setsSeverity(changes),
      write: async (changed) => ({
        subject: await insertCorrection(tx, changed, actor, { changes, reason, expiresAt }),
        details: { changes: shown, expiresAt },
      }),
    });
    return { id, job: job!, changes: shown };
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
    const correction = await findCorrection(tx, programId, id);
    if (!correction) throw notFound(say('no-correction', { id }));
    if (correction.endedAs) return null;
    return commitChange(tx, locked, {
      action: `correction.${as}`,
      actor,
      reason,
      affects: 'data',
      affectsAlerts: setsSeverity(correction.changes),
      async write(changed) {
        await endCorrection(tx, changed, id, as);
        return { subject: id, details: { changes: correction.changes.map(({ shown }) => shown) } };
      },
    });
  });
}

/** Names the training that follows. */
export async function revokeCorrection(
  services: Services,
  programId: number,
  id: string,
  actor: Actor,
  reason?: string,
) {
  const ended = await end(services, { programId, id }, 'revoked', actor, reason);
  if (!ended) throw new Problem(409, 'already-ended', say('correction-ended'));
  return ended.job!;
}

export async function expireCorrections(services: Services): Promise<void> {
  for (const correction of await expiredCorrections(services.db))
    await end(services, correction, 'expired', THE_SERVICE);
}

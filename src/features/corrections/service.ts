import type { Change } from '../../domain/risk/scheme.ts';
import type { Database } from '../../platform/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { scanSoon } from '../alerts/scheduling.ts';
import { type Actor, record, THE_SERVICE } from '../audit/repository.ts';
import { noGeneration } from '../generations/repository.ts';
import { CORRECTIONS_CHANGED, requestTraining, trainIfDue } from '../generations/scheduling.ts';
import { changeProgram, type Program, raiseVersion } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import type preview from './preview.ts';
import {
  type Correction,
  changesIn,
  correctionsInForce,
  endCorrection,
  expiredCorrections,
  findCorrection,
  insertCorrection,
} from './repository.ts';
import { currentNumbers, displaces, numberSetBy, resolveChanges, subjectOf } from './resolve.ts';
import type { ChangeRequest } from './schemas.ts';

const PREVIEW: Task<typeof preview> = { lane: 'query', module: new URL('./preview.js', import.meta.url) };
/** An expert may have seen the number rounded to two decimals. */
const ROUNDING = 0.005 + 1e-9;

/** The rules for `result` alerts ask how severe an analyte is. */
async function rescanFor(tx: Database, programId: number, changes: { change: Change }[]): Promise<void> {
  if (changes.some(({ change }) => 'severity' in change)) await scanSoon(tx, programId);
}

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
      const message = `It is now ${current}${by ? `, set by ${by.author}` : ''}. To replace that, send it as "expected".`;
      if (unseen) errors.push({ pointer: `/changes/${index}`, current, correction: by?.id, message });
      return { change, shown: { ...named, previous: current, supersedes: by?.id } };
    });
    if (errors.length > 0)
      throw new Problem(409, 'changed-meanwhile', 'A number is not the one that you saw. Nothing was stored.', {
        errors,
      });
    return changes;
  }

  return { view, checkAgainst };
}

export async function previewCorrection(services: Services, program: Program, requests: ChangeRequest[], actor: Actor) {
  const { view, checkAgainst } = await prepare(services, program, requests, actor);
  const inForce = await correctionsInForce(services.db, view.program, view.rules);
  const changes = checkAgainst(inForce);
  const input = { dataset: view.dataset, inForce: changesIn(inForce), proposed: changes.map(({ change }) => change) };
  return { changes: changes.map(({ shown }) => shown), ...(await services.threads.run(PREVIEW, input)) };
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
    const changed = await raiseVersion(tx, locked, 'data');
    const id = await insertCorrection(tx, changed, actor, { changes, reason, expiresAt });
    const details = { changes: changes.map(({ shown }) => shown), expiresAt };
    await record(tx, { programId: program.id, actor, action: 'correction.posted', subject: id, reason, details });
    await rescanFor(tx, program.id, changes);
    const job = await requestTraining(tx, changed, { inherit: true, reason: CORRECTIONS_CHANGED }, actor);
    return { id, job, changes: details.changes };
  });
}

/** Null if it had ended already. */
async function end(
  tx: Database,
  program: Program,
  id: string,
  as: 'revoked' | 'expired',
  actor: Actor,
  reason?: string,
) {
  const correction = await findCorrection(tx, program.id, id);
  if (!correction) throw notFound(`There is no correction ${id}.`);
  if (correction.endedAs) return null;
  const changed = await raiseVersion(tx, program, 'data');
  await endCorrection(tx, changed, id, as);
  const details = { changes: correction.changes.map(({ shown }) => shown) };
  await record(tx, { programId: program.id, actor, action: `correction.${as}`, subject: id, reason, details });
  await rescanFor(tx, program.id, correction.changes);
  return changed;
}

export function revokeCorrection(db: Database, programId: number, id: string, actor: Actor, reason?: string) {
  return changeProgram(db, programId, async (tx, program) => {
    const changed = await end(tx, program, id, 'revoked', actor, reason);
    if (!changed) throw new Problem(409, 'already-ended', 'This correction has already been revoked, or has expired.');
    return requestTraining(tx, changed, { inherit: true, reason: CORRECTIONS_CHANGED }, actor);
  });
}

export async function expireCorrections(db: Database): Promise<void> {
  for (const { id, programId } of await expiredCorrections(db)) {
    await changeProgram(db, programId, async (tx, program) => {
      const changed = await end(tx, program, id, 'expired', THE_SERVICE);
      if (changed) await trainIfDue(tx, changed, 0);
    });
  }
}

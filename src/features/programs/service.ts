import { isDeepStrictEqual } from 'node:util';
import { record } from '../../core/audit.ts';
import { checkScope } from '../../core/programs/knowledge-settings.ts';
import {
  insertProgram,
  insertSettings,
  lockProgram,
  readSettings,
  requireProgram,
  withDefaults,
} from '../../core/programs/repository.ts';
import { applyPatch, RULE_SETTINGS, type Settings } from '../../core/programs/settings.ts';
import { reportVerdictChanges } from '../../core/programs/verdict-changes.ts';
import type { Services } from '../../core/services.ts';
import { checkJudgingRules } from '../../domain/results/judge.ts';
import type { Caller } from '../../http/access.ts';
import { invalidRequest } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { checkReadingSettings } from '../../reading/settings.ts';

interface ProgramRequest {
  name: string;
  patch: object;
  actor: Caller;
  reason?: string;
}

function storeSettings({ db, commitChange }: Services, { name, patch, actor, reason }: ProgramRequest) {
  return db.transaction().execute(async (tx) => {
    const created = await insertProgram(tx, name);
    const earlier = await lockProgram(tx, (await requireProgram(tx, name)).id);
    if (created) await record(tx, { programId: earlier.id, actor, action: 'program.created', subject: name, reason });

    const before = await readSettings(tx, earlier);
    const settings = withDefaults(applyPatch(before, patch) as Settings);
    const faults = [...checkJudgingRules(settings), ...checkReadingSettings(settings), ...checkScope(settings.scope)];
    if (faults.length > 0) throw invalidRequest(faults.map((message) => ({ pointer: '', message })));
    if (before.requireApproval && !settings.requireApproval && actor.role !== 'admin')
      throw new Problem(403, 'forbidden', say('approval-needs-admin'));

    if (isDeepStrictEqual(before, settings)) return { created, earlier, program: earlier, settings };
    const rejudges = RULE_SETTINGS.some((rule) => !isDeepStrictEqual(before[rule], settings[rule]));
    const { program } = await commitChange(tx, earlier, {
      action: 'settings.changed',
      actor,
      reason,
      affects: rejudges ? 'rules' : 'answers',
      affectsAlerts: !created && (rejudges || !isDeepStrictEqual(before.alerts, settings.alerts)),
      async write(changed) {
        await insertSettings(tx, changed, settings);
        return { subject: name, details: { version: changed.version, patch } };
      },
    });
    return { created, earlier, program, settings };
  });
}

export async function putProgram(services: Services, request: ProgramRequest) {
  const { earlier, ...stored } = await storeSettings(services, request);
  const before = stored.created ? stored.program : earlier;
  return { ...stored, changed: await reportVerdictChanges(services, before, stored.program, request.actor) };
}

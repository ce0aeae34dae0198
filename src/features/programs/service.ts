import { isDeepStrictEqual } from 'node:util';
import { checkJudgingRules } from '../../domain/results/judge.ts';
import { invalidRequest } from '../../http/validation.ts';
import { checkReadingSettings } from '../../reading/settings.ts';
import { scanSoon } from '../alerts/scheduling.ts';
import { type Actor, record } from '../audit/repository.ts';
import { reportVerdictChanges } from '../dataset/verdict-changes.ts';
import { trainIfDue } from '../generations/scheduling.ts';
import type { Services } from '../services.ts';
import {
  insertProgram,
  insertSettings,
  lockProgram,
  raiseVersion,
  readSettings,
  requireProgram,
  withDefaults,
} from './repository.ts';
import { applyPatch, RULE_SETTINGS, type Settings } from './settings.ts';

interface ProgramRequest {
  name: string;
  patch: object;
  actor: Actor;
  reason?: string;
}

function storeSettings({ db, config }: Services, { name, patch, actor, reason }: ProgramRequest) {
  return db.transaction().execute(async (tx) => {
    const created = await insertProgram(tx, name);
    const earlier = await lockProgram(tx, (await requireProgram(tx, name)).id);
    let program = earlier;
    const event = { programId: program.id, actor, subject: name, reason };
    if (created) await record(tx, { ...event, action: 'program.created' });

    const before = await readSettings(tx, program);
    const settings = withDefaults(applyPatch(before, patch) as Settings);
    const faults = [...checkJudgingRules(settings), ...checkReadingSettings(settings)];
    if (faults.length > 0) throw invalidRequest(faults.map((message) => ({ pointer: '', message })));

    if (!isDeepStrictEqual(before, settings)) {
      const rejudges = RULE_SETTINGS.some((rule) => !isDeepStrictEqual(before[rule], settings[rule]));
      program = await raiseVersion(tx, program, rejudges ? 'rules' : 'answers');
      await insertSettings(tx, program, settings);
      await record(tx, { ...event, action: 'settings.changed', details: { version: program.version, patch } });
      if (!created && (rejudges || !isDeepStrictEqual(before.alerts, settings.alerts))) await scanSoon(tx, program.id);
      await trainIfDue(tx, program, config.quietSeconds);
    }
    return { created, earlier, program, settings };
  });
}

export async function putProgram(services: Services, request: ProgramRequest) {
  const { earlier, ...stored } = await storeSettings(services, request);
  const before = stored.created ? stored.program : earlier;
  return { ...stored, changed: await reportVerdictChanges(services, before, stored.program, request.actor) };
}

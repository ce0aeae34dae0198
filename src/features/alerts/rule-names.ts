import { findProgram, readRules } from '../../core/programs/repository.ts';
import { applyPatch, type Settings } from '../../core/programs/settings.ts';
import type { Services } from '../../core/services.ts';
import { checkRuleNames } from '../../domain/alerts/rule-names.ts';
import { createRules } from '../../domain/samples/rules.ts';
import { invalidRequest } from '../../http/validation.ts';
import type { Message } from '../../messages/index.ts';

/** Refuses a patch to the settings whose alert rules misspell a name, and warns of names that match nothing yet. */
export async function checkPatchedRules({ db, views }: Services, name: string, patch: Settings): Promise<Message[]> {
  const patched = Object.entries(patch.alerts?.rules ?? {}).filter(([, rule]) => rule?.analytes || rule?.attributes);
  if (patched.length === 0) return [];
  const program = await findProgram(db, name);
  const current = program && (await readRules(db, program));
  const settings = applyPatch(current?.settings, patch) as Settings;
  const rules = createRules(settings, current?.limits);
  const dataset = program && (await views.latest(program)).dataset;
  const { faults, warnings } = checkRuleNames(patched, rules, settings.analyteAliases ?? {}, dataset);
  if (faults.length > 0) throw invalidRequest(faults.map((message) => ({ pointer: '/alerts/rules', message })));
  return warnings;
}

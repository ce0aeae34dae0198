import { invalidAt } from '../../../http/validation.ts';
import { type Message, say } from '../../../messages/index.ts';
import { foldText } from '../../../text/fold.ts';
import type { ModelSummary } from '../models/schemas.ts';
import type { Criterion } from './schemas.ts';

const SETTINGS = {
  class: ['suspectClass', 'expectedClass'],
  number: ['above', 'below'],
  grades: ['leastGrade'],
  authenticity: [] as string[],
};
/** Classes whose names say that nothing is wrong. */
const SOUND_CLASS =
  /^(?:healthy|fresh|authentic|genuine|pure|unadulterated|normal|negative|clean|sound|good|ok|pass|compliant|健康|新鲜|正常|合格|阴性)$/;

function refuse(setting: string, message: Message): never {
  throw invalidAt(`/${setting}`, message);
}

function resolveClasses({ suspectClass, expectedClass }: Criterion, classes: string[]): Criterion {
  if (suspectClass && expectedClass) refuse('suspectClass', say('two-criteria'));
  const setting = suspectClass ? 'suspectClass' : 'expectedClass';
  const named = suspectClass ?? expectedClass ?? classes.filter((label) => SOUND_CLASS.test(foldText(label)));
  if (named.length === 0) refuse(setting, say('name-suspect-classes', { classes }));
  const labelOf = (name: string) =>
    (classes.includes(name) ? name : classes.find((label) => foldText(label) === foldText(name))) ??
    refuse(setting, say('no-class', { name, classes }));
  return { [setting]: named.map(labelOf) };
}

/** Fills in the defaults. A criterion that could never find a suspect is refused: it would clear every sample. */
export function resolveCriterion(given: Criterion, { task, classes }: ModelSummary): Criterion {
  const settings = SETTINGS[task.kind];
  for (const [setting, value] of Object.entries(given)) {
    if (value === undefined || settings.includes(setting)) continue;
    if (settings.length === 0) refuse(setting, say('criterion-needless'));
    refuse(setting, say('criterion-misfits', { setting, settings: settings.map((text) => say('quoted', { text })) }));
  }
  if (task.kind === 'authenticity') return {};
  if (task.kind === 'grades') {
    const { leastGrade = 1 } = given;
    const worst = Math.max(...task.indicators.map(({ cuts }) => cuts.length));
    return leastGrade <= worst ? { leastGrade } : refuse('leastGrade', say('worst-grade', { worst }));
  }
  if (task.kind === 'class') return resolveClasses(given, classes!);
  const { above, below } = given;
  if (above === undefined && below === undefined) {
    refuse('above', say('name-suspect-values', { target: task.target }));
  }
  if (below! > above!) refuse('below', say('all-values-suspect'));
  return { above, below };
}

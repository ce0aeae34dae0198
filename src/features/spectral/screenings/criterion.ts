import type { Prediction } from '../../../domain/spectral/types.ts';
import { invalidAt } from '../../../http/validation.ts';
import { foldText } from '../../../text/fold.ts';
import { quote } from '../../../text/quote.ts';
import type { ModelSummary } from '../models/schemas.ts';
import type { Criterion } from './schemas.ts';

const SETTINGS = {
  class: ['suspectClass', 'expectedClass'],
  number: ['above', 'below'],
  grades: ['leastGrade'],
};
/** Classes whose names say that nothing is wrong. */
const SOUND_CLASS =
  /^(?:healthy|fresh|authentic|genuine|pure|unadulterated|normal|negative|clean|sound|good|ok|pass|compliant|健康|新鲜|正常|合格|阴性)$/;

function refuse(setting: string, message: string): never {
  throw invalidAt(`/${setting}`, message);
}

function settleClasses({ suspectClass, expectedClass }: Criterion, classes: string[]): Criterion {
  const listed = `The model's classes are ${classes.map(quote).join(', ')}.`;
  if (suspectClass && expectedClass) refuse('suspectClass', 'Give "suspectClass" or "expectedClass", not both.');
  const setting = suspectClass ? 'suspectClass' : 'expectedClass';
  const named = suspectClass ?? expectedClass ?? classes.filter((label) => SOUND_CLASS.test(foldText(label)));
  if (named.length === 0) refuse(setting, `Say what is suspect, with "suspectClass" or "expectedClass". ${listed}`);
  const labelOf = (name: string) =>
    (classes.includes(name) ? name : classes.find((label) => foldText(label) === foldText(name))) ??
    refuse(setting, `There is no class ${quote(name)}. ${listed}`);
  return { [setting]: named.map(labelOf) };
}

/** Fills in the defaults. A criterion that could never find a suspect is refused: it would clear every sample. */
export function settleCriterion(given: Criterion, { task, classes }: ModelSummary): Criterion {
  const settings = SETTINGS[task.kind];
  for (const [setting, value] of Object.entries(given)) {
    if (value === undefined || settings.includes(setting)) continue;
    refuse(setting, `"${setting}" does not fit this model. Use ${settings.map(quote).join(' or ')}.`);
  }
  if (task.kind === 'grades') {
    const { leastGrade = 1 } = given;
    const worst = Math.max(...task.indicators.map(({ cuts }) => cuts.length));
    return leastGrade <= worst ? { leastGrade } : refuse('leastGrade', `The model's worst grade is ${worst}.`);
  }
  if (task.kind === 'class') return settleClasses(given, classes!);
  const { above, below } = given;
  if (above === undefined && below === undefined) {
    refuse('above', `Say which values of ${quote(task.target)} are suspect, with "above", "below" or both.`);
  }
  if (below! > above!) refuse('below', '"below" is greater than "above", so every value would be suspect.');
  return { above, below };
}

/** Empty if the sample is not suspect. */
export function reasonsToSuspect({ class: label, value, grade, outlier }: Prediction, criterion: Criterion): string[] {
  const { suspectClass, expectedClass, above, below, leastGrade } = criterion;
  const shown = Number(value?.toPrecision(5));
  return [
    suspectClass?.includes(label!) && `The class is ${quote(label!)}.`,
    expectedClass?.includes(label!) === false &&
      `The class is ${quote(label!)}, not ${expectedClass.map(quote).join(' or ')}.`,
    above !== undefined && value! > above && `The value, ${shown}, is above ${above}.`,
    below !== undefined && value! < below && `The value, ${shown}, is below ${below}.`,
    leastGrade !== undefined && grade! >= leastGrade && `The grade is ${grade}.`,
    outlier && 'The spectrum is unlike those that the model learned from.',
  ].filter((reason) => typeof reason === 'string');
}

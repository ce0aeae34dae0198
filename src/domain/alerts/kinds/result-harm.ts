// The part of a `result` alert that is about harm, which needs no failure.
import { type Message, say } from '../../../messages/index.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { type AcuteFigures, CHILD_KG, harmRank } from '../../harm/acute.ts';
import { figuresAt } from '../../harm/columns.ts';
import type { ResultRule } from '../settings.ts';

export interface Harmful extends AcuteFigures {
  analyte: string;
}

export const isAboutHarm = ({ percentOfArfd, gramsToArfd }: ResultRule) => (percentOfArfd ?? gramsToArfd) !== undefined;

/** The share of the ARfD decides where both the rule and the result have one, and otherwise the grams do. */
function isHarmful(
  rule: ResultRule,
  { gramsToArfd, percentOfArfd }: NonNullable<Dataset['harm']>['results'],
  result: number,
) {
  const percent = percentOfArfd[result]!;
  if (rule.percentOfArfd !== undefined && !Number.isNaN(percent)) return percent >= rule.percentOfArfd;
  return gramsToArfd[result]! <= (rule.gramsToArfd ?? -1);
}

export function hasHarmful({ table, harm }: Dataset, rules: ResultRule[], row: number): boolean {
  for (const rule of rules) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (isHarmful(rule, harm!.results, result)) return true;
    }
  }
  return false;
}

/** The sample's results that meet a rule's conditions on harm. */
export function harmfulResults({ table, harm }: Dataset, rule: ResultRule, row: number): number[] {
  const found = [];
  for (let result = table.resultStarts[row]!; harm && result < table.resultStarts[row + 1]!; result++) {
    if (isHarmful(rule, harm.results, result)) found.push(result);
  }
  return found;
}

/** Worst first. */
export function describeHarms({ analytes, harm }: Dataset, results: number[]): Harmful[] {
  return [...new Set(results)]
    .map((result) => ({ analyte: String(analytes.values[analytes.codes[result]!]), ...figuresAt(harm!, result) }))
    .sort((a, b) => harmRank(b) - harmRank(a));
}

export function sayHarm({ analyte, gramsToArfd, percentOfArfd }: Harmful): Message {
  return percentOfArfd === null
    ? say('alert-harm-grams', { analyte, grams: Number(gramsToArfd!.toPrecision(3)), kg: CHILD_KG })
    : say('alert-harm-percent', { analyte, percent: percentOfArfd });
}

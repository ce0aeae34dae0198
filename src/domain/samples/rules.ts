import type { Method } from '../columnar/scope.ts';
import type { FoodClass } from '../knowledge/food-groups.ts';
import type { ResultEntry, SampleEntry, Verdict } from '../records.ts';
import { createDoseFinder } from '../reference/doses.ts';
import { createPortionFinder } from '../reference/portions.ts';
import { namingCodes, type Reference } from '../reference/reference.ts';
import { type AnalyteName, createAnalyteNamer } from '../results/analytes.ts';
import { createJudge, type JudgingRules } from '../results/judge.ts';
import type { Judgement, ResultToJudge, ReviewReason } from '../results/judgement.ts';
import { createUnitReaders } from '../results/units.ts';
import { AttributeRules, type AttributeSettings } from './attributes.ts';
import { createLimitFiller, type LegalLimit } from './legal-limits.ts';
import { createLimitKeys } from './limit-names.ts';
import { mergeStatements, resultsEverIn, type Statement } from './merge.ts';
import { joinPlanUnits } from './plan-rows.ts';
import { shareLimits } from './shared-limits.ts';

/** The settings that decide what stored text means. */
export interface RuleSettings extends JudgingRules {
  analyteAliases?: Record<string, string>;
  attributes?: Record<string, AttributeSettings>;
  foods?: Record<string, Partial<FoodClass>>;
  scope?: Record<string, Method>;
}

export interface JudgedResult {
  written: ResultEntry;
  /** `written`, or a copy with the limit from the program's table or from another result. */
  judged: ResultToJudge;
  analyte: AnalyteName;
  judgement: Judgement;
}

export interface JudgedSample {
  entry: SampleEntry;
  verdict: Verdict;
  basis: Judgement['basis'];
  review: ReviewReason | null;
  results: JudgedResult[];
}

export type Rules = ReturnType<typeof createRules>;

export function createRules(settings: RuleSettings, limits: readonly LegalLimit[] = [], reference: Reference = {}) {
  const aliases = settings.analyteAliases ?? {};
  const nameAnalyte = namingCodes(createAnalyteNamer(aliases), reference.analytes);
  const judgeResult = createJudge(settings);
  const attributes = new AttributeRules(settings.attributes, reference.foods, settings.foods);
  const limitKeys = createLimitKeys(nameAnalyte, attributes, reference);
  const fillLimit = createLimitFiller(limits, {
    keys: limitKeys,
    attributes,
    judge: judgeResult,
    readUnit: createUnitReaders(settings.units ?? {}).readUnit,
  });
  const naming = { nameAnalyte, attributeKey: attributes.key };

  function judge(statements: readonly Statement[]): JudgedSample {
    const entry = mergeStatements(statements, naming);
    const fromTable = entry.results.map((written) => fillLimit(written, entry));
    const filled = shareLimits(fromTable, resultsEverIn(statements), nameAnalyte);
    const joined = joinPlanUnits(filled, nameAnalyte);
    const results = entry.results.map((written, index) => {
      const judged = filled[index]!;
      const alone = judgeResult(judged, entry.verdict);
      // A unit that fails by itself fails its plan, even where the other units can't be read.
      const judgement =
        joined[index] === judged || alone.verdict === 'fail' ? alone : judgeResult(joined[index]!, entry.verdict);
      return { written, judged, analyte: nameAnalyte(written.analyte), judgement };
    });
    const { verdict, basis } = verdictOf(entry, results);
    return { entry, results, verdict, basis, review: reviewOf(entry, results, verdict) };
  }

  /** The sample as one batch alone has it. */
  const judgeAlone = (entry: SampleEntry) => judge([{ entry, replaces: false }]);

  const doseOf = createDoseFinder(reference.doses, { analytes: reference.analytes, aliases, nameAnalyte });
  const portionsOf = createPortionFinder(reference.portions, limitKeys);
  const methods = settings.scope ?? {};

  return {
    limits,
    methods,
    limitKeys,
    reference,
    doseOf,
    portionsOf,
    nameAnalyte,
    judgeResult,
    attributes,
    judge,
    judgeAlone,
  };
}

function verdictOf(entry: SampleEntry, results: JudgedResult[]): Pick<JudgedSample, 'verdict' | 'basis'> {
  for (const verdict of ['fail', 'pass'] as const) {
    const deciding = results.filter(({ judgement }) => judgement.verdict === verdict);
    if (entry.verdict === verdict || deciding.some(({ judgement }) => judgement.basis === 'stated')) {
      return { verdict, basis: 'stated' };
    }
    if (deciding.length > 0) return { verdict, basis: 'computed' };
  }
  return { verdict: 'unjudged', basis: entry.verdict ? 'stated' : null };
}

function reviewOf(entry: SampleEntry, results: JudgedResult[], verdict: Verdict): ReviewReason | null {
  if (entry.verdict === 'problem') return 'problem-finding';
  const ofResult = results.find(({ judgement }) => judgement.review)?.judgement.review;
  return (
    ofResult ?? (verdict === 'unjudged' || (verdict === 'pass' && entry.verdict === 'unjudged') ? 'not-judged' : null)
  );
}

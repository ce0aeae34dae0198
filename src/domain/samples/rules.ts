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
import { gravestByAnalyte } from './gravest.ts';
import { createCircumstances, createLimitFiller, type LegalLimit } from './legal-limits.ts';
import { createLimitKeys } from './limit-names.ts';
import { afterRetests, mergeStatements, resultsEverIn, type Statement } from './merge.ts';
import { joinPlanUnits } from './plan-rows.ts';
import { RepeatedAnalytes } from './repeated-analytes.ts';
import { ResultMemo } from './result-memo.ts';
import { shareLimits } from './shared-limits.ts';

/** The settings that decide what stored text means. */
export interface RuleSettings extends JudgingRules {
  analyteAliases?: Record<string, string>;
  attributes?: Record<string, AttributeSettings>;
  foods?: Record<string, Partial<FoodClass>>;
  scope?: Record<string, Method>;
}

/** Samples that have the same result share one of these, so it is never changed. */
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
  /** One of them for each analyte. */
  gravest: JudgedResult[];
}

export type Rules = ReturnType<typeof createRules>;

export function createRules(settings: RuleSettings, limits: readonly LegalLimit[] = [], reference: Reference = {}) {
  const aliases = settings.analyteAliases ?? {};
  const nameAnalyte = namingCodes(createAnalyteNamer(aliases), reference.analytes);
  const judgeResult = createJudge(settings);
  const attributes = new AttributeRules(settings.attributes, reference.foods, settings.foods);
  const limitKeys = createLimitKeys(nameAnalyte, attributes, reference);
  const bySpelling = (written: string) => ({ ...nameAnalyte(written), key: nameAnalyte(written).spellingKey });
  const { readUnit } = createUnitReaders(settings.units ?? {});
  const fillLimit = createLimitFiller(limits, {
    keys: limits[0]?.bySpelling ? createLimitKeys(bySpelling, attributes, reference) : limitKeys,
    attributes,
    judge: judgeResult,
    readUnit,
  });
  const naming = { nameAnalyte, attributeKey: attributes.key };

  const repeats = new RepeatedAnalytes(nameAnalyte);
  const memo = new ResultMemo({
    judgeResult,
    nameAnalyte,
    fillLimit,
    repeats,
    circumstancesOf: createCircumstances(limits, attributes),
  });

  /** Results of one analyte may share a limit, or be the units of one plan. `ever` has those that were replaced too. */
  function judgeTogether(results: JudgedResult[], ever: readonly ResultEntry[], { verdict }: SampleEntry) {
    const filled = shareLimits(
      results.map(({ judged }) => judged),
      ever,
      nameAnalyte,
    );
    const joined = joinPlanUnits(filled, nameAnalyte);
    return results.map((result, index): JudgedResult => {
      const judged = filled[index]!;
      if (joined[index] === result.judged) return result;
      const alone = judgeResult(judged, verdict);
      // A unit that fails by itself fails its plan, even where the other units can't be read.
      const judgement =
        joined[index] === judged || alone.verdict === 'fail' ? alone : judgeResult(joined[index]!, verdict);
      return { ...result, judged, judgement };
    });
  }

  function judgeMerged(entry: SampleEntry, ever: readonly ResultEntry[]): JudgedSample {
    const known = memo.lookUp(entry);
    let results = memo.judgeEach(known, entry);
    const repeated = repeats.indexesIn(known);
    if (ever !== entry.results) results = judgeTogether(results, ever, entry);
    else if (repeated.length > 0) {
      const some = repeated.map((index) => results[index]!);
      const together = judgeTogether(
        some,
        some.map(({ written }) => written),
        entry,
      );
      for (const [at, index] of repeated.entries()) results[index] = together[at]!;
    }
    const { verdict, basis } = verdictOf(entry, results);
    const gravest = repeated.length > 0 ? gravestByAnalyte(results) : results;
    return { entry, results, gravest, verdict, basis, review: reviewOf(entry, results, verdict) };
  }

  /** The sample as one batch alone has it. */
  const judgeAlone = (entry: SampleEntry) => judgeMerged(afterRetests(entry, naming), entry.results);
  const judge = (statements: readonly Statement[]) =>
    judgeMerged(mergeStatements(statements, naming), resultsEverIn(statements));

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
    readUnit,
    judgeResult,
    attributes,
    judge,
    judgeAlone,
  };
}

function verdictOf(entry: SampleEntry, results: JudgedResult[]): Pick<JudgedSample, 'verdict' | 'basis'> {
  const ofFailure = basisOf('fail', entry, results);
  if (ofFailure) return { verdict: 'fail', basis: ofFailure };
  const ofPass = basisOf('pass', entry, results);
  if (ofPass) return { verdict: 'pass', basis: ofPass };
  return { verdict: 'unjudged', basis: entry.verdict ? 'stated' : null };
}

/** Null if neither the sample nor any result has that verdict. */
function basisOf(verdict: Verdict, entry: SampleEntry, results: JudgedResult[]): Judgement['basis'] {
  let basis: Judgement['basis'] = entry.verdict === verdict ? 'stated' : null;
  for (let index = 0; index < results.length && basis !== 'stated'; index++) {
    const { judgement } = results[index]!;
    if (judgement.verdict === verdict) basis = judgement.basis;
  }
  return basis;
}

function reviewOf(entry: SampleEntry, results: JudgedResult[], verdict: Verdict): ReviewReason | null {
  if (entry.verdict === 'problem') return 'problem-finding';
  const ofResult = results.find(({ judgement }) => judgement.review)?.judgement.review;
  return (
    ofResult ?? (verdict === 'unjudged' || (verdict === 'pass' && entry.verdict === 'unjudged') ? 'not-judged' : null)
  );
}

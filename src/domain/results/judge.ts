import { type Message, say } from '../../messages/index.ts';
import type { ResultEntry, StatedVerdict, Verdict } from '../records.ts';
import type { Amount } from './amount.ts';
import { createTraitsReader } from './analyte-traits.ts';
import { UNMEASURED_CLOSENESS } from './assessment.ts';
import { createCellReaders } from './cells.ts';
import { type Evaluation, evaluate } from './evaluation.ts';
import * as faults from './faults.ts';
import type { Judgement, ResultFault, ResultToJudge, ReviewReason } from './judgement.ts';
import { readLimit } from './limit.ts';
import { readUncertainty } from './uncertainty.ts';
import { createUnitReaders, isKnownUnit } from './units.ts';
import { readValue } from './value.ts';

export interface JudgingRules {
  /** A program's own spelling → a known unit. */
  units?: Record<string, string>;
  /** The measurement uncertainty of chemical results that give none, such as `50%`. */
  uncertainty?: string;
  /** A program's own word → a value or limit that can be read, such as `ND`. */
  resultWords?: Record<string, string>;
  /** A spelling → the analyte that it means. */
  analyteAliases?: Record<string, string>;
}

export type Judge = (result: ResultToJudge, sampleVerdict?: StatedVerdict) => Judgement;

const NO_FAULTS: readonly ResultFault[] = Object.freeze([]);

/** A default applies to results in every unit, so a bare number would mean nothing. */
function defaultUncertainty(rules: JudgingRules): Amount | null {
  const amount = readUncertainty(rules.uncertainty ?? '');
  return amount.kind === 'amount' && isKnownUnit(amount.unit) ? amount : null;
}

function isValueOrLimit(text: string): boolean {
  const value = readValue(text);
  if (value?.kind === 'value') return value.unit === '' || isKnownUnit(value.unit);
  return readLimit(text)?.kind !== 'unreadable';
}

/** Messages for the settings that can't be read. */
export function checkJudgingRules(rules: JudgingRules): Message[] {
  const messages: Message[] = Object.entries(rules.units ?? {})
    .filter(([, unit]) => !isKnownUnit(unit))
    .map(([spelling, unit]) => say('setting-unknown-unit', { spelling, unit }));
  if (rules.uncertainty && !defaultUncertainty(rules))
    messages.push(say('setting-uncertainty', { text: rules.uncertainty }));
  for (const [word, meaning] of Object.entries(rules.resultWords ?? {})) {
    if (!isValueOrLimit(meaning)) messages.push(say('setting-result-word', { word, meaning }));
  }
  return messages;
}

const isEmpty = (evaluation: Evaluation) => evaluation.blocking.includes(faults.MISSING_VALUE);

/** The sum is judged instead of its parts, unless a part has a limit or a verdict of its own. */
const needsNoVerdict = ({ partOfSum, verdict }: ResultEntry, { hasLimit }: Evaluation) =>
  partOfSum === true && (verdict ? verdict === 'unjudged' : !hasLimit);

function reviewOf(evaluation: Evaluation, verdict: Verdict, result: ResultEntry): ReviewReason | null {
  const stated = result.verdict;
  const { outcome, review } = evaluation.assessment;
  if (verdict === 'fail') return null;
  if (verdict === 'pass') return outcome === 'fail' ? 'pass-above-limit' : review;
  if (stated === 'problem') return 'problem-finding';
  if (needsNoVerdict(result, evaluation)) return null;
  if (stated) return isEmpty(evaluation) ? null : 'not-judged';
  return outcome === 'detected' ? 'detected-without-limit' : 'not-judged';
}

/** A warning where the numbers don't support the verdict that the result gets. */
function mismatchOf(result: ResultEntry, evaluation: Evaluation, sampleVerdict?: StatedVerdict): faults.Fault | null {
  const { value = '', limit = '', verdict: stated } = result;
  const { outcome, review } = evaluation.assessment;
  if (!evaluation.hasLimit || evaluation.blocking.length > 0) return null;
  if (!stated) {
    if (outcome === 'undecided')
      return evaluation.warnings.some(faults.explainsNoVerdict) ? null : faults.undecided(value, limit);
    return outcome === 'fail' && sampleVerdict === 'pass' ? faults.failsPassingSample(value, limit) : null;
  }
  const disagrees = stated === 'fail' ? outcome === 'pass' && review !== 'pass-above-limit' : outcome === 'fail';
  return disagrees ? faults.disagreement(stated, value, limit) : null;
}

function faultsOf(result: ResultEntry, evaluation: Evaluation, sampleVerdict?: StatedVerdict): readonly ResultFault[] {
  const mismatch = mismatchOf(result, evaluation, sampleVerdict);
  if (!mismatch && evaluation.blocking.length === 0 && evaluation.warnings.length === 0) return NO_FAULTS;
  const isPart = needsNoVerdict(result, evaluation);
  if ((isPart || result.verdict === 'unjudged') && isEmpty(evaluation)) return NO_FAULTS;
  const isStated = result.verdict || sampleVerdict === 'pass' || sampleVerdict === 'fail';
  const severity = isStated || isPart ? 'warning' : 'error';
  const found = mismatch ? [...evaluation.warnings, mismatch] : evaluation.warnings;
  // A value may be assessed on two bases, or have several parts.
  const warnings = [...new Map(found.map((fault) => [fault.code, fault])).values()];
  return [
    ...evaluation.blocking.map((fault): ResultFault => ({ ...fault, severity })),
    ...warnings.map((fault): ResultFault => ({ ...fault, severity: 'warning' })),
  ];
}

/** Judges results under a program's rules. Keep one for many results: it remembers the texts that it has read. */
export function createJudge(rules: JudgingRules): Judge {
  const context = {
    ...createUnitReaders(rules.units ?? {}),
    traitsOf: createTraitsReader(rules.analyteAliases ?? {}),
    defaultUncertainty: defaultUncertainty(rules),
  };
  const cellsOf = createCellReaders(rules.resultWords ?? {});

  return (result, sampleVerdict) => {
    const evaluation = evaluate(result, cellsOf(result), context);
    const { outcome, exceedance, ratio } = evaluation.assessment;
    const closeness = evaluation.assessment.closeness ?? (evaluation.amount === null ? UNMEASURED_CLOSENESS : null);
    const computed = outcome === 'pass' || outcome === 'fail' ? outcome : null;
    const verdict = result.verdict === 'problem' ? 'unjudged' : (result.verdict ?? computed ?? 'unjudged');
    return {
      verdict,
      basis: result.verdict ? 'stated' : computed && 'computed',
      closeness: verdict === 'fail' ? 1 : evaluation.isNonDetect ? 0 : closeness,
      amount: evaluation.amount,
      limit: evaluation.limit,
      reportingLimit: evaluation.reportingLimit,
      isMassFraction: evaluation.isMassFraction,
      exceedance: verdict === 'fail' ? exceedance : 1,
      ratio,
      review: reviewOf(evaluation, verdict, result),
      faults: faultsOf(result, evaluation, sampleVerdict),
    };
  };
}

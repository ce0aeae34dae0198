import { quote } from '../../text/quote.ts';
import type { ResultEntry, StatedVerdict, Verdict } from '../records.ts';
import type { Amount } from './amount.ts';
import { createCellReaders } from './cells.ts';
import * as faults from './faults.ts';
import type { Judgement, ResultFault, ResultToJudge, ReviewReason } from './judgement.ts';
import { readLimit } from './limit.ts';
import { readUncertainty } from './uncertainty.ts';
import { createUnitReader, isKnownUnit } from './units.ts';
import { readValue } from './value.ts';
import { type Weighing, weigh } from './weighing.ts';

export interface JudgingRules {
  /** A program's own spelling → a known unit. */
  units?: Record<string, string>;
  /** The measurement uncertainty of results that give none, such as `50%`. */
  uncertainty?: string;
  /** A program's own word → a value or limit that can be read, such as `ND`. */
  resultWords?: Record<string, string>;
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
export function checkJudgingRules(rules: JudgingRules): string[] {
  const messages = Object.entries(rules.units ?? {})
    .filter(([, unit]) => !isKnownUnit(unit))
    .map(
      ([spelling, unit]) =>
        `units: ${quote(spelling)} stands for ${quote(unit)}, which is not a known unit such as "mg/kg".`,
    );
  if (rules.uncertainty && !defaultUncertainty(rules)) {
    messages.push(
      `uncertainty: ${quote(rules.uncertainty)} is neither a percentage below 100, such as "50%", nor an amount with its unit.`,
    );
  }
  for (const [word, meaning] of Object.entries(rules.resultWords ?? {})) {
    if (!isValueOrLimit(meaning)) messages.push(faults.unreadableResultWord(word, meaning));
  }
  return messages;
}

const isEmpty = (weighing: Weighing) => weighing.obstacles.includes(faults.MISSING_VALUE);

function reviewOf(weighing: Weighing, verdict: Verdict, stated?: StatedVerdict): ReviewReason | null {
  const { outcome, review } = weighing.assessment;
  if (verdict === 'fail') return null;
  if (verdict === 'pass') return outcome === 'fail' ? 'pass-above-limit' : review;
  if (stated === 'problem') return 'problem-finding';
  if (stated) return isEmpty(weighing) ? null : 'not-judged';
  return outcome === 'detected' ? 'detected-without-limit' : 'not-judged';
}

/** Where the numbers don't bear out the verdict that the result gets. */
function doubtAbout(result: ResultEntry, weighing: Weighing, sampleVerdict?: StatedVerdict): faults.Problem | null {
  const { value = '', limit = '', verdict: stated } = result;
  const { outcome, review } = weighing.assessment;
  if (!weighing.hasLimit || weighing.obstacles.length > 0) return null;
  if (!stated) {
    if (outcome === 'undecided') return faults.undecided(value, limit);
    return outcome === 'fail' && sampleVerdict === 'pass' ? faults.failsPassingSample(value, limit) : null;
  }
  const disagrees = stated === 'fail' ? outcome === 'pass' && review !== 'pass-above-limit' : outcome === 'fail';
  return disagrees ? faults.disagreement(stated, outcome, value, limit) : null;
}

function faultsOf(result: ResultEntry, weighing: Weighing, sampleVerdict?: StatedVerdict): readonly ResultFault[] {
  const doubt = doubtAbout(result, weighing, sampleVerdict);
  if (!doubt && weighing.obstacles.length === 0 && weighing.notes.length === 0) return NO_FAULTS;
  if (result.verdict === 'unjudged' && isEmpty(weighing)) return NO_FAULTS;
  const severity = result.verdict || sampleVerdict === 'pass' || sampleVerdict === 'fail' ? 'warning' : 'error';
  const warnings = doubt ? [...weighing.notes, doubt] : weighing.notes;
  return [
    ...weighing.obstacles.map((problem): ResultFault => ({ ...problem, severity })),
    ...warnings.map((problem): ResultFault => ({ ...problem, severity: 'warning' })),
  ];
}

/** Judges results under a program's rules. Keep one for many results: it remembers the texts that it has read. */
export function createJudge(rules: JudgingRules): Judge {
  const program = { readUnit: createUnitReader(rules.units ?? {}), uncertainty: defaultUncertainty(rules) };
  const cellsOf = createCellReaders(rules.resultWords ?? {});

  return (result, sampleVerdict) => {
    const weighing = weigh(result, cellsOf(result), program);
    const { outcome, closeness, exceedance, ratio } = weighing.assessment;
    const computed = outcome === 'pass' || outcome === 'fail' ? outcome : null;
    const verdict = result.verdict === 'problem' ? 'unjudged' : (result.verdict ?? computed ?? 'unjudged');
    return {
      verdict,
      basis: result.verdict ? 'stated' : computed && 'computed',
      closeness: verdict === 'fail' ? 1 : weighing.isNonDetect ? 0 : closeness,
      amount: weighing.amount,
      exceedance: verdict === 'fail' ? exceedance : 1,
      ratio,
      review: reviewOf(weighing, verdict, result.verdict),
      faults: faultsOf(result, weighing, sampleVerdict),
    };
  };
}

import type { FindingCode, Message } from '../../messages/index.ts';
import type { ResultEntry, Verdict } from '../records.ts';

/** A result as the judge is handed it. */
export interface ResultToJudge extends ResultEntry {
  /** Set where the limit comes from the program's table: that row's analyte as written, which may name a basis. */
  limitAnalyte?: string;
}

export type ReviewReason =
  'detected-without-limit' | 'problem-finding' | 'pass-above-limit' | 'reporting-limit-above-limit' | 'not-judged';

/** Something wrong with a result's text. An error refuses the row; a warning keeps it. */
export interface ResultFault {
  field: 'value' | 'unit' | 'lod' | 'limit' | 'uncertainty' | 'verdict';
  severity: 'error' | 'warning';
  /** Stable, and shared by all faults of one kind. */
  code: FindingCode;
  message: Message;
}

/** What a result's text means under a program's rules. */
export interface Judgement {
  verdict: Verdict;
  /** Null where the result is unjudged and nobody stated so. */
  basis: 'stated' | 'computed' | null;
  /** u: 0 for a non-detect, 1 at the limit or failing. Null for a measured amount that has no limit to be near to. */
  closeness: number | null;
  /** The value in its dimension's base unit and its analyte's own basis, or null. Set whenever `closeness` is null. */
  amount: number | null;
  /** The upper limit in the unit of `amount`: 0 where none may be present, and null where there is no such limit. */
  limit: number | null;
  /** Of a non-detect: the amount below which it lies, in the same unit. */
  reportingLimit: number | null;
  /** Whether `amount` is in mg for each kg of the food as it is. */
  isMassFraction: boolean;
  /** How many times past its limit a failing result is: finite, and at least 1. 1 for any other. */
  exceedance: number;
  /** A measured value over an upper limit, in one unit. */
  ratio: number | null;
  review: ReviewReason | null;
  faults: readonly ResultFault[];
}

/** An amount exactly at its LOD also has closeness 0, but it is a detection. */
export const isNonDetect = ({ verdict, closeness, amount }: Judgement) =>
  verdict === 'pass' && closeness === 0 && !(amount! > 0);

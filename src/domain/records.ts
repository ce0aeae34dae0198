import type { DatePrecision } from './dates/forms.ts';

export const VERDICTS = ['pass', 'fail', 'unjudged'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** `problem` is a problem finding (问题项): not judged, and never shown as safe. */
export type StatedVerdict = Verdict | 'problem';

export const STRATEGIES = ['routine', 'targeted', 'failures-only', 'follow-up'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export type AttributeType = 'number' | 'category';

/** One result as the laboratory wrote it. This is a stored format: fields may be added, never changed. */
export interface ResultEntry {
  analyte: string;
  value?: string;
  unit?: string;
  lod?: string;
  limit?: string;
  /** Where the file gives these their own unit column. */
  limitUnit?: string;
  lodUnit?: string;
  uncertainty?: string;
  verdict?: StatedVerdict;
  /** The word behind `verdict`, where it was another one. */
  verdictText?: string;
  /** What the value is expressed on, where a column says so: `dry matter`, `fat`, or SSD2's `B003A`. */
  expressedAs?: string;
  /** CCα, in the value's unit: the value from which the result is past its limit beyond doubt. */
  decisionLimit?: string;
  /** It is reported as a part of a sum, and the limit is the sum's. */
  partOfSum?: true;
  /** The subsample, portion, replicate or unit that was tested. */
  subsample?: string;
  /** It is marked as a retest, so it stands in place of the first test. */
  retest?: true;
  /** Set where a separator in this result's numbers could be read two ways, and its column decided. */
  decimalMark?: '.' | ',';
}

/**
 * The cells of an SSD2 file, by element: one text for all of a sample's results, or one for each. In a list, null is for a
 * result that came without that column.
 */
export type Ssd2Cells = Record<string, string | (string | null)[]>;

/** What one batch says of one sample. Dates are ISO days. This is a stored format too. */
export interface SampleEntry {
  id: string;
  sampledOn: string;
  /** The date came from the request's defaults, so it says nothing about trends. */
  dateIsDefault?: true;
  reportedOn?: string;
  producedOn?: string;
  /** Set where only a month or a year was written. The date is then its first day. */
  sampledOnPrecision?: DatePrecision;
  producedOnPrecision?: DatePrecision;
  shelfLife?: string;
  strategy?: Strategy;
  verdict?: StatedVerdict;
  /** Names are users' text (`constructor` too), so read them through `Object.entries`. Empty cells are left out. */
  attributes: Record<string, string | number>;
  results: ResultEntry[];
  /** Kept here, since a row's own id would stop equal results from being shared. */
  ssd2?: Ssd2Cells;
}

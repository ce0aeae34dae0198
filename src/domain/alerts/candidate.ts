// What a scan finds in a program's samples. `Report` and `ChartPoint` are stored formats.
import type { AttributeValue } from '../samples/attributes.ts';
import type { Harmful } from './kinds/result-harm.ts';

export const TRENDS = ['failures', 'levels'] as const;
export type Trend = (typeof TRENDS)[number];

export const KINDS = ['result', ...TRENDS, 'limit', 'drift'] as const;
export type Kind = (typeof KINDS)[number];

/** By the attribute's name, or `analyte`. Empty for the whole program. */
export type SegmentName = Record<string, AttributeValue>;

export interface Report {
  kind: Kind;
  segment: SegmentName;
  segments: SegmentName[];
  food: AttributeValue | null;
  since: string;
  raisedOn: string;
  lastOn: string;
  observed: number;
  expected: number;
  samples: number;
  rules: string[];
  results: { analyte: string; exceedance: number; severity: number }[];
  earlierFailure: EarlierFailure | null;
  /** The results that meet a rule about harm, worst first, and whether the sample fails. */
  harm?: { results: Harmful[]; sampleFails: boolean };
  /** The analyte on which most of a trend's samples fail, and how many do. */
  hazard?: { analyte: string; failures: number };
  /** Set in an analyte's trend if no sample lists a non-detect of it, so that `samples` are only its detections. */
  ofDetections?: true;
  limitChange?: LimitChangeReport;
  /** The spectral model that no longer agrees with the laboratory. */
  drift?: { model: string; name: string; bias: number };
}

export const REPEATS = ['hazard', 'food', 'rate'] as const;

export interface EarlierFailure {
  id: string;
  sampledOn: string;
  producer: AttributeValue;
  /** Why it counts. 0.2.0 asked for no reason. */
  repeats?: (typeof REPEATS)[number];
}

export interface LimitChangeReport {
  direction: 'lowered' | 'raised';
  /** As the records or the table write them. */
  from: string;
  to: string;
  source: 'records' | 'table';
  /** How many of the recent samples are past the old limit, and the new one. */
  failingBefore: number;
  failingAfter: number;
  /** Samples of the year after the change that fail only because of it. */
  failingSince: number;
}

/** A report with only what every kind has. */
export function blankReport(kind: Kind, date: string): Report {
  const lists = { segments: [], rules: [], results: [] };
  const figures = { observed: 0, expected: 0, samples: 0 };
  return {
    kind,
    segment: {},
    food: null,
    since: date,
    raisedOn: date,
    lastOn: date,
    ...figures,
    ...lists,
    earlierFailure: null,
  };
}

/** One day of a segment's chart. */
export interface ChartPoint {
  date: string;
  samples: number;
  observed: number;
  expected: number;
  statistic: number;
  threshold: number;
}

export interface AlertCandidate {
  report: Report;
  /** What it is about, for a kind whose alerts are not told apart by their evidence. */
  subject?: string;
  /** The ids of all the samples that the report counts. */
  samples: string[];
  /** Those that failed, or came nearer to a limit than expected. */
  evidence: string[];
  series: ChartPoint[];
  /** The day on which the last of the evidence was known. */
  knownDay: number;
}

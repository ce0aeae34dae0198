// What a scan finds in a program's samples. `Report` and `ChartPoint` are stored formats.
import type { AttributeValue } from '../samples/attributes.ts';

export const TRENDS = ['failures', 'levels'] as const;
export type Trend = (typeof TRENDS)[number];

export const KINDS = ['result', ...TRENDS] as const;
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
  earlierFailure: { id: string; sampledOn: string; producer: AttributeValue } | null;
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
  /** The ids of all the samples that the report counts. */
  samples: string[];
  /** Those that failed, or came nearer to a limit than expected. */
  evidence: string[];
  series: ChartPoint[];
  /** The day on which the last of the evidence was known. */
  knownDay: number;
}

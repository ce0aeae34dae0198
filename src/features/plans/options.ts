import type { Option } from '../../domain/plans/allocation.ts';
import type { PlanSegment } from '../../domain/plans/segment-index.ts';
import type { SampleEntry } from '../../domain/records.ts';
import { mean } from '../../numeric/statistics.ts';
import type { SampleForecast } from '../forecast/index.ts';

export interface PlanOption extends Option {
  candidate?: SampleEntry;
  /** Indices of the entries that it stands for. */
  members: number[];
}

/** So that one segment cannot take a whole plan. */
const LARGEST_PORTION = 0.2;
const ANALYTES = 5;

export function candidateOptions(
  segments: PlanSegment[],
  entries: SampleEntry[],
  forecasts: SampleForecast[],
  suspects: Set<string>,
): PlanOption[] {
  return segments.flatMap(({ members }, segment) =>
    members.map((member) => {
      const { id, probability } = forecasts[member]!;
      return {
        segment,
        probability,
        urgent: suspects.has(id),
        size: 1,
        portion: 1,
        candidate: entries[member],
        members: [member],
      };
    }),
  );
}

/** Without a cap, a segment's first share is at most its recent number of samples, since more may not be available. */
export function segmentOptions(
  segments: PlanSegment[],
  forecasts: SampleForecast[],
  budget: number,
  caps: number[],
): PlanOption[] {
  return segments.map(({ members }, segment) => ({
    segment,
    probability: mean(members.map((member) => forecasts[member]!.probability)),
    size: Number.POSITIVE_INFINITY,
    portion: Number.isFinite(caps[segment])
      ? caps[segment]!
      : Math.min(members.length, Math.ceil(budget * LARGEST_PORTION)),
    members,
  }));
}

export function analytesOf({ members }: PlanOption, forecasts: SampleForecast[]): string[] {
  const votes = new Map<string, number>();
  for (const member of members) {
    const { probability, analytes } = forecasts[member]!;
    for (const [rank, { analyte }] of analytes.entries())
      votes.set(analyte, (votes.get(analyte) ?? 0) + probability / (rank + 1));
  }
  return [...votes.keys()].sort((a, b) => votes.get(b)! - votes.get(a)!).slice(0, ANALYTES);
}

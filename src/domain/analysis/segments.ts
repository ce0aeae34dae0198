import { sum, wilsonInterval } from '../../numeric/statistics.ts';
import { FAIL } from '../columnar/sample-table.ts';
import { LEVELS, type Scores } from '../risk/labels.ts';
import { SHRINKAGE } from '../risk/weights.ts';
import type { Frame } from './frame.ts';
import { type Group, groupsOf, perBlock, type Selection, verdictAt } from './groups.ts';
import { rateOf, tallier } from './tally.ts';
import { trendsOf } from './trends.ts';

export type Segment = ReturnType<typeof analyse>[number];

function scorer(scores: Scores | null) {
  if (!scores) return () => ({ meanRisk: null, levels: null });
  const sumBlock = perBlock((rows) => {
    const block = { risk: 0, levels: LEVELS.map(() => 0) };
    for (const row of rows) {
      block.risk += scores.risk[row]!;
      block.levels[scores.level[row]!]!++;
    }
    return block;
  });
  return (group: Group) => {
    const blocks = group.blocks.map(sumBlock);
    const counts = LEVELS.map((_, level) => sum(blocks.map(({ levels }) => levels[level]!)));
    return {
      meanRisk: sum(blocks.map(({ risk }) => risk)) / sum(counts),
      levels: Object.fromEntries(LEVELS.map((level, index) => [level, counts[index]!])),
    };
  };
}

function describeFailures(frame: Frame, scores: Scores | null, group: Group) {
  const fails = (_: number, index: number) => verdictAt(frame, group, index) === FAIL;
  const risks = scores ? group.rows.filter(fails).map((row) => scores.risk[row]!) : [];
  const exceedances = (group.results ?? [])
    .filter(fails)
    .map((result) => frame.dataset.table.results.exceedance[result]!)
    // A failure with no limit to measure against has an exceedance of 1, which says nothing.
    .filter((exceedance) => exceedance !== 1);
  const meanOf = (values: number[]) => (values.length > 0 ? sum(values) / values.length : null);
  return {
    meanRiskOfFailed: meanOf(risks),
    meanExceedance: meanOf(exceedances),
    maxExceedance: exceedances.length > 0 ? exceedances.reduce((a, b) => Math.max(a, b)) : null,
  };
}

function lastDayOf({ dataset: { table } }: Frame, { include }: Selection): number {
  const { day, dateIsDefault } = table.samples;
  return day.findLast((_, row) => !dateIsDefault[row] && (include?.(row) ?? true)) ?? 0;
}

/** Counts, rates, trends and risks for each segment. Throws `TooManyGroups` if there are more than `most`. */
export function analyse(frame: Frame, scores: Scores | null, selection: Selection, most?: number) {
  const groups = groupsOf(frame, selection, most);
  const tallies = groups.map(tallier(frame));
  const trends = trendsOf(frame, groups, lastDayOf(frame, selection));
  const scoresOf = scorer(scores);
  const allFailures = sum(tallies.map(({ failures }) => failures));

  return groups.map((group, index) => {
    const tally = tallies[index]!;
    const rated = rateOf(tally);
    return {
      segment: group.segment,
      ...tally,
      failureRate: rated?.rate ?? null,
      interval: rated?.interval ?? null,
      // Extra passes are added, because the plain lower bound ranks 3 of 3 (0.44) above 300 of 1,000 (0.27).
      cautiousRate: rated && wilsonInterval(tally.ratedFailures, tally.ratedSamples + SHRINKAGE)[0],
      ...trends[index]!,
      ...scoresOf(group),
      shareOfFailures: allFailures > 0 ? tally.failures / allFailures : null,
      allFailures,
      ...describeFailures(frame, scores, group),
    };
  });
}

import { addTo } from '../../numeric/lists.ts';
import { wilsonInterval } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, idAt, UNJUDGED } from '../columnar/sample-table.ts';
import type { Strategy } from '../records.ts';
import type { AttributeRules } from '../samples/attributes.ts';
import { type Draft, intervalOf, type Line, spendingOf } from './plan.ts';
import { SegmentIndex } from './segment-index.ts';

/** A sample of a batch that is linked to the plan, with the strategy that the batch states for it. */
export interface Linked {
  row: number;
  strategy: Strategy | undefined;
}

/** Each linked sample with the line that it was taken for, or null if the plan has none. */
export function matchLines({ by, lines, unplanned }: Draft, dataset: Dataset, rules: AttributeRules, linked: Linked[]) {
  const index = new SegmentIndex(by, rules);
  const ofKey = new Map<string | number, Line[]>();
  for (const line of lines) addTo(ofKey, line.id ?? index.add(line.segment), line);
  const segmentOf = index.rowReader(dataset, 'find');
  const outside = new Set(unplanned);
  const used = new Map<Line, number>();

  return linked.map(({ row, strategy }) => {
    const id = idAt(dataset.table, row);
    const own = outside.has(id) ? [] : (ofKey.get(id) ?? ofKey.get(segmentOf(row) ?? -1) ?? []);
    const stated = own.filter(({ random }) => strategy === (random ? 'routine' : 'targeted'));
    const fitting = strategy === 'follow-up' || strategy === 'failures-only' ? [] : stated.length > 0 ? stated : own;
    const line = fitting.find((one) => (used.get(one) ?? 0) < one.samples) ?? fitting.at(-1) ?? null;
    if (line) used.set(line, (used.get(line) ?? 0) + 1);
    // Where a segment has both kinds of line, only the sample can say which it is.
    const isClear = fitting.every(({ random }) => random === line?.random);
    return {
      row,
      line,
      way: !line ? 'unplanned' : !isClear ? 'unstated' : line.random ? 'random' : 'targeted',
    } as const;
  });
}

export type Match = ReturnType<typeof matchLines>[number];

/** Planned against taken, and predicted against found: in all, by the way of choosing, and by segment or candidate. */
export function progressOf({ lines, food }: Draft, { table }: Dataset, matches: Match[]) {
  const { verdict } = table.samples;
  const isJudged = ({ row }: Match) => verdict[row] !== UNJUDGED;
  function tally(own: Line[], taken: Match[]) {
    const judged = taken.filter(isJudged);
    return {
      planned: spendingOf(own).samples,
      taken: taken.length,
      judged: judged.length,
      predicted: judged.reduce((sum, { line }) => sum + (line?.probability ?? 0), 0),
      found: judged.filter(({ row }) => verdict[row] === FAIL).length,
    };
  }
  function withRate(own: Line[], way: Match['way']) {
    const counts = tally(
      own,
      matches.filter((match) => match.way === way),
    );
    const { found, judged } = counts;
    return {
      ...counts,
      rate: judged ? found / judged : null,
      rateInterval: judged ? wilsonInterval(found, judged) : null,
    };
  }

  const inPlan = matches.filter(({ line }) => line);
  const keyOf = ({ id, segment }: Line) => JSON.stringify([id, segment]);
  const [linesByKey, matchesByKey] = [new Map<string, Line[]>(), new Map<string, Match[]>()];
  for (const line of lines) addTo(linesByKey, keyOf(line), line);
  for (const match of inPlan) addTo(matchesByKey, keyOf(match.line!), match);
  return {
    ...tally(lines, inPlan),
    predictedInterval: intervalOf(
      inPlan.filter(isJudged).map(({ line }) => ({ ...line!, samples: 1 })),
      food,
    ),
    targeted: withRate(
      lines.filter(({ random }) => !random),
      'targeted',
    ),
    random: withRate(
      lines.filter(({ random }) => random),
      'random',
    ),
    unstated: withRate([], 'unstated'),
    unplanned: withRate([], 'unplanned'),
    items: [...linesByKey].map(([key, own]) => ({
      id: own[0]!.id,
      segment: own[0]!.segment,
      ...tally(own, matchesByKey.get(key) ?? []),
    })),
  };
}

import { findRuns } from '../alerts/runs.ts';
import { compare, type Span } from '../analysis/comparison.ts';
import { describeComparison } from '../analysis/comparison-words.ts';
import { byPeriod, byStrategy, type Dimension } from '../analysis/dimensions.ts';
import type { Frame } from '../analysis/frame.ts';
import { groupsOf } from '../analysis/groups.ts';
import { type Attribute, findAttribute } from '../columnar/dataset.ts';
import { ColumnBuilder, MISSING, type SampleTable, takenIn } from '../columnar/sample-table.ts';
import { dayNumber, isoDate } from '../dates.ts';
import { summariseHarm } from '../harm/summary.ts';
import { hazardsIn } from './hazards.ts';
import { type Breach, listsFindings, outcomeCounter } from './outcomes.ts';

export type Figures = ReturnType<typeof figuresOf>;
export const CHANGE_KINDS = ['food', 'origin', 'analyte'] as const;

const MONTH = 31;
const DAYS_IN_LEAP_YEAR = 366;
const LONGEST_BY_MONTH = 2 * DAYS_IN_LEAP_YEAR;

/** Sampling is seasonal, so a period is set against the same dates of as many years before as clears it. */
export function spanBefore({ from, to }: Span): Span {
  const back = (day: number, years: number) => {
    const date = new Date(isoDate(day));
    date.setUTCFullYear(date.getUTCFullYear() - years);
    return dayNumber(date.toISOString().slice(0, 10));
  };
  let years = Math.ceil((to - from + 1) / DAYS_IN_LEAP_YEAR);
  // From the day after, so that the end of February stays the end of February.
  while (back(to + 1, years) > from) years++;
  return { from: back(from, years), to: back(to + 1, years) - 1 };
}

/** Each sample's value of the first of these attributes that it has. Null if there are none. */
function firstOf(name: string, attributes: Attribute[], samples: number): Dimension | null {
  if (attributes.length === 0) return null;
  const first = new ColumnBuilder(samples);
  for (let row = 0; row < samples; row++) {
    const attribute = attributes.find(({ codes }) => codes[row] !== MISSING);
    if (attribute) first.set(row, String(attribute.values[attribute.codes[row]!]));
  }
  return { name, ...first.column };
}

function changesIn(frame: Frame, span: Span, against: Span, dimensions: (Dimension | 'analyte' | null)[]) {
  const described = (item: ReturnType<typeof compare>[number]) => ({
    ...item,
    summary: describeComparison(item, frame.foods.length > 0),
  });
  const [overall] = compare(frame, {}, span, against);
  const findings = CHANGE_KINDS.flatMap((by, index) => {
    const dimension = dimensions[index];
    const items = dimension ? compare(frame, { by: [dimension] }, span, against) : [];
    return items
      .filter(({ finding }) => finding !== 'unclear')
      .map((item) => ({ by, name: item.segment[by] as string | null, ...described(item) }));
  });
  return {
    againstFrom: isoDate(against.from),
    againstTo: isoDate(against.to),
    overall: overall && overall.againstSamples > 0 ? described(overall) : null,
    findings: findings.sort((a, b) => Number(a.finding === 'better') - Number(b.finding === 'better')),
  };
}

/** The first and last day of sampling, if they leave out a month or more at either end of the period. */
function partCovered({ samples }: SampleTable, rows: number[], span: Span) {
  if (rows.length === 0) return null;
  const [first, last] = [
    samples.day[rows[0]!]!,
    rows.reduce((most, row) => Math.max(most, samples.lastDay[row]!), -Infinity),
  ];
  return Math.max(first - span.from, span.to - last) >= MONTH ? { from: isoDate(first), to: isoDate(last) } : null;
}

/** How many failures in each of the periods are from days on which nothing else seems to have been published. */
function countInRuns({ dataset: { table, attributes }, rules }: Frame, spans: Span[]): number[] {
  const rows = findRuns([table], attributes, rules).flatMap(({ samples }) => samples.map(({ row }) => row));
  return spans.map((span) => rows.filter(takenIn(table, span)).length);
}

/** What a report says of a period's samples. */
export function figuresOf(frame: Frame, span: Span, against: Span, breachAt: (row: number) => Breach) {
  const { dataset, rules } = frame;
  const { table } = dataset;
  const include = takenIn(table, span);
  const rows = groupsOf(frame, { include })[0]?.rows ?? [];
  const count = outcomeCounter(table, breachAt);
  const countBy = (dimension: Dimension | null) =>
    (dimension ? groupsOf(frame, { by: [dimension], include }) : []).map((group) => ({
      name: group.segment[dimension!.name] as string | null,
      ...count(group.rows),
    }));
  const worstFirst = (dimension: Dimension | null) =>
    countBy(dimension).sort((a, b) => b.aboveLimit - a.aboveLimit || b.samples - a.samples);

  const food = firstOf('food', frame.foods, table.count);
  const origin = firstOf('origin', rules.attributes.playing(dataset.attributes, 'origin'), table.count);
  const { concerns, samples: harmed, findings } = summariseHarm(dataset, rules, include);
  const [inRuns = 0, againstInRuns = 0] = countInRuns(frame, [span, against]);
  return {
    listsFindings: listsFindings(table),
    partCovered: partCovered(table, rows, span),
    publishedAlone: { failures: inRuns, againstFailures: againstInRuns },
    totals: count(rows),
    byPeriod: countBy(byPeriod(dataset, span.to - span.from < LONGEST_BY_MONTH ? 'month' : 'year')),
    byFoodGroup: worstFirst(findAttribute(dataset, 'food_group') ?? null),
    byFood: worstFirst(food),
    byOrigin: worstFirst(origin),
    byStrategy: countBy(byStrategy(dataset)).sort((a, b) => b.samples - a.samples),
    hazards: hazardsIn(dataset, rows, (row) => (food?.values[food.codes[row]!] as string) ?? null, breachAt),
    harm: dataset.harm && {
      ...harmed,
      assessedFindings: findings.assessed,
      unknownFindings: findings.unknown,
      concerns,
    },
    changes: changesIn(frame, span, against, [food, origin, 'analyte']),
  };
}

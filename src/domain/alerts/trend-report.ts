import type { Dataset } from '../columnar/dataset.ts';
import { idAt, MISSING } from '../columnar/sample-table.ts';
import { isoDate } from '../dates.ts';
import type { AlertCandidate, ChartPoint, Trend } from './candidate.ts';
import type { ChartDay, Rise } from './cusum.ts';
import type { Facets } from './segments.ts';
import type { Stream } from './stream.ts';

interface ReportContext {
  trend: Trend;
  dataset: Dataset;
  facets: Facets;
  stream: Stream;
  thresholdAt(place: number): number;
  traces: Map<number, ChartDay[]>;
}

const MAX_SEGMENTS = 10;
const DAYS_BEFORE = 30;
/** One segment can represent another's rise if it has this share of its evidence. */
const MOSTLY = 0.8;

const rounded = (value: number) => Number(value.toPrecision(4));
const evidenceOf = ({ evidence, top }: Rise) => evidence.filter((place) => place <= top);

function holdsMostOf(rise: Rise, other: Rise): boolean {
  const [held, wanted] = [new Set(rise.evidence), evidenceOf(other)];
  return wanted.filter((place) => held.has(place)).length >= MOSTLY * wanted.length;
}

const isOfAnalyte = ({ segments, analyteFacet }: Stream, { segment }: Rise) =>
  segments.facetsOf(segment).includes(analyteFacet);

/**
 * The rise that names an alert: the strongest of its group. Segments of only food, origin or analyte get a bonus, as
 * they are easiest to act on. A segment of samples is preferred to an analyte with the same evidence.
 */
export function mainRise(group: Rise[], stream: Stream, { food, origin }: Facets): Rise {
  function merit({ segment, peak }: Rise): number {
    const facets = stream.segments.facetsOf(segment);
    const isPlain = facets.every((facet) => facet === food || facet === origin || facet === stream.analyteFacet);
    return isPlain ? peak * (1.2 + 0.1 * facets.length) : peak;
  }
  const ranked = group.toSorted((a, b) => merit(b) - merit(a));
  return ranked.find((rise) => !isOfAnalyte(stream, rise) && holdsMostOf(rise, ranked[0]!)) ?? ranked[0]!;
}

function commonFood({ food }: Facets, rows: number[]) {
  const counts = new Map<number, number>();
  for (const row of rows) {
    const code = food?.codes[row] ?? MISSING;
    counts.set(code, (counts.get(code) ?? 0) + 1);
    if (code !== MISSING && 2 * counts.get(code)! > rows.length) return food!.values[code]!;
  }
  return null;
}

function rowsIn({ rows, starts, segment }: Stream, id: number, days: ChartDay[]): number[] {
  const found = [];
  for (const { first, last } of days) {
    for (let entry = starts[first]!, place = first; entry < starts[last + 1]!; entry++) {
      if (segment[entry] !== id) continue;
      while (starts[place + 1]! <= entry) place++;
      found.push(rows[place]!);
    }
  }
  return found;
}

export function reportTrend(context: ReportContext, group: Rise[], lead: Rise): AlertCandidate {
  const { trend, facets, stream, thresholdAt } = context;
  const { table } = context.dataset;
  const dateAt = (place: number) => isoDate(stream.days[place]!);
  const reported = (sum: number, samples: number) => (trend === 'levels' ? rounded(sum / samples) : sum);
  const chart = context.traces.get(lead.segment)!.filter(({ last }) => last <= lead.top);
  const days = chart.filter(({ first }) => first >= lead.start);
  const total = (part: 'samples' | 'observed' | 'expected') => days.reduce((sum, day) => sum + day[part], 0);
  const pointOf = ({ first, samples, observed, expected, statistic }: ChartDay): ChartPoint => ({
    date: dateAt(first),
    samples,
    observed: reported(observed, samples),
    expected: rounded(reported(expected, samples)),
    statistic: rounded(statistic),
    threshold: thresholdAt(first),
  });

  const evidence = evidenceOf(lead).map((place) => stream.rows[place]!);
  const food = commonFood(facets, evidence);
  const rises = [lead, ...group.filter((rise) => rise !== lead).sort((a, b) => b.peak - a.peak)];
  const segments = rises.slice(0, MAX_SEGMENTS).map(({ segment }) => stream.segments.nameOf(segment));
  const ofAnalyte = rises.find((rise) => isOfAnalyte(stream, rise) && holdsMostOf(rise, lead));
  const analyte = ofAnalyte && stream.segments.nameOf(ofAnalyte.segment).analyte!;
  return {
    report: {
      kind: trend,
      segment: { ...(food !== null && { [facets.food!.name]: food }), ...segments[0], ...(analyte && { analyte }) },
      segments,
      food,
      since: dateAt(lead.start),
      raisedOn: dateAt(group[0]!.crossing),
      lastOn: dateAt(lead.top),
      observed: reported(total('observed'), total('samples')),
      expected: rounded(reported(total('expected'), total('samples'))),
      samples: total('samples'),
      rules: [],
      results: [],
      earlierFailure: null,
    },
    samples: rowsIn(stream, lead.segment, days).map((row) => idAt(table, row)),
    evidence: evidence.map((row) => idAt(table, row)),
    series: chart.slice(-days.length - DAYS_BEFORE).map(pointOf),
    knownDay: evidence.reduce((latest, row) => Math.max(latest, table.samples.knownDay[row]!), -Infinity),
  };
}

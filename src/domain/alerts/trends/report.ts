import { valuesWhere } from '../../../numeric/arrays.ts';
import { firstIndex } from '../../../numeric/statistics.ts';
import { NO_PANEL } from '../../columnar/panels.ts';
import { idAt, MISSING } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import { type AlertCandidate, blankReport, type ChartPoint } from '../candidate.ts';
import type { ChartDay, Rise } from './cusum.ts';
import type { Segments } from './segments.ts';
import type { Watch } from './watch.ts';

interface ReportContext {
  watch: Watch;
  segments: Segments;
  thresholdAt(place: number): number;
}

const MAX_SEGMENTS = 10;
/** A chart starts up to this many days with samples before the rise, looking back no further than this. */
const [DAYS_BEFORE, LOOK_BACK_DAYS] = [30, 730];
/** One segment can represent another's rise if it has this share of its evidence. */
const MOSTLY = 0.8;

const rounded = (value: number) => Number(value.toPrecision(4));
const evidenceOf = ({ evidence, top }: Rise) => evidence.filter((place) => place <= top);

function holdsMostOf(rise: Rise, other: Rise): boolean {
  const [held, wanted] = [new Set(rise.evidence), evidenceOf(other)];
  return wanted.filter((place) => held.has(place)).length >= MOSTLY * wanted.length;
}

/** Undefined for a segment of samples. */
const analyteOf = ({ watch, segments }: ReportContext, { segment }: Rise) =>
  segments.partsOf(segment).find(({ facet }) => facet === watch.facets.analyte)?.code;

/**
 * The rise that names an alert: the strongest of its group. Segments of only food, origin or analyte get a bonus, as
 * they are easiest to act on. A segment of samples is preferred to an analyte with the same evidence.
 */
export function mainRise(context: ReportContext, group: Rise[]): Rise {
  const { food, origin, analyte } = context.watch.facets;
  function merit({ segment, peak }: Rise): number {
    const parts = context.segments.partsOf(segment);
    const isPlain = parts.every(({ facet }) => facet === food || facet === origin || facet === analyte);
    return isPlain ? peak * (1.2 + 0.1 * parts.length) : peak;
  }
  const ranked = group.toSorted((a, b) => merit(b) - merit(a));
  return ranked.find((rise) => analyteOf(context, rise) === undefined && holdsMostOf(rise, ranked[0]!)) ?? ranked[0]!;
}

/** The commonest code, if more than half of the rows have it. Between equals the name decides. */
function sharedBy(rows: number[], codesOf: (row: number) => number[], keys: string[]) {
  const counts = new Map<number, number>();
  for (const code of rows.flatMap(codesOf)) if (code !== MISSING) counts.set(code, (counts.get(code) ?? 0) + 1);
  const [most] = [...counts].sort((a, b) => b[1] - a[1] || (keys[a[0]]! < keys[b[0]]! ? -1 : 1));
  return most && 2 * most[1] > rows.length ? { code: most[0], count: most[1] } : undefined;
}

/** The analyte on which most of the rows fail. */
function hazardOf({ dataset: { table, analytes }, measure }: Watch, rows: number[]) {
  const failing = (row: number) =>
    [...analytes.codes.subarray(table.resultStarts[row], table.resultStarts[row + 1])].filter(
      (_, index) => measure.ofResult(row, table.resultStarts[row]! + index) === 1,
    );
  const shared = sharedBy(rows, failing, analytes.keys);
  return shared && { analyte: String(analytes.values[shared.code]), failures: shared.count };
}

/** Reads what a sample adds to the rise's chart: NaN if it is not in that segment. */
function valueReader(context: ReportContext, rise: Rise): (row: number) => number {
  const { dataset, facets, measure } = context.watch;
  const { table, analytes } = dataset;
  const analyte = analyteOf(context, rise);
  const parts = context.segments.partsOf(rise.segment).filter(({ facet }) => facet !== facets.analyte);
  const [columns, codes] = [parts.map(({ facet }) => facet.codes), parts.map(({ code }) => code)];
  return (row) => {
    for (let part = 0; part < codes.length; part++) if (columns[part]![row] !== codes[part]) return Number.NaN;
    if (analyte === undefined) return measure.ofSample(row);
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (analytes.codes[result] === analyte) return measure.ofResult(row, result);
    }
    const { ofSample, starts } = table.panels;
    const panel = ofSample[row]!;
    if (panel === NO_PANEL) return Number.NaN;
    for (let test = starts[panel]!; test < starts[panel + 1]!; test++) if (analytes.ofTests[test] === analyte) return 0;
    return Number.NaN;
  };
}

/** The segment's days before the rise, against what was expected when it began. */
function daysBefore({ rows, days }: Watch, { start, days: [opening] }: Rise, valueAt: (row: number) => number) {
  const earliest = firstIndex(start, (place) => days[place]! >= days[start]! - LOOK_BACK_DAYS);
  const found: ChartDay[] = [];
  for (let place = start - 1; place >= earliest; place--) {
    const value = valueAt(rows[place]!);
    if (Number.isNaN(value)) continue;
    if (!found[0] || days[found[0].first] !== days[place]) {
      if (found.length === DAYS_BEFORE) break;
      found.unshift({ first: place, last: place, samples: 0, observed: 0, expected: 0, statistic: 0 });
    }
    found[0]!.samples++;
    found[0]!.observed += value;
    found[0]!.expected += opening!.expected / opening!.samples;
  }
  return found;
}

export function reportTrend(context: ReportContext, group: Rise[]): AlertCandidate {
  const { watch, thresholdAt } = context;
  const { trend, facets, rows } = watch;
  const { table, analytes } = watch.dataset;
  const lead = mainRise(context, group);
  const valueAt = valueReader(context, lead);
  const dateAt = (place: number) => isoDate(watch.days[place]!);
  const reported = (sum: number, samples: number) => (trend === 'levels' ? rounded(sum / samples) : sum);
  const days = lead.days.filter(({ last }) => last <= lead.top);
  const total = (part: 'samples' | 'observed' | 'expected') => days.reduce((sum, day) => sum + day[part], 0);
  const pointOf = ({ first, samples, observed, expected, statistic }: ChartDay): ChartPoint => ({
    date: dateAt(first),
    samples,
    observed: reported(observed, samples),
    expected: rounded(reported(expected, samples)),
    statistic: rounded(statistic),
    // The first samples have no threshold yet.
    threshold: Number.isFinite(thresholdAt(first)) ? thresholdAt(first) : thresholdAt(lead.crossing),
  });

  const evidence = evidenceOf(lead).map((place) => rows[place]!);
  const sharedFood = facets.food && sharedBy(evidence, (row) => [facets.food!.codes[row]!], facets.food.keys);
  const food = sharedFood ? facets.food!.values[sharedFood.code]! : null;
  const rises = [lead, ...group.filter((rise) => rise !== lead).sort((a, b) => b.peak - a.peak)];
  const segments = rises.slice(0, MAX_SEGMENTS).map(({ segment }) => context.segments.nameOf(segment));
  const ofAnalyte = rises.find((rise) => analyteOf(context, rise) !== undefined && holdsMostOf(rise, lead));
  const hazard = trend === 'failures' && ofAnalyte !== lead ? hazardOf(watch, evidence) : undefined;
  const analyte = hazard?.analyte ?? (ofAnalyte && analytes.values[analyteOf(context, ofAnalyte)!]);
  const charted = analyteOf(context, lead);
  const covered = valuesWhere(rows.subarray(lead.start, lead.top + 1), (row) => !Number.isNaN(valueAt(row)));
  return {
    report: {
      ...blankReport(trend, dateAt(group[0]!.crossing)),
      segment: { ...(food !== null && { [facets.food!.name]: food }), ...segments[0], ...(analyte && { analyte }) },
      segments,
      food,
      since: dateAt(lead.start),
      lastOn: dateAt(lead.top),
      observed: reported(total('observed'), total('samples')),
      expected: rounded(reported(total('expected'), total('samples'))),
      samples: total('samples'),
      hazard,
      ...(charted !== undefined && !analytes.ofTests.includes(charted) && { ofDetections: true }),
    },
    samples: Array.from(covered, (row) => idAt(table, row)),
    evidence: evidence.map((row) => idAt(table, row)),
    series: [...daysBefore(watch, lead, valueAt), ...days].map(pointOf),
    knownDay: evidence.reduce((latest, row) => Math.max(latest, table.samples.knownDay[row]!), -Infinity),
  };
}

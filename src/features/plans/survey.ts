// All that a plan could sample, with its past and its forecast.
import { type Dataset, findAttribute } from '../../domain/columnar/dataset.ts';
import { dayNumber, isoDate } from '../../domain/dates.ts';
import type { Forecaster } from '../../domain/forecast/forecaster.ts';
import { limitsOf } from '../../domain/forecast/history.ts';
import { noPast, pastsOf, RECENT_DAYS, standInsFor, yearsSampled } from '../../domain/plans/past.ts';
import { outlookOf, seasonOf } from '../../domain/plans/prospects.ts';
import { SegmentIndex } from '../../domain/plans/segment-index.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { Weights } from '../../domain/risk/scheme.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { addTo } from '../../numeric/lists.ts';
import { boundsOf, type Listed, requireNamesOf } from './bounds.ts';
import { joinFigures, type List } from './list.ts';
import type { PlanRequest } from './schemas.ts';
import { segmentAttributesOf } from './segment-attributes.ts';

export interface Knowledge {
  generation: number;
  dataset: Dataset;
  rules: Rules;
  scheme: Weights;
  forecast: Forecaster;
}

const MOST_SEGMENTS = 50_000;
/** How many past samples stand for all segments, and for one. */
const STAND_INS = { all: 25_000, each: 200 };

/** Candidates with no `by` are grouped by their food, and a list of segments by those of its columns that the program has. */
function indexFor(request: PlanRequest, list: List | undefined, { dataset, scheme, rules }: Knowledge) {
  const entries = list?.items.map(({ entry }) => entry) ?? [];
  const columns = [...new Set(entries.flatMap(({ attributes }) => Object.keys(attributes)))];
  const isOfLots = list?.rows === 'candidates';
  const named = isOfLots ? columns.map((name) => ({ name })) : dataset.attributes.filter(({ derived }) => !derived);
  const food = rules.attributes.playing(named, 'food')[0]?.name ?? null;
  const held = columns.filter((name) => findAttribute(dataset, rules.attributes.key(name)));
  const implied = isOfLots ? [food ?? []].flat() : held;
  const by = segmentAttributesOf(
    request.by?.length ? request.by : implied,
    { candidates: isOfLots ? entries : undefined, listed: entries },
    { dataset, weights: scheme, rules: rules.attributes },
  );
  if (list?.rows === 'segments' && by.length === 0) throw invalidAt('', say('list-names-no-segment'));
  return { index: new SegmentIndex(by, rules.attributes), food };
}

/** The list's figures by segment, after those of the request. A lot's cost is its own. */
function listedSegments(request: PlanRequest, list: List | undefined, index: SegmentIndex, ofItem: number[]): Listed[] {
  const own = new Set(request.segments?.map(({ segment }) => index.find(segment)));
  const rows = new Map<number, List['items'][number]['figures'][]>();
  for (const [at, { figures }] of list?.items.entries() ?? []) addTo(rows, ofItem[at]!, figures);
  const listed = [...rows]
    .filter(([segment]) => !own.has(segment))
    .map(([segment, figures]) => ({
      segment: index.segments[segment]!,
      ...joinFigures(figures),
      ...(list!.rows === 'candidates' && { cost: undefined }),
    }));
  return [...(request.segments ?? []), ...listed];
}

export async function surveyOf(
  knowledge: Knowledge,
  request: PlanRequest,
  list: List | undefined,
  { date, months }: { date: string; months: string[] },
) {
  const { dataset, rules, forecast } = knowledge;
  const [day, days] = [dayNumber(date), dataset.table.samples.day];
  const { index, food } = indexFor(request, list, knowledge);
  const lots = list?.rows === 'candidates' ? list.items : undefined;

  const addItems = () => list?.items.map(({ entry }) => index.add(index.valuesOf(entry))) ?? [];
  if (lots) addItems();
  const limits = limitsOf(dataset, rules);
  const found = pastsOf(dataset, limits, index.rowReader(dataset, lots ? 'find' : 'add'), day);
  const ofItem = addItems();
  for (const [place, { segment, minimum, volume, cost }] of request.segments?.entries() ?? []) {
    requireNamesOf(index, segment, `/segments/${place}`);
    if (!lots && (minimum || volume || cost)) index.add(segment);
  }
  if (index.segments.length === 0) throw invalidAt('', say('nothing-to-plan-from'));
  if (!lots && index.segments.length > MOST_SEGMENTS)
    throw invalidAt('/by', say('too-many-segments-to-plan', { most: MOST_SEGMENTS }));

  const sizes = new Int32Array(index.segments.length);
  for (const segment of ofItem) sizes[segment]!++;
  const segments = listedSegments(request, list, index, ofItem);
  const bounds = boundsOf({ ...request, segments }, index, (segment) => (lots ? sizes[segment]! : Infinity));
  const pasts = index.segments.map((_, segment) => found[segment] ?? noPast());
  const lastDays = pasts.map(({ rows }) => days[rows.at(-1) ?? -1]);
  const newest = lastDays.reduce((most: number, last) => Math.max(most, last ?? most), -Infinity);
  const common = {
    limits,
    index,
    food,
    bounds,
    pasts,
    lastSampled: lastDays.map((last) => (last === undefined ? null : isoDate(last))),
  };

  if (lots) {
    const predictions = await forecast(lots.map(({ entry }) => entry));
    const sources = lots.map(({ entry, figures }, at) => ({
      segment: ofItem[at]!,
      candidate: entry as SampleEntry | undefined,
      cost: figures.cost,
      recent: 1,
      outlook: outlookOf([predictions[at]!], pasts[ofItem[at]!]!),
      season: [] as number[],
    }));
    return { ...common, sources };
  }

  const most = Math.min(STAND_INS.each, Math.ceil(STAND_INS.all / pasts.length));
  const rowOf = new Map(ofItem.map((segment, at) => [segment, list!.items[at]!.entry]));
  const standIns = pasts.map((past, segment) => {
    if (past.rows.length > 0) return standInsFor(dataset, past, most, date, months);
    const given = Object.entries(index.segments[segment]!).filter(([, value]) => value !== null);
    const attributes = rowOf.get(segment)?.attributes ?? (Object.fromEntries(given) as SampleEntry['attributes']);
    return [{ entry: { id: '', sampledOn: date, attributes, results: [] }, month: -1 }];
  });
  const predictions = await forecast(
    standIns.flat().map(({ entry }) => entry),
    { asOf: day },
  );
  let start = 0;
  const sources = standIns.map((own, segment) => {
    const theirs = predictions.slice(start, start + own.length);
    start += own.length;
    return {
      segment,
      candidate: undefined as SampleEntry | undefined,
      cost: undefined as number | undefined,
      recent: pasts[segment]!.rows.filter((row) => days[row]! > newest - RECENT_DAYS).length,
      outlook: outlookOf(theirs, pasts[segment]!),
      season: seasonOf(months, own, theirs, yearsSampled(dataset, pasts[segment]!)),
    };
  });
  return { ...common, sources };
}

export type Survey = Awaited<ReturnType<typeof surveyOf>>;

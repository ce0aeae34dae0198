import { LRUCache } from 'lru-cache';
import { analyteCode, type Filters, requireAttribute, rowFilter } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { byAnalyte, byAttribute, byMonth, type Dimension } from '../../domain/analysis/dimensions.ts';
import { analyse, countSegments, type Segment } from '../../domain/analysis/segments.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { foldText } from '../../text/fold.ts';

export const SORTS = ['-cautiousRate', '-meanRisk', '-failures', '-samples', 'segment'] as const;

type Query = Filters & { by?: string[]; sort?: (typeof SORTS)[number] };

const MOST_DIMENSIONS = 4;
const MOST_SEGMENTS = 30_000;
const collator = new Intl.Collator('en', { numeric: true });
const remembered = new WeakMap<View, LRUCache<string, Segment[]>>();

function dimensionsOf({ dataset, scheme }: View, by: string[]): Dimension[] {
  const isAttribute = (name: string) => dataset.attributes.some(({ key }) => key === foldText(name));
  // A name may itself hold a comma.
  const names = by.flatMap((list) => (isAttribute(list) ? [list] : list.split(','))).map((name) => name.trim());
  if (names.length > MOST_DIMENSIONS) throw invalidAt('/by', say('too-many-dimensions', { most: MOST_DIMENSIONS }));
  return names.filter(Boolean).map((name) => {
    if (name === 'analyte') return byAnalyte(dataset);
    if (name === 'month') return byMonth(dataset);
    return byAttribute(name, requireAttribute(dataset, name.replace(/^attributes\./, ''), '/by'), scheme);
  });
}

function compareBy(sort: NonNullable<Query['sort']>): (a: Segment, b: Segment) => number {
  const label = ({ segment }: Segment) => Object.values(segment).join('\t');
  if (sort === 'segment') return (a, b) => collator.compare(label(a), label(b));
  const figure = sort.slice(1) as 'cautiousRate' | 'meanRisk' | 'failures' | 'samples';
  return (a, b) => (b[figure] ?? 0) - (a[figure] ?? 0) || b.failures - a.failures || b.samples - a.samples;
}

function computeSegments(view: View, query: Query, ids?: string[]): Segment[] {
  const dimensions = dimensionsOf(view, query.by ?? []);
  const include = rowFilter(view, query, ids);
  const mostPossible = dimensions.reduce((product, { values }) => product * (values.length + 1), 1);
  if (mostPossible > MOST_SEGMENTS && countSegments(view.dataset, dimensions, include) > MOST_SEGMENTS) {
    throw new Problem(413, 'too-large', say('too-many-segments', { most: MOST_SEGMENTS }));
  }
  let segments = analyse(view.dataset, view.scores, dimensions, include);
  if (query.analyte !== undefined && dimensions.some(({ perResult }) => perResult)) {
    const name = view.dataset.analytes.values[analyteCode(view, query.analyte)];
    segments = segments.filter(({ segment }) => segment.analyte === name);
  }
  return segments.sort(compareBy(query.sort ?? (dimensions[0]?.name === 'month' ? 'segment' : '-cautiousRate')));
}

/** Many dashboards ask the same few questions, so the answers are kept for as long as the view is. */
export function segmentsOf(view: View, query: Query, ids?: string[]): Segment[] {
  if (ids) return computeSegments(view, query, ids);
  const cache =
    remembered.get(view) ?? new LRUCache({ max: 50, maxSize: 100_000, sizeCalculation: (list) => list.length + 1 });
  remembered.set(view, cache);
  const key = JSON.stringify(query);
  const segments = cache.get(key) ?? computeSegments(view, query);
  cache.set(key, segments);
  return segments;
}

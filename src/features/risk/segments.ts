import { analysisOf } from '../../core/views/analyses.ts';
import type { Filters } from '../../core/views/filters.ts';
import { selectionOf, withinSegmentLimit } from '../../core/views/selection.ts';
import type { View } from '../../core/views/views.ts';
import { isOverTime } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { analyse, type Segment } from '../../domain/analysis/segments.ts';

export const SORTS = ['-cautiousRate', '-meanRisk', '-failures', '-samples', 'segment'] as const;

type Query = Filters & { by?: string[]; sort?: (typeof SORTS)[number] };

const collator = new Intl.Collator('en', { numeric: true });

function compareBy(sort: NonNullable<Query['sort']>): (a: Segment, b: Segment) => number {
  const label = ({ segment }: Segment) => Object.values(segment).join('\t');
  if (sort === 'segment') return (a, b) => collator.compare(label(a), label(b));
  const figure = sort.slice(1) as 'cautiousRate' | 'meanRisk' | 'failures' | 'samples';
  return (a, b) => (b[figure] ?? 0) - (a[figure] ?? 0) || b.failures - a.failures || b.samples - a.samples;
}

export function computeSegments(view: View, { query, ids }: { query: Query; ids?: string[] }): Segment[] {
  const selection = selectionOf(view, query, ids);
  const segments = withinSegmentLimit((most) => analyse(frameOf(view), view.scores, selection, most));
  return segments.sort(compareBy(query.sort ?? (isOverTime(selection.by[0]) ? 'segment' : '-cautiousRate')));
}

export const segmentsOf = analysisOf(import.meta.url, computeSegments);

import { analysisOf } from '../../core/views/analyses.ts';
import type { View } from '../../core/views/views.ts';
import { needAttention } from '../../domain/analysis/attention.ts';

/** Of a view that has a generation. */
export const findConcerns = ({ scheme, dataset }: View, { days }: { days: number }) =>
  needAttention(scheme!, dataset, days);

export const concernsOf = analysisOf(import.meta.url, findConcerns);

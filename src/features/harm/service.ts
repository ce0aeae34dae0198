import { analysisOf } from '../../core/views/analyses.ts';
import { type Filters, rowFilter } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { chronicExposure } from '../../domain/harm/chronic.ts';
import { summariseHarm } from '../../domain/harm/summary.ts';

export const countHarm = (view: View, filters: Filters) =>
  summariseHarm(view.dataset, view.rules, rowFilter(view, filters));
export const estimateExposure = (view: View, filters: Filters) =>
  chronicExposure(view.dataset, view.rules, rowFilter(view, filters));

export const harmOf = analysisOf(import.meta.url, countHarm);
export const exposureOf = analysisOf(import.meta.url, estimateExposure);

import type { Static } from 'typebox';
import { analysisOf } from '../../core/views/analyses.ts';
import { selectionOf, withinSegmentLimit } from '../../core/views/selection.ts';
import type { View } from '../../core/views/views.ts';
import { compare } from '../../domain/analysis/comparison.ts';
import { isOverTime } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { refuseOverlap, spanOf } from './periods.ts';
import type { ComparisonQuery } from './schemas.ts';

export function comparePeriods(view: View, question: Static<typeof ComparisonQuery>) {
  const { from, to, againstFrom, againstTo, ...filters } = question;
  const [span, against] = [spanOf(from, to, '/to'), spanOf(againstFrom, againstTo, '/againstTo')];
  refuseOverlap(span, against);
  const selection = selectionOf(view, filters);
  const period = selection.by.find(isOverTime);
  if (period) throw invalidAt('/by', say('compare-by-period', { name: period.name }));
  return withinSegmentLimit((most) => compare(frameOf(view), selection, span, against, most));
}

export const comparisonsOf = analysisOf(import.meta.url, comparePeriods);

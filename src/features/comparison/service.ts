import type { Static } from 'typebox';
import { analysisOf } from '../../core/views/analyses.ts';
import { selectionOf, withinSegmentLimit } from '../../core/views/selection.ts';
import type { View } from '../../core/views/views.ts';
import { compare, type Span } from '../../domain/analysis/comparison.ts';
import { isOverTime } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { dayNumber } from '../../domain/dates.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { ComparisonQuery } from './schemas.ts';

function spanOf(from: string, to: string, pointer: string): Span {
  if (to < from) throw invalidAt(pointer, say('period-backwards', { from, to }));
  return { from: dayNumber(from), to: dayNumber(to) };
}

export function comparePeriods(view: View, question: Static<typeof ComparisonQuery>) {
  const { from, to, againstFrom, againstTo, ...filters } = question;
  const [span, against] = [spanOf(from, to, '/to'), spanOf(againstFrom, againstTo, '/againstTo')];
  if (from <= againstTo && againstFrom <= to) throw invalidAt('/againstFrom', say('periods-overlap'));
  const selection = selectionOf(view, filters);
  const period = selection.by.find(isOverTime);
  if (period) throw invalidAt('/by', say('compare-by-period', { name: period.name }));
  return withinSegmentLimit((most) => compare(frameOf(view), selection, span, against, most));
}

export const comparisonsOf = analysisOf(import.meta.url, comparePeriods);

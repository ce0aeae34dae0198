import type { Span } from '../../domain/analysis/comparison.ts';
import { dayNumber } from '../../domain/dates.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';

export function spanOf(from: string, to: string, pointer: string): Span {
  if (to < from) throw invalidAt(pointer, say('period-backwards', { from, to }));
  return { from: dayNumber(from), to: dayNumber(to) };
}

export function refuseOverlap(span: Span, against: Span): void {
  if (span.from <= against.to && against.from <= span.to) throw invalidAt('/againstFrom', say('periods-overlap'));
}

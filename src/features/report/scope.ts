import type { Span } from '../../domain/analysis/comparison.ts';
import { newestUpTo, type SampleTable } from '../../domain/columnar/sample-table.ts';
import { dayNumber, today } from '../../domain/dates.ts';
import { spanBefore } from '../../domain/report/figures.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { refuseOverlap, spanOf } from '../comparison/index.ts';
import type { Scope } from './schemas.ts';

/** What a request asks for, checked and with its defaults filled in. */
export interface Terms {
  title: string | null;
  span: Span;
  against: Span;
  /** As a percentage. Undefined leaves the program's own. */
  uncertainty?: string;
}

function percentageOf(given: string | number): string {
  const [, figure, sign] = /^(\d*\.?\d+) ?(%?)$/.exec(String(given).trim()) ?? [];
  const percent = Number(figure) * (!sign && Number(figure) < 1 ? 100 : 1);
  if (!(percent < 100)) throw invalidAt('/uncertainty', say('report-uncertainty', { text: String(given) }));
  return `${Number(percent.toFixed(4))}%`;
}

function periodOf(table: SampleTable, { from, to }: Scope): Span {
  for (const [name, day] of Object.entries({ from, to })) {
    if (day && !/^(?:19|2)/.test(day)) throw invalidAt(`/${name}`, say('report-year'));
  }
  if (from && to) return spanOf(from, to, '/to');
  const { day, lastDay } = table.samples;
  const begun = newestUpTo(table, dayNumber(today()));
  const newest = lastDay.reduce((latest, end, row) => (day[row]! <= begun ? Math.max(latest, end) : latest), begun);
  const last = to ? dayNumber(to) : Math.max(newest, from ? dayNumber(from) : newest);
  return { from: from ? dayNumber(from) : Math.min(day[0] ?? last, last), to: last };
}

export function termsOf(table: SampleTable, scope: Scope): Terms {
  const { againstFrom, againstTo, uncertainty, title = null } = scope;
  if (!againstFrom !== !againstTo) throw invalidAt('/againstFrom', say('report-half-a-period'));
  const span = periodOf(table, scope);
  const against = againstFrom && againstTo ? spanOf(againstFrom, againstTo, '/againstTo') : spanBefore(span);
  refuseOverlap(span, against);
  return { title, span, against, uncertainty: uncertainty === undefined ? undefined : percentageOf(uncertainty) };
}

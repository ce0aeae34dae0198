import { type Message, say } from '../../messages/index.ts';
import { addTo } from '../../numeric/lists.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { isoDate } from '../dates.ts';
import type { LimitChange, LimitHistory } from '../limit-history/history.ts';
import { RECENT_DAYS } from './past.ts';
import { expectedIn, type Line } from './plan.ts';

/** A smaller part of a plan's expected failures is not worth a warning. */
const LEAST_SHARE = 0.1;

/** Records show a new limit food by food. A food that has not been sampled since may have it too, which the forecast can at best presume. */
export function warnOfRaisedLimits({ analytes }: Dataset, limits: LimitHistory, lines: Line[], day: number): Message[] {
  const raised = new Map<string, LimitChange[]>();
  for (const change of limits.changes) {
    const isRecent = change.day <= day && change.day > day - RECENT_DAYS;
    if (isRecent && change.after.limit > change.before.limit)
      addTo(raised, String(analytes.values[change.analyte]), change);
  }
  const all = expectedIn(lines);
  return [...raised].flatMap(([analyte, changes]) => {
    const since = isoDate(changes[0]!.day);
    const share =
      expectedIn(lines.filter((line) => line.analytes[0] === analyte && (line.lastSampled ?? '') < since)) / all;
    const foods = new Set(changes.map(({ food }) => food)).size;
    return share >= LEAST_SHARE ? say('plan-limit-may-be-raised', { analyte, foods, since, share }) : [];
  });
}

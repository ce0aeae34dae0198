import { readSettings } from '../../core/programs/repository.ts';
import type { View } from '../../core/views/views.ts';
import { KINDS, type Kind } from '../../domain/alerts/candidate.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { isoDate } from '../../domain/dates.ts';
import { figuresOf } from '../../domain/report/figures.ts';
import { summariseReport } from '../../domain/report/summary.ts';
import type { Database } from '../../platform/database.ts';
import { VERSION } from '../../version.ts';
import { listAlertIds, readAlerts } from '../alerts/index.ts';
import { casesHolding, listCases } from '../cases/index.ts';
import { breachesAsJudged, breachesUnder } from './breaches.ts';
import type { Report } from './schemas.ts';
import type { Terms } from './scope.ts';

type Period = Pick<Report, 'from' | 'to'>;

const dayOf = (moment: Date) => moment.toISOString().slice(0, 10);

/** Only the first are on paper, and single results are the most. */
const placeOf = (kind: Kind) => (kind === 'result' ? KINDS.length : KINDS.indexOf(kind));

async function alertsIn(db: Database, programId: number, period: Period): Promise<Report['alerts']> {
  const alerts = await readAlerts(db, programId, await listAlertIds(db, programId, period));
  return alerts
    .map(({ id, kind, state, raisedOn, message }) => ({ id, kind, state, raisedOn, message }))
    .reverse()
    .sort((a, b) => placeOf(a.kind) - placeOf(b.kind));
}

/** Results come late, so a case about the period may be opened after it. */
async function casesIn(
  db: Database,
  programId: number,
  { from, to }: Period,
  alerts: Report['alerts'],
): Promise<Report['cases']> {
  const holding = await casesHolding(
    db,
    alerts.map(({ id }) => id),
  );
  return (await listCases(db, programId))
    .filter(
      ({ id, state, createdAt, closedAt }) =>
        holding.has(id) || (dayOf(createdAt) <= to && (state === 'open' || dayOf(closedAt!) >= from)),
    )
    .map(({ id, number, title, state, outcome, createdAt, actionCodes }) => ({
      id,
      number,
      title,
      state,
      outcome,
      openedOn: dayOf(createdAt),
      actionCodes,
    }))
    .reverse();
}

export async function compileReport(db: Database, view: View, terms: Terms, issued: Report['issued']): Promise<Report> {
  const { program } = view;
  const { title, span, against } = terms;
  const settings = await readSettings(db, program);
  const uncertainty = terms.uncertainty ?? settings.uncertainty;
  const breachAt =
    uncertainty === settings.uncertainty
      ? breachesAsJudged(view)
      : await breachesUnder(db, view, { ...settings, uncertainty }, span);
  const figures = figuresOf(frameOf(view), span, against, breachAt);
  const period = { from: isoDate(span.from), to: isoDate(span.to) };
  const alerts = await alertsIn(db, program.id, period);
  return {
    program: program.name,
    title,
    ...period,
    version: program.version,
    generation: program.generation,
    release: VERSION,
    issued,
    uncertainty: uncertainty ?? null,
    summary: summariseReport(figures, uncertainty ?? null),
    ...figures,
    alerts,
    cases: await casesIn(db, program.id, period, alerts),
  };
}

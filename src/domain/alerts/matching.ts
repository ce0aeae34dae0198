import { FAIL, idAt, PASS, type SampleTable } from '../columnar/sample-table.ts';
import type { AlertCandidate, Kind } from './candidate.ts';
import type { Retraction, State } from './states.ts';

/** An alert that an earlier scan stored. */
export interface KnownAlert {
  id: string;
  kind: Kind;
  state: Exclude<State, 'retracted'>;
  retraction: Retraction | null;
  evidence: string[];
}

export interface Match<Alert> {
  candidate: AlertCandidate;
  alert: Alert | undefined;
  /** Someone has closed an alert about most of its samples. */
  isClosed: boolean;
}

/** Matches candidates to stored alerts, one to one. They match if half of the evidence of either is in the other. */
export function matchCandidates<Alert extends KnownAlert>(
  candidates: AlertCandidate[],
  known: Alert[],
): Match<Alert>[] {
  const alertsOn = new Map<string, Alert[]>();
  for (const alert of known) {
    for (const id of alert.evidence)
      alertsOn.get(alert.kind + id)?.push(alert) ?? alertsOn.set(alert.kind + id, [alert]);
  }

  const pairs: { match: Match<Alert>; alert: Alert; jaccard: number }[] = [];
  const matches = candidates.map((candidate) => {
    const { evidence, report } = candidate;
    const match: Match<Alert> = { candidate, alert: undefined, isClosed: false };
    const counts = new Map<Alert, number>();
    for (const id of evidence) {
      for (const alert of alertsOn.get(report.kind + id) ?? []) counts.set(alert, (counts.get(alert) ?? 0) + 1);
    }
    for (const [alert, shared] of counts) {
      if (2 * shared < Math.min(evidence.length, alert.evidence.length)) continue;
      const jaccard = shared / (evidence.length + alert.evidence.length - shared);
      pairs.push({ match, alert, jaccard });
      if (alert.state === 'closed' && jaccard >= 0.5) match.isClosed = true;
    }
    return match;
  });

  const taken = new Set<Alert>();
  const isRetracted = ({ alert }: { alert: Alert }) => Number(alert.retraction !== null);
  for (const { match, alert } of pairs.sort((a, b) => isRetracted(a) - isRetracted(b) || b.jaccard - a.jaccard)) {
    if (match.alert || taken.has(alert)) continue;
    match.alert = alert;
    taken.add(alert);
  }
  return matches;
}

/**
 * Gives the reason to retract an alert that a scan no longer finds. It is null for an acknowledged or closed alert
 * whose evidence is unchanged, which stays as it is.
 */
export function retractionsIn(table: SampleTable): (alert: KnownAlert) => Retraction | null {
  let verdicts: Map<string, number> | undefined;
  return ({ kind, state, evidence }) => {
    verdicts ??= new Map(Array.from(table.samples.verdict, (verdict, row) => [idAt(table, row), verdict]));
    const now = evidence.map((id) => verdicts!.get(id));
    if (now.includes(undefined)) return 'withdrawn';
    if (now.some((verdict) => verdict !== (kind === 'levels' ? PASS : FAIL))) return 'revised';
    return state === 'acknowledged' || state === 'closed' ? null : 'recalculated';
  };
}

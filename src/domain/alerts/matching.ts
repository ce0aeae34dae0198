import type { AlertCandidate } from './candidate.ts';
import type { KnownAlert } from './states.ts';

export interface Match<Alert> {
  candidate: AlertCandidate;
  alert: Alert | undefined;
  /** An alert about most of its samples that someone has closed. */
  closed: Alert | undefined;
}

const identityOf = ({ subject, evidence }: { subject?: string | null; evidence: string[] }) =>
  subject ? [subject] : evidence;

/** Matches candidates to stored alerts, one to one: by subject, or if half of either's evidence is in the other's. */
export function matchCandidates<Alert extends KnownAlert>(
  candidates: AlertCandidate[],
  known: Alert[],
): Match<Alert>[] {
  const alertsOn = new Map<string, Alert[]>();
  for (const alert of known) {
    for (const id of identityOf(alert))
      alertsOn.get(alert.kind + id)?.push(alert) ?? alertsOn.set(alert.kind + id, [alert]);
  }

  const pairs: { match: Match<Alert>; alert: Alert; jaccard: number }[] = [];
  const matches = candidates.map((candidate) => {
    const [evidence, { report }] = [identityOf(candidate), candidate];
    const match: Match<Alert> = { candidate, alert: undefined, closed: undefined };
    const counts = new Map<Alert, number>();
    for (const id of evidence) {
      for (const alert of alertsOn.get(report.kind + id) ?? []) counts.set(alert, (counts.get(alert) ?? 0) + 1);
    }
    for (const [alert, shared] of counts) {
      const { length } = identityOf(alert);
      if (2 * shared < Math.min(evidence.length, length)) continue;
      const jaccard = shared / (evidence.length + length - shared);
      pairs.push({ match, alert, jaccard });
      if (alert.state === 'closed' && jaccard >= 0.5) match.closed = alert;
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

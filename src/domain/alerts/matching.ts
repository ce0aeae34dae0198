import { FAIL, idAt, PASS, type SampleTable } from '../table/sample-table.ts';
import type { Finding, Kind } from './finding.ts';
import type { Retraction, State } from './states.ts';

/** An alert that an earlier scan stored. */
export interface Known {
  id: string;
  kind: Kind;
  state: Exclude<State, 'retracted'>;
  retraction: Retraction | null;
  evidence: string[];
}

export interface Match<Alert> {
  finding: Finding;
  alert: Alert | undefined;
  /** Someone has closed an alert about most of its samples. */
  isClosed: boolean;
}

/** A finding is a known alert if half of the evidence of either is in the other. Each alert goes to one finding. */
export function matchFindings<Alert extends Known>(findings: Finding[], known: Alert[]): Match<Alert>[] {
  const alertsOn = new Map<string, Alert[]>();
  for (const alert of known) {
    for (const id of alert.evidence)
      alertsOn.get(alert.kind + id)?.push(alert) ?? alertsOn.set(alert.kind + id, [alert]);
  }

  const pairs: { match: Match<Alert>; alert: Alert; likeness: number }[] = [];
  const matches = findings.map((finding) => {
    const { evidence, report } = finding;
    const match: Match<Alert> = { finding, alert: undefined, isClosed: false };
    const counts = new Map<Alert, number>();
    for (const id of evidence) {
      for (const alert of alertsOn.get(report.kind + id) ?? []) counts.set(alert, (counts.get(alert) ?? 0) + 1);
    }
    for (const [alert, shared] of counts) {
      if (2 * shared < Math.min(evidence.length, alert.evidence.length)) continue;
      const likeness = shared / (evidence.length + alert.evidence.length - shared);
      pairs.push({ match, alert, likeness });
      if (alert.state === 'closed' && likeness >= 0.5) match.isClosed = true;
    }
    return match;
  });

  const taken = new Set<Alert>();
  const isRetracted = ({ alert }: { alert: Alert }) => Number(alert.retraction !== null);
  for (const { match, alert } of pairs.sort((a, b) => isRetracted(a) - isRetracted(b) || b.likeness - a.likeness)) {
    if (match.alert || taken.has(alert)) continue;
    match.alert = alert;
    taken.add(alert);
  }
  return matches;
}

/**
 * Why an alert that a scan no longer finds is retracted. One that a person has taken up is not retracted while all its
 * evidence stands, so the answer for it may be null.
 */
export function retractionsIn(table: SampleTable): (alert: Known) => Retraction | null {
  let verdicts: Map<string, number> | undefined;
  return ({ kind, state, evidence }) => {
    verdicts ??= new Map(Array.from(table.samples.verdict, (verdict, row) => [idAt(table, row), verdict]));
    const now = evidence.map((id) => verdicts!.get(id));
    if (now.includes(undefined)) return 'withdrawn';
    if (now.some((verdict) => verdict !== (kind === 'levels' ? PASS : FAIL))) return 'revised';
    return state === 'acknowledged' || state === 'closed' ? null : 'recalculated';
  };
}

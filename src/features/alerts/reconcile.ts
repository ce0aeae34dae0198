import { createHash, randomUUID } from 'node:crypto';
import { type Arrival, isOvertaken } from '../../domain/alerts/attention.ts';
import type { Finding } from '../../domain/alerts/finding.ts';
import { type Match, matchFindings, retractionsIn } from '../../domain/alerts/matching.ts';
import type { SampleTable } from '../../domain/table/sample-table.ts';
import type { FoundAlert, StoredAlert } from './store.ts';

export const inDays = (moment: Date) => moment.getTime() / 86_400_000;
export const digestOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('base64url');

/** The sample of a `result` alert fails on more than it did, or its id now belongs to a sample of another day. */
function isRenewed({ finding: { report, knownDay }, alert }: Match<StoredAlert>, { firstDay }: Arrival): boolean {
  if (!alert || report.kind !== 'result' || knownDay < firstDay) return false;
  return report.results.length > alert.failingResults || report.lastOn !== alert.lastOn;
}

function stateOf({ finding, alert, isClosed }: Match<StoredAlert>, arrival: Arrival) {
  const byAge = finding.knownDay >= arrival.firstDay ? 'open' : 'historic';
  if (!alert) return isClosed ? 'closed' : byAge;
  if (alert.state === 'historic' && finding.report.lastOn > alert.lastOn) return byAge;
  return alert.state === 'open' && isOvertaken(finding, inDays(alert.createdAt), arrival) ? 'historic' : alert.state;
}

/** The alerts to write, and those to retract. */
export function reconcile(findings: Finding[], known: StoredAlert[], table: SampleTable, arrival: Arrival) {
  const matches = matchFindings(findings, known);
  const changed: (FoundAlert & { isNew: boolean; isNews: boolean })[] = [];
  for (const match of matches) {
    const { finding, alert } = match;
    const digest = digestOf(finding);
    const renewed = isRenewed(match, arrival);
    const state = renewed ? 'open' : stateOf(match, arrival);
    if (alert?.retraction === null && alert.digest === digest && alert.state === state) continue;
    const wasLive = alert?.retraction === null && alert.state !== 'historic';
    const isNews = renewed || (!wasLive && (state === 'open' || state === 'acknowledged'));
    const announced = alert?.retraction === null && alert.announced;
    changed.push({ id: alert?.id ?? randomUUID(), finding, state, digest, announced, isNew: !alert, isNews });
  }

  const found = new Set(matches.map(({ alert }) => alert));
  const retractionOf = retractionsIn(table);
  const retracted = known
    .filter((alert) => !found.has(alert) && alert.retraction === null)
    .map((alert) => ({ ...alert, retraction: retractionOf(alert) }))
    .filter(({ retraction }) => retraction !== null);
  return { changed, retracted };
}

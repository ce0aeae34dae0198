import { createHash, randomUUID } from 'node:crypto';
import { type Arrival, isOvertaken } from '../../domain/alerts/attention.ts';
import type { AlertCandidate } from '../../domain/alerts/candidate.ts';
import { type Match, matchCandidates, retractionsIn } from '../../domain/alerts/matching.ts';
import type { SampleTable } from '../../domain/columnar/sample-table.ts';
import type { FoundAlert, StoredAlert } from './store.ts';

export const inDays = (moment: Date) => moment.getTime() / 86_400_000;
export const digestOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('base64url');

/** The sample of a `result` alert fails on more than it did, or its id now belongs to a sample of another day. */
function isRenewed({ candidate: { report, knownDay }, alert }: Match<StoredAlert>, { firstDay }: Arrival): boolean {
  if (!alert || report.kind !== 'result' || knownDay < firstDay) return false;
  return report.results.length > alert.failingResults || report.lastOn !== alert.lastOn;
}

function stateOf({ candidate, alert, isClosed }: Match<StoredAlert>, arrival: Arrival) {
  const byAge = candidate.knownDay >= arrival.firstDay ? 'open' : 'historic';
  if (!alert) return isClosed ? 'closed' : byAge;
  if (alert.state === 'historic' && candidate.report.lastOn > alert.lastOn) return byAge;
  return alert.state === 'open' && isOvertaken(candidate, inDays(alert.createdAt), arrival) ? 'historic' : alert.state;
}

/** The alerts to write, and those to retract. */
export function reconcile(candidates: AlertCandidate[], known: StoredAlert[], table: SampleTable, arrival: Arrival) {
  const matches = matchCandidates(candidates, known);
  const changed: (FoundAlert & { isNew: boolean; isNews: boolean })[] = [];
  for (const match of matches) {
    const { candidate, alert } = match;
    const digest = digestOf(candidate);
    const renewed = isRenewed(match, arrival);
    const state = renewed ? 'open' : stateOf(match, arrival);
    if (alert?.retraction === null && alert.digest === digest && alert.state === state) continue;
    const wasLive = alert?.retraction === null && alert.state !== 'historic';
    const isNews = renewed || (!wasLive && (state === 'open' || state === 'acknowledged'));
    const announced = alert?.retraction === null && alert.announced;
    changed.push({ id: alert?.id ?? randomUUID(), candidate, state, digest, announced, isNew: !alert, isNews });
  }

  const found = new Set(matches.map(({ alert }) => alert));
  const retractionOf = retractionsIn(table);
  const retracted = known
    .filter((alert) => !found.has(alert) && alert.retraction === null)
    .map((alert) => ({ ...alert, retraction: retractionOf(alert) }))
    .filter(({ retraction }) => retraction !== null);
  return { changed, retracted };
}

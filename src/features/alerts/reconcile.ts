import { createHash, randomUUID } from 'node:crypto';
import type { Arrival, Override } from '../../domain/alerts/history.ts';
import { type Outcome, outcomeOf, retractionOf, unseenIn } from '../../domain/alerts/lifecycle.ts';
import type { Match } from '../../domain/alerts/matching.ts';
import type { SampleTable } from '../../domain/columnar/sample-table.ts';
import type { FoundAlert, StoredAlert } from './store.ts';

export interface ChangedAlert extends FoundAlert, Outcome {
  before: StoredAlert | undefined;
  unseen: string[];
}

/** The samples whose batch decides what becomes of an alert. */
export const decisiveIn = (matches: Match<StoredAlert>[]) =>
  matches.flatMap((match) => (match.alert?.retraction ? match.candidate.evidence : unseenIn(match)));

/** The alerts that were found, and are not stored as they now are. */
export function changedAlerts(matches: Match<StoredAlert>[], posted: Map<string, Override>, arrival: Arrival) {
  return matches.flatMap((match): ChangedAlert | [] => {
    const { candidate, alert: before } = match;
    const digest = createHash('sha256').update(JSON.stringify(candidate)).digest('base64url');
    const { state, event } = outcomeOf(match, posted, arrival);
    const stood = before?.retraction === null;
    if (stood && !before.isInherited && before.digest === digest && before.state === state) return [];
    const announced = event === 'opened' || event === 'reopened' || (stood && before.announced);
    return {
      id: before?.id ?? randomUUID(),
      candidate,
      state,
      event,
      digest,
      announced,
      before,
      unseen: unseenIn(match),
    };
  });
}

/** The alerts that were not found, and are now retracted or have lost or regained samples. */
export function lostAlerts(matches: Match<StoredAlert>[], known: StoredAlert[], table: SampleTable) {
  const found = new Set(matches.map(({ alert }) => alert));
  return known
    .filter((alert) => !found.has(alert))
    .flatMap((alert) => {
      const { retraction, withdrawn } = retractionOf(alert, table);
      const isNew = retraction !== alert.retraction;
      return isNew || `${withdrawn}` !== `${alert.withdrawn}` ? { ...alert, retraction, withdrawn, isNew } : [];
    });
}

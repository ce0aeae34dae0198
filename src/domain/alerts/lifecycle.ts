// What a scan does to an alert. It never closes one: an open alert leaves the list only by a person or a retraction.
import { findRow, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { type Arrival, isHistory, type Override } from './history.ts';
import { ALERT_KINDS } from './kinds/index.ts';
import type { Match } from './matching.ts';
import type { KeptState, KnownAlert, Retraction } from './states.ts';

export interface Outcome {
  state: KeptState;
  /** `opened` and `reopened` are announced. `gained` is new evidence for an alert that people already have before them. */
  event: 'opened' | 'reopened' | 'gained' | null;
}

const detectionOf = ({ kind }: Pick<KnownAlert, 'kind'>) => ALERT_KINDS[kind].detection!;

/** The ids of the samples that nobody has yet been asked to look at. */
export function unseenIn({ candidate, alert, closed }: Match<KnownAlert>): string[] {
  const earlier = alert ?? closed;
  if (!earlier || (earlier.retraction && earlier.state === 'historic')) return candidate.evidence;
  return detectionOf(earlier).newEvidence(candidate, earlier);
}

/** `posted` has the samples that were posted since the last scan, of those that were asked about. */
export function outcomeOf(match: Match<KnownAlert>, posted: Map<string, Override>, arrival: Arrival): Outcome {
  const { candidate, alert, closed } = match;
  const unseen = unseenIn(match);
  const overridesOf = (ids: string[]) => ids.filter((id) => posted.has(id)).map((id) => posted.get(id)!);
  const overrides = overridesOf(unseen);
  // A new release may group the same samples otherwise, which is no reason to undo what someone has done.
  const isRegrouped = arrival.upgradeRecentFrom !== null && overrides.length === 0 && (alert ?? closed) !== undefined;
  const isNews = unseen.length > 0 && !isRegrouped && !isHistory(candidate.knownDay, overrides, arrival);

  if (!alert)
    return isNews ? { state: 'open', event: 'opened' } : { state: closed ? 'closed' : 'historic', event: null };
  const { state, retraction } = alert;
  if (isNews && state === 'historic') return { state: 'open', event: 'opened' };
  if (isNews && detectionOf(alert).opensFrom.includes(state)) return { state: 'open', event: 'reopened' };
  if (state === 'historic' || state === 'closed') return { state, event: null };
  if (!retraction) return { state, event: unseen.length > 0 ? 'gained' : null };
  const again = overridesOf(candidate.evidence);
  const isSentAsHistory = again.length > 0 && again.every((override) => override === true);
  return isSentAsHistory ? { state: 'historic', event: null } : { state, event: 'reopened' };
}

/**
 * For an alert that a scan no longer finds. While its evidence is unchanged it stands, if someone has taken it up or
 * an earlier release raised it.
 */
export function retractionOf(alert: KnownAlert, table: SampleTable): Pick<KnownAlert, 'retraction' | 'withdrawn'> {
  const { state, evidence, isInherited } = alert;
  const withdrawn = evidence.filter((id) => findRow(table, id) === MISSING);
  function cause(): Retraction | null {
    if (withdrawn.length > 0) return 'withdrawn';
    if (!evidence.every((id) => detectionOf(alert).isEvidence(table, findRow(table, id), alert))) return 'revised';
    return state === 'acknowledged' || state === 'closed' || isInherited ? null : 'recalculated';
  }
  return { retraction: alert.retraction ?? cause(), withdrawn };
}

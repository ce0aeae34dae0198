// Decides which alerts open, which are historic, and which are announced. An alert's age is measured from the program's
// newest sample, not from today, because files may arrive years late.

import { sum } from '../../numeric/statistics.ts';
import { newestUpTo, type SampleTable } from '../columnar/sample-table.ts';
import { dayNumber } from '../dates.ts';
import { type AlertCandidate, KINDS, type Kind } from './candidate.ts';

/** Stored by each scan, so that the next can tell a load of history from new results. */
export interface LoadHistory {
  /** Samples in each 30 days since 1970 that has any. */
  months: [month: number, samples: number][];
  /** When history was last loaded, and when alerts from old samples were announced, in days since 1970. */
  loadedAt: number;
  announcedAt: number[];
}

export interface Arrival {
  isHistory: boolean;
  /** Whether this is history, or a large load of old samples. A large load soon after either counts as history. */
  isLoad: boolean;
  /** The program's daily limit on announcements. It is null unless all of its samples are old. */
  mostAnnounced: number | null;
  /** A new alert opens if its last evidence was known on this day or later. Otherwise it is historic. */
  firstDay: number;
  /** An open alert from before this day may turn historic. See `isOvertaken`. */
  overtakenBefore: number;
}

/** How many days back an alert may open: for new results, and for a load of history. */
const LATE_DAYS = 180;
const RECENT_DAYS = 30;
/** History meets two of three tests: it covers more months than this, has this many samples, doubles the program. */
const MAX_MONTHS = 7;
const MANY_SAMPLES = 200;
const [HOUR, DAY] = [1 / 24, 1];
/** Daily limits on announcements from old samples. The limit is higher for loads that are likelier to be news. */
const [FROM_LONG_HISTORY, FROM_ANY_HISTORY, FROM_OLD_SAMPLES] = [6, 9, 20];

export function monthsOf({ samples }: SampleTable): LoadHistory['months'] {
  const months = new Map<number, number>();
  for (const day of samples.day) months.set(Math.floor(day / 30), (months.get(Math.floor(day / 30)) ?? 0) + 1);
  return [...months];
}

export function arrivalOf(table: SampleTable, last: LoadHistory, rulesChanged: boolean, now: number): Arrival {
  const before = new Map(last.months);
  const gains = monthsOf(table)
    .map(([month, samples]) => samples - (before.get(month) ?? 0))
    .filter((gain) => gain > 0);
  const newest = newestUpTo(table, now);
  const isOld = newest < now - LATE_DAYS;
  const added = sum(gains);
  const [isLong, isMany, doubles] = [gains.length > MAX_MONTHS, added >= MANY_SAMPLES, 2 * added > table.count];
  // Several old files in a row are history. A single one may be the latest results of a slow laboratory.
  const followsLoad = last.loadedAt > now - (isOld ? DAY : HOUR);
  const isHistory = isMany ? isLong || doubles || followsLoad : isLong && doubles;

  const [recent, late] = [newest - RECENT_DAYS, newest - LATE_DAYS];
  // A short history may be a new program's latest results, so whatever is recent by today's date still opens.
  const overtakenBefore = isHistory ? (isLong ? recent : Math.min(recent, now - LATE_DAYS)) : late;
  // New rules apply to all past samples, so the alerts that they raise are treated like a load of history.
  const firstDay = rulesChanged && added === 0 ? recent : overtakenBefore;
  const bound = isHistory ? (isLong ? FROM_LONG_HISTORY : FROM_ANY_HISTORY) : FROM_OLD_SAMPLES;
  const isLoad = isHistory || (isMany && isOld);
  return { isHistory, isLoad, mostAnnounced: isOld ? bound : null, firstDay, overtakenBefore };
}

/** Whether an open alert should turn historic: it was raised long after its samples, and newer ones have arrived. */
export function isOvertaken({ knownDay }: AlertCandidate, foundOn: number, { overtakenBefore }: Arrival): boolean {
  return knownDay < foundOn - LATE_DAYS && knownDay < overtakenBefore;
}

/**
 * Chooses the alerts to announce: normally all that opened. If all samples are old, only up to the daily limit, and for
 * a load of history only the latest of each kind.
 */
export function chooseAnnouncements(
  opened: AlertCandidate[],
  { isHistory, mostAnnounced }: Arrival,
  last: LoadHistory,
  now: number,
) {
  const announcedAt = last.announcedAt.filter((time) => time > now - DAY);
  if (mostAnnounced === null) return { news: opened, announcedAt };
  const latestFirst = opened.toSorted((a, b) => dayNumber(b.report.lastOn) - dayNumber(a.report.lastOn));
  const latestOf = (kind: Kind) => latestFirst.find(({ report }) => report.kind === kind) ?? [];
  const room = Math.max(0, mostAnnounced - announcedAt.length);
  const news = (isHistory ? KINDS.flatMap(latestOf) : latestFirst).slice(0, room);
  return { news, announcedAt: [...announcedAt, ...news.map(() => now)] };
}

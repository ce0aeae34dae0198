// Which alerts ask for attention. Age is measured from the program's newest sample, since files may come years late.
import { dayNumber } from '../dates.ts';
import type { SampleTable } from '../table/sample-table.ts';
import { type Finding, KINDS, type Kind } from './finding.ts';

/** What a scan remembers, so that the next can tell a load of history from new results. */
export interface Intake {
  /** Samples in each 30 days since 1970 that has any. */
  months: [month: number, samples: number][];
  /** When history was last loaded, and when alerts from old samples were announced, in days since 1970. */
  loadedAt: number;
  announcedAt: number[];
}

export interface Arrival {
  isHistory: boolean;
  /** History, or so many old samples that more of them would be history. */
  isLoad: boolean;
  /** How many announcements a day it may bring the program to. There is a bound only if all samples are old. */
  mostAnnounced: number | null;
  /** An alert asks for attention if the last of its evidence was known on this day or later. */
  firstDay: number;
  /** An open alert from before this day has been left behind. */
  overtakenBefore: number;
}

/** How late a result may come, and how much of the end of a history is still news. */
const LATE_DAYS = 180;
const RECENT_DAYS = 30;
/** History has two of these marks: it covers more months than this, has this many samples, or doubles the program. */
const MOST_MONTHS = 7;
const MANY_SAMPLES = 200;
const [HOUR, DAY] = [1 / 24, 1];
/** Announcements from old samples in a day. The likelier they are to be news, the more are kept for them. */
const [FROM_LONG_HISTORY, FROM_ANY_HISTORY, FROM_OLD_SAMPLES] = [6, 9, 20];

export function monthsOf({ samples }: SampleTable): Intake['months'] {
  const months = new Map<number, number>();
  for (const day of samples.day) months.set(Math.floor(day / 30), (months.get(Math.floor(day / 30)) ?? 0) + 1);
  return [...months];
}

export function arrivalOf(table: SampleTable, last: Intake, rulesChanged: boolean, now: number): Arrival {
  const before = new Map(last.months);
  const gains = monthsOf(table)
    .map(([month, samples]) => samples - (before.get(month) ?? 0))
    .filter((gain) => gain > 0);
  // A date in the future is a slip, and must not make every other sample old.
  const newest = table.samples.day.findLast((day) => day <= now + 1) ?? now;
  const isOld = newest < now - LATE_DAYS;
  const added = gains.reduce((sum, gain) => sum + gain, 0);
  const [isLong, isMany, doubles] = [gains.length > MOST_MONTHS, added >= MANY_SAMPLES, 2 * added > table.count];
  // Old files in a row are history. One by itself is how a program with a slow laboratory gets its news.
  const followsLoad = last.loadedAt > now - (isOld ? DAY : HOUR);
  const isHistory = isMany ? isLong || doubles || followsLoad : isLong && doubles;

  const [recent, late] = [newest - RECENT_DAYS, newest - LATE_DAYS];
  // A few months may be a young program's latest results, so those that are not yet old stay news.
  const overtakenBefore = isHistory ? (isLong ? recent : Math.min(recent, now - LATE_DAYS)) : late;
  // New rules are applied to all the past, so what they find by themselves is as old as a history's alerts are.
  const firstDay = rulesChanged && added === 0 ? recent : overtakenBefore;
  const bound = isHistory ? (isLong ? FROM_LONG_HISTORY : FROM_ANY_HISTORY) : FROM_OLD_SAMPLES;
  const isLoad = isHistory || (isMany && isOld);
  return { isHistory, isLoad, mostAnnounced: isOld ? bound : null, firstDay, overtakenBefore };
}

/** Whether an open alert, itself found long after its samples, has been left behind by newer ones. */
export function isOvertaken({ knownDay }: Finding, foundOn: number, { overtakenBefore }: Arrival): boolean {
  return knownDay < foundOn - LATE_DAYS && knownDay < overtakenBefore;
}

/** All that is news is announced. From old samples it is only so many a day, and from old history the latest of each kind. */
export function chooseNews(opened: Finding[], { isHistory, mostAnnounced }: Arrival, last: Intake, now: number) {
  const announcedAt = last.announcedAt.filter((time) => time > now - DAY);
  if (mostAnnounced === null) return { news: opened, announcedAt };
  const latestFirst = opened.toSorted((a, b) => dayNumber(b.report.lastOn) - dayNumber(a.report.lastOn));
  const latestOf = (kind: Kind) => latestFirst.find(({ report }) => report.kind === kind) ?? [];
  const room = Math.max(0, mostAnnounced - announcedAt.length);
  const news = (isHistory ? KINDS.flatMap(latestOf) : latestFirst).slice(0, room);
  return { news, announcedAt: [...announcedAt, ...news.map(() => now)] };
}

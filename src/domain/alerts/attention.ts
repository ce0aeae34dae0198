// Which alerts ask for attention. Age is measured from the program's newest sample, since files may come years late.
import { dayNumber } from '../dates.ts';
import type { SampleTable } from '../table/sample-table.ts';
import { type Finding, KINDS } from './finding.ts';

/** What a scan remembers, so that the next can tell a load of history from new results. */
export interface Intake {
  /** Samples in each 30 days since 1970 that has any. */
  months: [month: number, samples: number][];
  /** When history was last loaded, and when alerts from old history were announced, in days since 1970. */
  loadedAt: number;
  announcedAt: number[];
}

export interface Arrival {
  isHistory: boolean;
  /** How many announcements a day it may bring the program to. Only old history has a bound. */
  mostAnnounced: number | null;
  /** An alert asks for attention if the last of its evidence was known on this day or later. */
  firstDay: number;
}

/** How late a result may come, and how much of the end of a history is still news. */
const LATE_DAYS = 180;
const RECENT_DAYS = 30;
/** History covers more months than this, or is many samples that are old, double the program, or follow a load. */
const MOST_MONTHS = 7;
const MANY_SAMPLES = 200;
const HOUR = 1 / 24;
/** Announcements from old samples in a day. Batches of a few months may be news, so some are kept for them. */
const [FROM_LONG_LOADS, FROM_ALL_LOADS] = [6, 9];

export function monthsOf({ samples }: SampleTable): Intake['months'] {
  const months = new Map<number, number>();
  for (const day of samples.day) months.set(Math.floor(day / 30), (months.get(Math.floor(day / 30)) ?? 0) + 1);
  return [...months];
}

/** New rules are applied to all the past, so what they find is as old as a history's alerts are. */
export function arrivalOf(table: SampleTable, last: Intake, rulesChanged: boolean, now: number): Arrival {
  const before = new Map(last.months);
  const gains = monthsOf(table)
    .map(([month, samples]) => samples - (before.get(month) ?? 0))
    .filter((gain) => gain > 0);
  // A date in the future is a slip, and must not make every other sample old.
  const newest = table.samples.day.findLast((day) => day <= now + 1) ?? now;
  const isOld = newest < now - LATE_DAYS;
  const added = gains.reduce((sum, gain) => sum + gain, 0);
  const isBulk = added >= MANY_SAMPLES && (isOld || 2 * added > table.count || last.loadedAt > now - HOUR);
  const isLong = gains.length > MOST_MONTHS;
  const isHistory = isBulk || isLong;
  const mostAnnounced = isHistory && isOld ? (isLong ? FROM_LONG_LOADS : FROM_ALL_LOADS) : null;
  return { isHistory, mostAnnounced, firstDay: newest - (isHistory || rulesChanged ? RECENT_DAYS : LATE_DAYS) };
}

/** Whether an open alert, itself found long after its samples, has been left behind by newer ones. */
export function isOvertaken({ knownDay }: Finding, foundOn: number, { firstDay }: Arrival): boolean {
  return knownDay < foundOn - LATE_DAYS && knownDay < firstDay;
}

/** All that is news is announced. From the end of an old history it is the latest of each kind, and only a few a day. */
export function chooseNews(opened: Finding[], { mostAnnounced }: Arrival, last: Intake, now: number) {
  const announcedAt = last.announcedAt.filter((time) => time > now - 1);
  if (mostAnnounced === null) return { news: opened, announcedAt };
  const latestFirst = opened.toSorted((a, b) => dayNumber(b.report.lastOn) - dayNumber(a.report.lastOn));
  const news = KINDS.flatMap((kind) => latestFirst.find(({ report }) => report.kind === kind) ?? []).slice(
    0,
    Math.max(0, mostAnnounced - announcedAt.length),
  );
  return { news, announcedAt: [...announcedAt, ...news.map(() => now)] };
}

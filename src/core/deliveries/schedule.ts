// When a delivery is due.
import { memoise } from '../../text/memo.ts';

/** After each failed attempt: about three days in all. */
const RETRY_SECONDS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
const LONGEST_ASKED_SECONDS = 86_400;
const JITTER = 0.2;

/** Only ever longer, so that no attempt comes before the receiver asked for it. */
export const withJitter = (seconds: number, random: number) => seconds * (1 + JITTER * random);

/** The wait after this many failed attempts, or undefined once there have been enough. */
export function retrySeconds(failures: number, askedSeconds = 0): number | undefined {
  const usual = RETRY_SECONDS[failures - 1];
  return usual && Math.max(usual, askedSeconds);
}

/** The wait that a `Retry-After` header asks for, as seconds or as a date. Undefined if it asks for none. */
export function readRetryAfter(header: string | undefined, now: Date): number | undefined {
  if (header === undefined) return undefined;
  // HTTP's oldest form of date names no zone, and means GMT.
  const date = () => Date.parse(header.endsWith('GMT') ? header : `${header} GMT`);
  const seconds = /^\d+$/.test(header) ? Number(header) : (date() - now.getTime()) / 1000;
  return seconds > 0 ? Math.min(seconds, LONGEST_ASKED_SECONDS) : undefined;
}

export const FREQUENCIES = ['immediate', 'daily'] as const;

export interface MailSchedule {
  frequency: (typeof FREQUENCIES)[number];
  hour: number;
  timeZone: string;
}

const QUARTER_HOUR_MS = 900_000;

/** Throws a RangeError for an unknown zone. */
export const clockIn = memoise(
  (timeZone) => new Intl.DateTimeFormat('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }),
);

/** When the clock next reaches the hour, or skips it for summer time. Every zone is whole quarters of an hour from UTC. */
export function nextDigest({ hour, timeZone }: Omit<MailSchedule, 'frequency'>, now: Date): Date {
  const hoursPast = (moment: number) => (Number(clockIn(timeZone).format(moment)) - hour + 24) % 24;
  let moment = now.getTime() - (now.getTime() % QUARTER_HOUR_MS);
  for (let before = hoursPast(moment); ; ) {
    moment += QUARTER_HOUR_MS;
    const after = hoursPast(moment);
    if (before - after > 12) return new Date(moment);
    before = after;
  }
}

/** Undefined for at once. */
export function mailDue(schedule: MailSchedule): Date | undefined {
  return schedule.frequency === 'daily' ? nextDigest(schedule, new Date()) : undefined;
}

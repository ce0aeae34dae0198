import { type Message, say } from '../messages/index.ts';
import { type DatePrecision, splitDate } from './dates/forms.ts';

export type DateOrder = 'dmy' | 'mdy';
export type DateReading = { date: string; precision?: DatePrecision } | { error: Message };

const MS_PER_DAY = 86_400_000;
const FIRST_YEAR = 1950;
const LAST_YEAR = 2099;
const ROC_YEAR_ZERO = 1911;
/** A spreadsheet's serial number for 1970-01-01, in the 1900 date system. */
const SERIAL_OF_1970 = 25_569;

/** Days since 1970-01-01. */
export function dayNumber(iso: string): number {
  return Date.UTC(Number(iso.slice(0, 4)), Number(iso.slice(5, 7)) - 1, Number(iso.slice(8, 10))) / MS_PER_DAY;
}

/** By the clock, in UTC. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export function isoDate(day: number): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** As much of an ISO day as is known: `2024`, `2024-03` or `2024-03-14`. */
export function knownPart(date: string, precision?: DatePrecision): string {
  return precision ? date.slice(0, precision === 'year' ? 4 : 7) : date;
}

/** The last day that a date may stand for, as a day number. */
export function lastDayOf(date: string, precision?: DatePrecision): number {
  if (!precision) return dayNumber(date);
  return Date.UTC(Number(date.slice(0, 4)), precision === 'year' ? 12 : Number(date.slice(5, 7)), 0) / MS_PER_DAY;
}

/** The reverse of `knownPart`. */
export function firstDayOf(known: string): { date: string; precision?: DatePrecision } {
  if (known.length === 4) return { date: `${known}-01-01`, precision: 'year' };
  return known.length === 7 ? { date: `${known}-01`, precision: 'month' } : { date: known };
}

function orderOf(first: number, second: number): DateOrder | 'ambiguous' | null {
  if (first === second || Math.min(first, second) > 12 || Math.max(first, second) > 31) return null;
  if (first > 12) return 'dmy';
  return second > 12 ? 'mdy' : 'ambiguous';
}

/** What one cell proves about its column. Null where the order makes no difference to it. */
export function dateOrderEvidence(text: string): DateOrder | 'ambiguous' | null {
  if (/^\d{4}-/.test(text)) return null;
  const written = splitDate(text, false);
  return written?.form === 'open-order' && !written.mayBeYearFirst ? orderOf(written.first, written.second) : null;
}

function fullYear(written: string, roc: boolean): number {
  const year = Number(written);
  if (roc && year < 1000) return year + ROC_YEAR_ZERO;
  if (written.length === 2) return year + (year < 70 ? 2000 : 1900);
  return year;
}

function calendarDay(text: string, year: number, month: number, day: number): DateReading {
  if (year >= 100 && year < 200) return { error: say('date-roc-year', { text, year }) };
  if (year < FIRST_YEAR || year > LAST_YEAR)
    return { error: say('date-out-of-range', { text, year, first: FIRST_YEAR, last: LAST_YEAR }) };
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day)
    return { error: say('date-not-in-calendar', { text, year, month, day }) };
  return { date: date.toISOString().slice(0, 10) };
}

/** Reads the day that a cell names, as it is written: no time or zone ever moves it. */
export function readDate(text: string, options: { order?: DateOrder; calendar?: 'roc' } = {}): DateReading {
  const written = splitDate(text, options.calendar === 'roc');
  switch (written?.form) {
    case 'known-order': {
      const reading = calendarDay(text, fullYear(written.year, written.roc), written.month, written.day);
      return written.precision && 'date' in reading ? { ...reading, precision: written.precision } : reading;
    }
    case 'open-order': {
      const { first, second } = written;
      if (written.mayBeYearFirst && !options.order) return { error: say('date-year-first-or-last', { text }) };
      const order = options.order ?? orderOf(first, second);
      if (order === 'ambiguous') return { error: say('date-day-or-month', { text }) };
      const year = fullYear(written.year, false);
      return order === 'mdy' ? calendarDay(text, year, first, second) : calendarDay(text, year, second, first);
    }
    case 'serial': {
      const date = new Date((written.serial - SERIAL_OF_1970) * MS_PER_DAY);
      return calendarDay(text, date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
    }
    case 'several':
      return { error: say('date-several', { text }) };
    default:
      return { error: say('date-unreadable', { text }) };
  }
}

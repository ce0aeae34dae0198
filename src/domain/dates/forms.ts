import { withArabicNumerals } from '../../text/chinese-numerals.ts';
import { plainForms } from '../../text/fold.ts';

/** How much is known of a date that has no day. */
export type DatePrecision = 'month' | 'year';

/** A date cut into its parts, not yet checked. The year stays text, since its length says how it counts. */
export type WrittenDate =
  | { form: 'known-order'; year: string; month: number; day: number; roc: boolean; precision?: DatePrecision }
  | { form: 'open-order'; year: string; first: number; second: number; mayBeYearFirst: boolean }
  | { form: 'serial'; serial: number }
  | { form: 'several' };

const MONTH_NAMES = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const LABEL = /^[^\d:]{0,20}(?:日期|date): ?/;
const ROC_ERA = /^(?:中[華华])?民[國国] ?/;

const YEAR_FIRST = /^(?<year>\d{3,4}) ?(?<mark>[-/. ]) ?(?<month>\d\d?) ?\k<mark> ?(?<day>\d\d?)/;
const CHINESE = /^(?<year>\d{2,4}) ?年 ?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?[日号號]?/;
const COMPACT = /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?:\d{6}|\.0+)?/;
const NAMED_MONTH = [
  /^(?<day>\d\d?)(?:st|nd|rd|th)?(?: of)?[-/. ]{0,2}(?<month>[a-z]{3,9})[-/., ]{0,2}(?<year>\d{4}|\d\d(?!:\d\d(?::\d\d)?(?![:\d])))/,
  /^(?<month>[a-z]{3,9})[-/. ]{1,2}(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]{1,2}(?<year>\d{4}|\d\d)(?!:)/,
  /^(?<month>[a-z]{3}) (?<day>\d\d?) \d\d:\d\d:\d\d (?:[a-z]{3,4} )?(?<year>\d{4})/,
  /^(?<year>\d{4})[-/. ](?<month>[a-z]{3,9})[-/. ]{1,2}(?<day>\d\d?)/,
];
const OPEN_ORDER = /^(?<first>\d\d?) ?(?<mark>[-/. ]) ?(?<second>\d\d?) ?\k<mark> ?(?<year>\d{4}|\d\d)(?!:)/;
const DAY_FORMS = [YEAR_FIRST, CHINESE, COMPACT, ...NAMED_MONTH, OPEN_ORDER];
const ROC_DAY_FORMS = [
  /^(?<year>\d{2,3})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d)/,
  /^(?<year>[01]\d\d|[3-9]\d)(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  ...DAY_FORMS,
];

const MONTH_AND_YEAR_FORMS = [
  /^(?<year>\d{2,4}) ?年 ?(?<month>\d\d?) ?月份?$/,
  /^(?<year>\d{3,4})[-/. ](?<month>\d\d?|[a-z]{3,9})$/,
  /^(?<month>\d\d?|[a-z]{3,9})[-/., ]{1,2}(?<year>\d{4})$/,
  // 201203 may as well be 3 December 2020, but 202403 can only be a month.
  /^(?<year>19\d\d|20(?:1[3-9]|[2-9]\d))(?<month>\d\d)$/,
  /^(?<year>\d{3,4})(?: ?年度?|\.0)?$/,
];
const ROC_MONTH_AND_YEAR_FORMS = [
  /^(?<year>1\d\d)(?<month>\d\d)$/,
  /^(?<year>\d{2,3})(?:[-/.](?<month>\d\d?)| ?年度?)?$/,
  ...MONTH_AND_YEAR_FORMS,
];

const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const MORE_DIGITS = /^(?:\d|[/.]\d)/;
const SECOND_DATE = /^ ?(?:[-~/,;、至到和]|to|and|or) ?(?!\d\d:?\d\d$|\d\d?:)\d|^ \d{1,4}[-/年]\d/;

function monthNumber(written: string): number {
  if (/^\d/.test(written)) return Number(written);
  return MONTH_NAMES.findIndex((name) => name.startsWith(written)) + 1;
}

function fromMatch(match: RegExpExecArray, roc: boolean): WrittenDate | null {
  const { year = '', month = '1', day = '1', first, second, mark } = match.groups ?? {};
  if (first) {
    // 24-03-14 is as often an ISO date cut short as a day-first one.
    const mayBeYearFirst = mark === '-' && first.length === 2 && Number(second) <= 12 && Number(year) <= 31;
    return { form: 'open-order', year, first: Number(first), second: Number(second), mayBeYearFirst };
  }
  if (/^[a-z]/.test(month) && monthNumber(month) === 0) return null;
  const precision = match.groups?.day ? undefined : match.groups?.month ? 'month' : 'year';
  return { form: 'known-order', year, month: monthNumber(month), day: Number(day), roc, precision };
}

/** Finds the date that starts a cell. A time, a zone or a note may follow it; another date may not. */
export function splitDate(text: string, rocCalendar: boolean): WrittenDate | null {
  const written = withArabicNumerals(plainForms(text).toLowerCase()).replace(LABEL, '').replace(WEEKDAY, '');
  const roc = rocCalendar || ROC_ERA.test(written);
  const plain = written.replace(ROC_ERA, '');

  for (const form of roc ? ROC_DAY_FORMS : DAY_FORMS) {
    const match = form.exec(plain);
    if (!match) continue;
    const rest = plain.slice(match[0].length);
    if (SECOND_DATE.test(rest)) return { form: 'several' };
    if (!MORE_DIGITS.test(rest) || /^\d\d?[:时時]/.test(rest)) return fromMatch(match, roc);
  }

  // Only a bracketed note may follow a month or a year, or a mistyped day would be dropped unseen.
  const alone = plain.split('(', 1)[0]!.trimEnd();
  for (const form of roc ? ROC_MONTH_AND_YEAR_FORMS : MONTH_AND_YEAR_FORMS) {
    const match = form.exec(alone);
    if (match) return fromMatch(match, roc);
  }
  const serial = SERIAL.exec(alone);
  return serial && { form: 'serial', serial: Number(serial[1]) };
}

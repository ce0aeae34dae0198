import { withArabicNumerals } from '../text/chinese-numerals.ts';
import { plainForms } from '../text/fold.ts';

const DAYS_IN: readonly [unit: RegExp, days: number][] = [
  [/^(?:年|y)/, 365],
  [/^(?:[个個]?月|m)/, 30],
  [/^(?:周|週|[个個]?星期|w)/, 7],
  [/^(?:天|日|d)/, 1],
  [/^(?:[个個]?小[时時]|h)/, 1 / 24],
];
const UNIT =
  '年|[个個]?月|周|週|[个個]?星期|天|日|[个個]?小[时時]|(?:years?|yrs?|y|months?|mths?|mos?|m|weeks?|wks?|w|days?|d|hours?|hrs?|h)(?![a-z])';
/** Of a span such as `6-9 months`, the shorter end counts. */
const DURATION = new RegExp(
  String.raw`(?<!\d)(\d{1,4}(?:\.\d{1,3})?)(?: ?(?:[-~至到]|to) ?\d{1,4})?[ -]?(${UNIT})(半)?`,
  'g',
);
const BEST_BEFORE_DATE = /\d{2}年\d\d?月/;
const LONGEST_TEXT = 300;
const LONGEST_DAYS = 30 * 365;

const SEASONS: readonly [word: RegExp, months: number[]][] = [
  [/春|spring/, [3, 4, 5]],
  [/夏|summer/, [6, 7, 8]],
  [/秋|autumn|fall/, [9, 10, 11]],
  [/冬|winter/, [12, 1, 2]],
];
type Celsius = [low: number, high: number];
const STORAGE: readonly [word: RegExp, celsius: Celsius][] = [
  [/[冻凍]|frozen|freez/, [-18, -18]],
  [/冷藏|低[温溫]|chill|refrigerat|fridge/, [0, 8]],
  [/[常室][温溫]|[阴陰][凉涼]|ambient|room/, [20, 25]],
];
/** A nominal temperature for each quarter of a northern year, which picks between storage conditions. */
const CELSIUS_BY_QUARTER = [5, 22, 27, 10];

interface Term {
  days: number;
  condition: string;
}

function rewritten(text: string): string {
  return withArabicNumerals(plainForms(text).toLowerCase().replaceAll('零下', '-'))
    .replace(/(\d)[个個]半月/g, '$1.5个月')
    .replace(/(?<![年月])半(?=年|[个個]?月)/g, '0.5')
    .replace(/(\d),(\d)(?= ?[a-z])/g, '$1.$2')
    .replace(/(?<!\d)(\d\d?) ?(?:月份? ?[-~至到](?:次年)? ?(\d\d?) ?月|[-~至到] ?(\d\d?) ?月(?=.*\d))/g, '[$1:$2$3]');
}

/** The months that a condition names, by season, by quarter, or as a span that `rewritten` marked `[5:10]`. */
function monthsOf(condition: string): number[] {
  const months = SEASONS.flatMap(([word, inSeason]) => (word.test(condition) ? inSeason : []));
  for (const [quarters] of condition.matchAll(/(?:[1-4][、,和及第/ ]{0,2}){1,4}季度|q[1-4]/g)) {
    for (const quarter of quarters.match(/\d/g) ?? []) months.push(...[2, 1, 0].map((i) => 3 * Number(quarter) - i));
  }
  for (const [, from, to] of condition.matchAll(/\[(\d+):(\d+)\]/g)) {
    const length = ((Number(to) - Number(from) + 12) % 12) + 1;
    months.push(...Array.from({ length }, (_, i) => ((Number(from) - 1 + i) % 12) + 1));
  }
  return months;
}

function celsiusOf(condition: string): Celsius | null {
  const match = /(?:(-?\d{1,2}) ?(?:°c?|度)? ?(?:[-~至到]|to) ?)?(-?\d{1,2}) ?(?:°|度|c\b)/.exec(condition);
  if (!match) return STORAGE.find(([word]) => word.test(condition))?.[1] ?? null;
  const ends = [Number(match[1] ?? match[2]), Number(match[2])];
  if (/以上|above|over|[>≥]/.test(condition)) return [ends[0]!, Infinity];
  if (/以下|below|under|[<≤]/.test(condition)) return [-Infinity, ends[1]!];
  return [Math.min(...ends), Math.max(...ends)];
}

const isCondition = (text: string) => monthsOf(text).length > 0 || celsiusOf(text) !== null;

function termsOf(text: string): Term[] {
  const durations: number[] = [];
  const gaps: string[] = [];
  let end = 0;
  let lastUnitDays = 0;
  for (const match of text.matchAll(DURATION)) {
    const gap = text.slice(end, match.index);
    const unitDays = DAYS_IN.find(([unit]) => unit.test(match[2]!))![1];
    const days = (Number(match[1]) + (match[3] ? 0.5 : 0)) * unitDays;
    // `1 year and 6 months` is one duration.
    if (unitDays < lastUnitDays && /^ ?(?:and |又)?$/.test(gap)) durations.push(durations.pop()! + days);
    else {
      durations.push(days);
      gaps.push(gap);
    }
    end = match.index + match[0].length;
    lastUnitDays = unitDays;
  }
  gaps.push(text.slice(end));
  const namesCondition = (gap: string) => isCondition(gap) || /open/.test(gap);
  const conditionsFollow = !isCondition(gaps[0]!) && namesCondition(gaps.at(-1)!);
  return durations.map((days, i) => ({ days, condition: gaps[conditionsFollow ? i + 1 : i]! }));
}

/** How badly a condition suits a month: a named season decides, and otherwise the distance in degrees. */
function misfit(condition: string, month: number): number {
  if (/[开開][封启啟袋瓶盖][后後]|(?:after|once) open/.test(condition)) return 2000;
  const months = monthsOf(condition);
  if (months.length > 0) return months.includes(month) ? -1 : 1000;
  const [low, high] = celsiusOf(condition) ?? [20, 25];
  const outside = CELSIUS_BY_QUARTER[Math.floor((month - 1) / 3)] ?? 20;
  return Math.max(low - outside, outside - high, 0);
}

/** Days of shelf life. Of several conditions, the one that suits the season of sampling counts; in a tie, the shorter. */
export function shelfLifeDays(text: string, sampledOn: string): number | null {
  if (text.length > LONGEST_TEXT) return null;
  const plain = rewritten(text);
  if (BEST_BEFORE_DATE.test(plain)) return null;
  const month = Number(sampledOn.slice(5, 7));
  const terms = /^\d{1,4}(?:\.0+)?$/.test(plain) ? [{ days: Number(plain), condition: '' }] : termsOf(plain);
  if (/^-[\d.]+ ?[^\d°度c.~-]/.test(plain) || terms.some(({ days }) => days <= 0 || days > LONGEST_DAYS)) return null;
  const [best] = terms.toSorted((a, b) => misfit(a.condition, month) - misfit(b.condition, month) || a.days - b.days);
  return best ? Math.max(1, Math.round(best.days)) : null;
}

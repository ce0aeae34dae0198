import { readDate } from '../../domain/dates.ts';
import { readLimit } from '../../domain/results/limit.ts';
import { isKnownUnit } from '../../domain/results/units.ts';
import { type Message, say } from '../../messages/index.ts';
import { mostly } from '../header/column-content.ts';
import { CODE_HEADER, headerWords } from '../header/header-names.ts';
import { concentrationIn } from '../header/header-unit.ts';
import type { Finding } from '../reading.ts';
import type { LimitColumnMeaning } from '../settings.ts';
import { placeIn } from '../table/place.ts';
import { columnsOf, type LimitColumn, type LimitSheet, limitColumnsOf, MAPPED, nameIn } from './columns.ts';
import type { LimitField } from './fields.ts';

export interface Question {
  error: Finding;
  suggestion?: LimitColumnMeaning;
}

/** Whether the program's samples have this analyte, or this food. */
export type KnownNames = Record<'analyte' | 'food', (name: string) => boolean>;

/** Words in a header that hint at a field. They are never enough without the cells. */
const HINTS = {
  analyte:
    /pesticid|chemical|substance|residue|contaminant|analyte|compound|ingredient|additive|toxin|drug|[农農][药藥薬]|污染物|[项項]目/,
  food: /food|commodit|product|crop|matrix|species|tissue|食品|[产產]品|作物/,
  limit: /mrl|\bml\b|limit|toleran|\bmax|level|限量|限值|容[许許]|基[准準]|[标標][准準]值/,
  unit: /\bunits?\b|[单單]位/,
  from: /\b(?:from|since|start|valid|effective|appli\w+|force)\b|生效|[实實]施/,
  to: /\b(?:until|to|end|expir\w+|revo\w+)\b|失效|[废廢]止|截止/,
};
const OTHER_FIGURE =
  /\b(?:lo[dq]|adi|arfd|tdi|year|step|cas|phi|previous|old|proposed)\b|detection|quanti|determination|[检檢]出|定量|年/;
const DATE = /\bdate\b|日期/;
const DATE_OF_RECORD = /updat|modifi|publi|adopt|creat|更新|[发發]布/;

const says = (pattern: RegExp) => (column: LimitColumn) => pattern.test(headerWords(column.header));
const isName = (text: string) => /\p{L}/u.test(text) && !isLimit(text);

function isLimit(text: string): boolean {
  const limit = readLimit(text, /,\d+\D*$/.test(text) ? ',' : '.');
  if (limit?.kind === 'unreadable' || /^0\d/.test(text)) return false;
  return !limit || !('unit' in limit) || limit.unit === '' || isKnownUnit(limit.unit);
}

const holdsLimits = (column: LimitColumn) =>
  mostly(column.examples, isLimit) &&
  column.examples.some((text) => /\d/.test(text)) &&
  !says(OTHER_FIGURE)(column) &&
  !says(CODE_HEADER)(column);

const unreadIn = ({ columns }: LimitSheet) =>
  columns.filter(({ meaning, examples }) => !meaning && examples.length > 0);
const only = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/** Beside foods and with no column of analytes or limits, each column of figures is an analyte's limits. */
function analyteColumns(sheet: LimitSheet): LimitColumn[] {
  const isWide = columnsOf(sheet, 'analyte').length + columnsOf(sheet, 'limit').length === 0;
  if (!isWide || columnsOf(sheet, 'food').length === 0) return [];
  const unread = unreadIn(sheet);
  if (unread.some((column) => says(HINTS.analyte)(column) && mostly(column.examples, isName))) return [];
  const figures = unread.filter(
    (column) =>
      !says(OTHER_FIGURE)(column) &&
      (column.unit || (mostly(column.examples, isLimit, 0.5) && !says(CODE_HEADER)(column))),
  );
  if (figures.length !== 1 || limitColumnsOf(sheet).length > 0) return figures;
  // A lone column of figures after unknown names is more likely their limits.
  const followsNames = unread.some(({ index, examples }) => index < figures[0]!.index && mostly(examples, isName));
  return followsNames || says(HINTS.limit)(figures[0]!) ? [] : figures;
}

/** As in records, `Lead (mg/kg)` needs no mapping. Without a unit, the figures could be anything. */
export function findAnalyteColumns(sheet: LimitSheet): void {
  for (const column of analyteColumns(sheet)) {
    if (column.unit && !says(HINTS.limit)(column)) column.meaning = { analyte: nameIn(column.header) };
  }
}

/** What must be settled before a sheet is read. `given` are the fields that need no column. */
export function askForMapping(sheet: LimitSheet, given: ReadonlySet<LimitField>, known: KnownNames): Question[] {
  const questions: Question[] = [];
  const open = new Set(unreadIn(sheet));
  function ask(message: Message, column?: LimitColumn, suggestion?: LimitColumnMeaning) {
    questions.push({
      error: { code: 'needs-mapping', ...placeIn(sheet, sheet.header.row, column?.header), message },
      suggestion: column && suggestion,
    });
    if (column) open.delete(column);
  }
  const askAbout = (column: LimitColumn, meaning: LimitField, isBorneOut: boolean) =>
    ask(
      say(`limits-may-be-${meaning as Exclude<LimitField, 'decimalMark'>}`, { header: column.header }),
      column,
      isBorneOut ? meaning : undefined,
    );
  const headers = sheet.columns.slice(0, 12).map(({ header }) => header);

  const wide = analyteColumns(sheet);
  for (const column of wide) {
    const { header } = column;
    // `Lead limit` may be an analyte's limits, and `National limit` a country's.
    const isClear = !says(HINTS.limit)(column);
    ask(say('limits-may-be-of-analyte', { header }), column, isClear ? { analyte: header } : undefined);
  }
  const limits = limitColumnsOf(sheet);
  const has = (field: 'analyte' | 'food' | 'unit' | 'from' | 'to') =>
    given.has(field) ||
    columnsOf(sheet, field).length > 0 ||
    (limits.length > 0 && limits.every(({ meaning }) => typeof meaning === 'object' && field in meaning));

  if (limits.length + wide.length + columnsOf(sheet, 'lower_limit').length === 0) {
    const likely = [...open].filter(
      (column) =>
        holdsLimits(column) && (column.unit || says(HINTS.limit)(column) || mostly(column.examples, concentrationIn)),
    );
    if (only(likely)) askAbout(likely[0]!, 'limit', true);
    else ask(say('limits-no-limit-column', { headers }));
  }
  const [first, ...rivals] = columnsOf(sheet, 'limit').filter(({ examples }) => examples.length > 0);
  for (const rival of rivals.filter(({ rank }) => first!.rank > 0 || rank <= Math.max(first!.rank, MAPPED))) {
    ask(say('limits-two-limit-columns', { first: first!.header, header: rival.header }), rival);
  }

  for (const field of ['analyte', 'food'] as const) {
    if (has(field) || (field === 'analyte' && wide.length > 0)) continue;
    const names = [...open].filter((column) => mostly(column.examples, isName));
    const familiar = names.filter((column) => column.examples.some(known[field]));
    const hinted = [...open].filter(says(HINTS[field]));
    const likely =
      only(familiar) ?? only(hinted.filter((column) => names.includes(column) && !says(CODE_HEADER)(column)));
    if (likely) askAbout(likely, field, true);
    else if (field === 'analyte') ask(say('limits-no-analyte-column', { headers }));
    else for (const column of new Set([...familiar, ...hinted])) askAbout(column, field, false);
  }

  // To pass over one of these would apply a limit in a unit, or on days, that it was not set for.
  for (const column of open) {
    const holdsUnits = mostly(column.examples, isKnownUnit) && mostly(column.examples, (text) => text.length > 1);
    if (!has('unit') && (holdsUnits || says(HINTS.unit)(column))) {
      askAbout(column, 'unit', holdsUnits);
    } else if (
      mostly(
        column.examples,
        (text) => 'date' in readDate(text, { order: 'dmy' }) || 'date' in readDate(text, { order: 'mdy' }),
        0.5,
      )
    ) {
      const field = (['to', 'from'] as const).find((end) => says(HINTS[end])(column));
      const isDoubtful = field ? !has(field) : says(DATE)(column) && !(has('from') && has('to'));
      if (isDoubtful && !says(DATE_OF_RECORD)(column)) askAbout(column, field ?? 'from', field !== undefined);
    }
  }
  return questions;
}

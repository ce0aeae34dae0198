import { createCellReaders } from '../../domain/results/cells.ts';
import type { Judge, JudgingRules } from '../../domain/results/judge.ts';
import type { Limit } from '../../domain/results/limit.ts';
import { createUnitReaders } from '../../domain/results/units.ts';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import { ANY_ANALYTE } from '../../domain/samples/limit-names.ts';
import { textOf } from '../../formats/tables/table.ts';
import { type FindingCode, say } from '../../messages/index.ts';
import { plainForms } from '../../text/fold.ts';
import { ColumnDates } from '../check/column-dates.ts';
import { DecimalMarks } from '../check/decimal-marks.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { FindingList } from '../findings.ts';
import type { Finding } from '../reading.ts';
import type { ReadingSettings } from '../settings.ts';
import type { LimitCells, LimitDraft } from './draft.ts';
import type { LimitField } from './fields.ts';

export interface CheckedRow {
  draft: LimitDraft;
  /** As much as could be read. Its analyte is empty if it has none. */
  row: LegalLimit;
  /** What the limit says, where it can be read and sets one. */
  limit?: Limit;
  error?: Finding;
}

const DASH = /^[-/\\_─]+$/;
const ANY_FOOD = /^(?:(?:all|any)(?: other)?(?: foods?| commodit(?:y|ies)| products?)?|(?:所有|各[类類]|其他)食品)$/i;
const NO_DATE = /^(?:none|[无無])$/i;
const HAS_NO_UNIT =
  /^(?:ph|aw)(?![a-z])|water activity|density|specific gravity|index|ratio|水分活[度性]|酸[碱鹼]度|相[对對]密度|比重|指[数數]|折[光射]率|比值/i;

/** Nothing of anything is the same in every unit. */
function lacksUnit(limit: Limit): boolean {
  if (limit.kind === 'plan') return limit.unit === '' && (limit.M ?? limit.m).size !== 0;
  return limit.kind === 'bounds' && limit.unit === '' && (limit.upper ?? limit.lower)!.size !== 0;
}

/** Checks each row by itself. One whose limit is a dash sets none, and is left out. */
export function checkRows(
  drafts: LimitDraft[],
  defaults: LimitCells,
  { settings, judge }: { settings: ReadingSettings & JudgingRules; judge: Judge },
  warnings: FindingList,
): CheckedRow[] {
  const dates = new ColumnDates(settings);
  const marks = new DecimalMarks(settings.decimalMark);
  const cellsOf = createCellReaders(settings.resultWords ?? {});
  const { readUnit } = createUnitReaders(settings.units ?? {});
  for (const { source, cells } of drafts) {
    marks.observe(source, 'limit', cells.limit);
    for (const field of ['from', 'to'] as const) dates.observe(source, field, textOf(cells[field]));
  }

  function check(draft: LimitDraft): CheckedRow {
    const { source, cells, placeOf } = draft;
    let error = draft.fault;
    const findingAt = (field: LimitField, code: FindingCode, message: Finding['message']) => ({
      code,
      ...placeOf(field),
      value: textOf(cells[field]),
      message,
    });
    const refuse = (...finding: Parameters<typeof findingAt>) => {
      error ??= findingAt(...finding);
    };
    const textIn = (field: LimitField) => {
      const text = cleanText(textOf(cells[field]));
      return saysNothing(text) ? textOf(defaults[field]) : text;
    };
    const isDefault = plainForms(textOf(cells.analyte ?? defaults.analyte)) === ANY_ANALYTE;
    const [unit, food, mark] = [textIn('unit'), textIn('food'), textIn('decimalMark')];
    const row: LegalLimit = {
      analyte: isDefault ? ANY_ANALYTE : textIn('analyte'),
      limit: textIn('limit'),
      ...(unit && { unit }),
      ...(food && !ANY_FOOD.test(food) && { food }),
    };
    if (!row.analyte) refuse('analyte', 'missing-analyte', say('limits-no-analyte'));
    if (!row.limit) refuse('limit', 'missing-limit', say('limits-no-limit', { analyte: row.analyte }));

    if (mark && mark !== '.' && mark !== ',') refuse('decimalMark', 'wrong-type', say('limits-wrong-decimal-mark'));
    // Read from the cell itself, since a lone point says nothing anywhere else.
    const given = (['.', ','] as const).find((sign) => sign === cells.decimalMark);
    const reading = given ? { mark: given } : marks.read(source, 'limit', cells.limit, source.pointIsDecimal);
    if (reading && 'error' in reading) refuse('limit', 'ambiguous-number', reading.error);
    else if (reading) row.decimalMark = reading.mark;

    // A non-detect fits every limit, so whatever the judge finds wrong is in the limit or its unit.
    const probe = { analyte: row.analyte, value: 'ND', limit: row.limit, unit: row.unit, decimalMark: row.decimalMark };
    const fault = judge(probe).faults.find(({ severity }) => severity === 'error');
    if (fault) refuse(fault.field === 'unit' ? 'unit' : 'limit', fault.code, fault.message);
    const read = cellsOf(probe).limit(row.limit);
    const limit = read && read.kind !== 'unreadable' ? read : undefined;
    if (limit && lacksUnit(limit) && !unit && !HAS_NO_UNIT.test(row.analyte)) {
      refuse('unit', 'missing-unit', say('limits-no-unit', { limit: row.limit, analyte: row.analyte }));
    }
    if (!error && unit && readUnit(unit)?.known === false) {
      warnings.add(findingAt('unit', 'unknown-unit', say('limits-unknown-unit', { unit })));
    }

    for (const field of ['from', 'to'] as const) {
      const text = textIn(field);
      if (!text || NO_DATE.test(text)) continue;
      const day = dates.read(source, field, text);
      if ('error' in day) refuse(field, day.isAmbiguous ? 'ambiguous-date' : 'unreadable-date', day.error);
      else row[field] = field === 'to' ? endOfPeriod(text, day.date) : day.date;
    }
    if (row.from && row.to && row.to < row.from) {
      refuse('to', 'reversed-dates', say('limits-reversed-dates', { from: row.from }));
      row.from = row.to = undefined;
    }
    return { draft, row, limit, error };
  }

  return drafts.filter(({ cells, fault }) => fault || !DASH.test(plainForms(textOf(cells.limit)))).map(check);
}

/** A limit that holds "to 2023" holds all that year, and one "to 2023-06" all that month. */
function endOfPeriod(text: string, day: string): string {
  const year = day.slice(0, 4);
  if (/^\d{2,4}\s*年?$/.test(text)) return `${year}-12-31`;
  const isMonth = /^\d{3,4}\s*[-/.年]\s*\d\d?\s*月?$|^(?:\d\d?|[a-z]+)[-/. ]+\d{4}$/i.test(text);
  return isMonth ? new Date(Date.UTC(Number(year), Number(day.slice(5, 7)), 0)).toISOString().slice(0, 10) : day;
}

import { ANY_ANALYTE } from '../../domain/samples/limit-names.ts';
import { type Cell, textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { headerKey } from '../../text/names.ts';
import { saysNothing } from '../clean-text.ts';
import { pointIsDecimalIn } from '../draft.ts';
import type { FindingList } from '../findings.ts';
import { concentrationIn } from '../header/header-unit.ts';
import type { Finding } from '../reading.ts';
import type { ReadingSettings } from '../settings.ts';
import { placeIn } from '../table/place.ts';
import { isTotal } from '../table/row-kind.ts';
import { createRowShapeCheck } from '../table/row-shape.ts';
import { skipRowsChecks } from '../table/void-rows.ts';
import {
  basisIn,
  columnsOf,
  type LimitColumn,
  type LimitRecogniser,
  type LimitSheet,
  limitColumnsOf,
} from './columns.ts';
import type { LimitCells, LimitDraft } from './draft.ts';
import { LIMIT_FIELDS, type LimitField, type LimitMeaning } from './fields.ts';

type Row = readonly Cell[];

const DITTO = /^(?:["〃″]|同上|ditto|idem|do\.)$/i;
/** It must not be taken for the analyte of the rows below it. */
const FOOTNOTE = /^[*†‡#(（].|^(?:notes?|source|[备備]?[注註]\d?) ?[:：]|[.。]$/i;
const NOT_IN_FORCE =
  /^(?:draft|proposed|revoked|repealed|withdrawn|expired|superseded|(?:no longer|not yet) applicable|已?[废廢]止|草案)$/i;

/** A line such as `Agvet chemical: Captan`, which holds for the rows below it. */
function headingIn(cells: Row, recognise: LimitRecogniser): LimitCells | undefined {
  const [label = '', ...rest] = cells.filter(Boolean).map(textOf).join(' ').split(/[:：]/);
  const field = rest.length > 0 ? recognise(label.trim())?.meaning : undefined;
  const name = rest.join(':').trim();
  return name && (field === 'analyte' || field === 'food') ? { [field]: name } : undefined;
}

/** What the lines above the header say of the rows: their analyte or food, or a unit if only one is named. */
export function titlesOf(sheet: LimitSheet, recognise: LimitRecogniser): LimitCells {
  const titles = sheet.table.rows.slice(0, sheet.header.row);
  const words = titles.flat().flatMap((cell) => textOf(cell).split(/[\s,;，；()（）]/));
  const [unit, ...others] = new Set(words.flatMap((word) => concentrationIn(word) ?? []));
  const hasUnit = unit && others.length === 0 && columnsOf(sheet, 'unit').length === 0;
  return Object.assign(hasUnit ? { unit } : {}, ...titles.map((cells) => headingIn(cells, recognise)));
}

export function draftSheet(
  sheet: LimitSheet,
  recognise: LimitRecogniser,
  settings: ReadingSettings,
  warnings: FindingList,
): LimitDraft[] {
  const { table, header } = sheet;
  const source = { pointIsDecimal: pointIsDecimalIn(table) };
  const checkShape = createRowShapeCheck(sheet, warnings);
  const meanings = [...LIMIT_FIELDS, 'lower_limit', 'limit_qualifier', 'note'] as const;
  const columns = new Map<LimitMeaning, LimitColumn[]>(meanings.map((meaning) => [meaning, columnsOf(sheet, meaning)]));
  const main = (meaning: LimitMeaning) => columns.get(meaning)![0];
  const limits = limitColumnsOf(sheet).length > 0 ? limitColumnsOf(sheet) : [main('lower_limit')!];
  const unwanted = skipRowsChecks(sheet.columns, settings);
  const checkBlankFood = createBlankFoodCheck(sheet);
  const headerKeys = table.rows.at(header.row).map((cell) => headerKey(textOf(cell)));

  /** Where a table has two names for a thing, the second stands in for a blank in the first. */
  const cellIn = (cells: Row, meaning: LimitMeaning) =>
    columns
      .get(meaning)!
      .slice(0, meaning === 'analyte' || meaning === 'food' ? undefined : 1)
      .map(({ index }) => cells[index])
      .find(Boolean);

  /** The limit, with the lower end, sign and basis that other columns give it. */
  function limitIn(cells: Row, { index, basis: ofHeader }: LimitColumn): Cell | undefined {
    const filled = (cell?: Cell) => (saysNothing(textOf(cell)) ? '' : textOf(cell));
    const lower = filled(cellIn(cells, 'lower_limit'));
    const upper = index === main('lower_limit')?.index ? '' : filled(cells[index]);
    if (!lower && !upper) return cells[index] || undefined;
    const sign = filled(cellIn(cells, 'limit_qualifier'));
    const figures = lower ? (upper ? `${lower}~${upper}` : `≥${lower}`) : `${sign} ${upper}`.trim();
    const basis = columns.get('note')!.flatMap((note) => basisIn(textOf(cells[note.index])) ?? [])[0] ?? ofHeader;
    const whole = basis && !figures.includes(basis) ? `${figures} (${basis})` : figures;
    // A workbook's number stays one, so that its decimal point is never in doubt.
    return typeof cells[index] === 'object' ? { text: whole, shown: whole } : whole;
  }

  const drafts: LimitDraft[] = [];
  const section = titlesOf(sheet, recognise);
  let above: LimitCells = {};
  for (let row = header.firstDataRow; row < table.rows.length; row++) {
    const cells = table.rows.at(row);
    const filled = cells.filter(Boolean);
    const repeatsHeader = cells.every((cell, index) => !cell || headerKey(textOf(cell)) === headerKeys[index]);
    if (repeatsHeader) continue;
    const limitCells = limits.map((column) => limitIn(cells, column));
    const hasLimits = limitCells.some(Boolean);
    const heading = /\d/.test(textOf(limitCells[0])) ? undefined : headingIn(cells, recognise);
    if (heading && filled.length <= 2) {
      Object.assign(section, heading);
      above = { ...above, ...heading };
      continue;
    }

    if (filled.length === 1 && !hasLimits && FOOTNOTE.test(textOf(filled[0]))) continue;

    const own: LimitCells = {};
    for (const field of LIMIT_FIELDS) {
      const cell = cellIn(cells, field);
      own[field] = DITTO.test(textOf(cell)) ? (above[field] ?? cell) : cell;
    }
    // Standards name an analyte once, above all of its foods.
    const analyte = own.analyte ?? (own.food ? above.analyte : undefined) ?? section.analyte;
    const food = own.food ?? section.food;
    above = { ...own, analyte: analyte ?? above.analyte };
    if (unwanted.some(({ column, voids }) => voids(textOf(cells[column.index])))) continue;
    if (!hasLimits && (filled.length === 1 || !own.analyte || isTotal(textOf(filled[0])) || limits.length > 1)) {
      warnings.add({
        code: 'note-row',
        ...placeIn(sheet, row),
        value: textOf(filled[0]),
        message: say('limits-note-row'),
      });
      continue;
    }
    if (!own.food && isTotal(textOf(filled[0]))) continue;

    const blankFood = checkBlankFood(row, textOf(analyte), textOf(food));
    const fault = checkShape(row, cells) ?? blankFood?.fault ?? statusFault(sheet, row, own);
    for (const [at, column] of limits.entries()) {
      const stated = typeof column.meaning === 'object' ? column.meaning : undefined;
      if (!limitCells[at] && limits.length > 1) continue;
      const unit = saysNothing(textOf(own.unit)) ? (column.unit ?? section.unit ?? own.unit) : own.unit;
      drafts.push({
        source,
        cells: { ...own, analyte, food: blankFood?.food ?? food, limit: limitCells[at], unit, ...stated },
        fault,
        placeOf: (field: LimitField) => placeIn(sheet, row, ((field !== 'limit' && main(field)) || column).header),
      });
    }
  }
  return drafts;
}

/** A row that is marked as a draft or as repealed, and has no dates that say when it holds. */
function statusFault(sheet: LimitSheet, row: number, own: LimitCells): Finding | undefined {
  const cells = sheet.table.rows.at(row);
  const column = sheet.columns.find(
    ({ meaning, index }) => (!meaning || meaning === 'note') && NOT_IN_FORCE.test(textOf(cells[index])),
  );
  if (!column) return undefined;
  const value = textOf(cells[column.index]);
  if (!saysNothing(textOf(/^not yet/i.test(value) ? own.from : own.to))) return undefined;
  const message = say('limits-not-in-force', { status: value, header: column.header });
  return { code: 'not-in-force', ...placeIn(sheet, row, column.header), value, message };
}

/**
 * A blank food means any food. But a table that leads with its foods, and names each only once, may mean the food
 * above. That can't be so where the analyte is one that the food above already has.
 */
function createBlankFoodCheck(sheet: LimitSheet) {
  const [column] = columnsOf(sheet, 'food');
  const [analytes] = columnsOf(sheet, 'analyte');
  const leads = column && analytes && column.index < analytes.index;
  const foods = leads
    ? sheet.table.rows
        .slice()
        .map((cells) => textOf(cells[column.index]))
        .filter(Boolean)
    : [];
  const isDoubtful = leads && new Set(foods).size === foods.length;
  let last: { food: string; analytes: Set<string> } | undefined;
  return (row: number, analyte: string, food: string) => {
    if (!isDoubtful) return undefined;
    if (food) last = saysNothing(food) ? undefined : { food, analytes: new Set([analyte, ANY_ANALYTE]) };
    if (food || !last || last.analytes.has(analyte)) return undefined;
    const message = say('limits-blank-food', { food: last.food });
    return { food: last.food, fault: { code: 'blank-food' as const, ...placeIn(sheet, row, column.header), message } };
  };
}

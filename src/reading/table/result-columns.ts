import { type Cell, textOf } from '../../formats/tables/table.ts';
import { saysNothing } from '../clean-text.ts';
import type { ResultDraft, ResultOrigin } from '../draft.ts';
import { type Field, RESULT_FIELDS, type ResultField } from '../fields.ts';
import { asksIfPassed, headerWords } from '../header/header-names.ts';
import { type Column, columnsOf, type Sheet } from '../header/sheet.ts';
import { readYesOrNo } from '../marks.ts';
import { codedValue, joinLimits, qualified, typedLimit } from './joined-cells.ts';
import { placeIn } from './place.ts';

type Row = readonly Cell[];

const NO_ANALYTE =
  /^(?:none|nil|no|0|(?:all )?pass(?:ed)?|[无無](?:不合格.*|异常)?|未[发發][现現].*|未[见見].*|未[检檢]出|(?:全部|均)?合格)$/i;
const LOG = /\b(?:log|lg)(?:10|₁₀)?(?![a-bd-z])/i;
/** SSD2's code for an analyte that its catalogue lacks, which the free text then names. */
const NOT_IN_CATALOGUE = /^RF-X{4}/i;

/** The columns that can fill a field besides its own, in order. */
const STAND_INS: { [Name in ResultField]?: Field[] } = {
  analyte: ['analyte_code', 'analyte_text', 'failed_analyte'],
  value: ['qualitative_value', 'result_type'],
  unit: ['value'],
  lod: ['loq'],
  limit: ['upper_limit', 'lower_limit'],
  verdict: ['assessment'],
};

/**
 * Reads what a row gives under `analyte`, `value` and the like. The first result is always there, though it may be empty.
 * After it come the items that the row names as failed, any further values, and the retest.
 */
export function createResultReader(sheet: Sheet): (row: number) => ResultDraft[] {
  const of = (...fields: Field[]) => fields.flatMap((field) => columnsOf(sheet, field));
  const present = RESULT_FIELDS.map((field) => ({ field, columns: of(field) })).filter(
    ({ columns }) => columns.length > 0,
  );
  const [codes, texts, failed, retests] = [
    of('analyte_code'),
    of('analyte_text'),
    of('failed_analyte'),
    of('retest_value'),
  ];
  const [subsamples, verdicts] = [of('subsample'), of('assessment', 'verdict')];
  const withHeaderUnits = of('uncertainty', 'decision_limit').filter(({ unit }) => unit);
  const questions = verdicts.filter(({ header }) => asksIfPassed(header));
  const [addValue, addLimits] = [createValueReader(sheet), createLimitReader(sheet)];

  const originOf = (values?: Column[]): ResultOrigin => ({
    placeOf({ row }, field) {
      const columns = (field === 'value' && values) || of(field, ...(STAND_INS[field] ?? []));
      return placeIn(sheet, row, (firstFilled(sheet.table.rows.at(row), columns) ?? columns[0])?.header ?? field);
    },
  });
  const [origin, retestOrigin] = [originOf(), originOf(retests)];
  const [, ...replicates] = of('value').map((column) => ({ column, origin: originOf([column]) }));

  return (row) => {
    const cells = sheet.table.rows.at(row);
    // The usual members are named here, so that they are kept in the object itself.
    const result: ResultDraft = {
      origin,
      row,
      checked: undefined,
      analyte: undefined,
      value: undefined,
      unit: undefined,
      lod: undefined,
      lod_unit: undefined,
      limit: undefined,
      limit_unit: undefined,
      verdict: undefined,
    };
    for (const { field, columns } of present) result[field] = filledCell(cells, columns);
    addValue(result, cells);
    addLimits(result, cells);

    const code = filledCell(cells, codes);
    result.analyte ??= code && !NOT_IN_CATALOGUE.test(textOf(code)) ? code : (filledCell(cells, texts) ?? code);
    if (NO_ANALYTE.test(textOf(result.analyte))) result.analyte = undefined;
    if (subsamples.length > 1)
      result.subsample = subsamples
        .map(({ index }) => textOf(cells[index]))
        .filter(Boolean)
        .join('/');
    for (const { meaning, unit } of withHeaderUnits) {
      const text = textOf(result[meaning as ResultField]);
      if (/\d$/.test(text)) result[meaning as ResultField] = unit === '%' ? `${text}%` : `${text} ${unit}`;
    }
    const verdict = firstFilled(cells, verdicts);
    const answer = verdict && questions.includes(verdict) && readYesOrNo(textOf(cells[verdict.index]));
    result.verdict = answer ? (answer === 'yes' ? 'pass' : 'fail') : cellOf(cells, verdict);

    const results = [result];
    const listed = filledCell(cells, failed);
    if (listed && !NO_ANALYTE.test(textOf(listed))) {
      if (result.analyte) results.push({ origin, row, analyte: listed, listedAsFailing: true, isMention: true });
      else Object.assign(result, { analyte: listed, listedAsFailing: true });
    }
    for (const { column, origin } of replicates) {
      const value = filledCell(cells, [column]);
      if (value) results.push({ ...result, origin, value, unit: column.unit ?? result.unit, subsample: column.header });
    }
    const retest = firstFilled(cells, retests);
    if (!retest) return results;
    // The row's verdict is that of its last test.
    const again = {
      ...result,
      origin: retestOrigin,
      value: cells[retest.index],
      unit: retest.unit ?? result.unit,
      retest: 'yes',
    };
    result.verdict = undefined;
    return result.value ? [...results, again] : [again, ...results.slice(1)];
  };
}

/** Joins to the value the flags and codes that other columns give it. */
function createValueReader(sheet: Sheet): (result: ResultDraft, cells: Row) => void {
  const of = (field: Field) => columnsOf(sheet, field);
  const [[value], [type], [qualitative], loqs] = [of('value'), of('result_type'), of('qualitative_value'), of('loq')];
  const [qualifiers, [detected], [notDetected]] = [of('qualifier'), of('detected'), of('not_detected')];
  const isLog = value !== undefined && LOG.test(headerWords(value.header));
  return (result, cells) => {
    const text = (column?: Column) => textOf(cellOf(cells, column));
    // A dash is kept, so that the judge can tell it from a value that was left out.
    result.value = cellOf(cells, value);
    result.unit ??= value?.unit;
    if (isLog && !LOG.test(textOf(result.unit))) result.unit = `log ${textOf(result.unit)}`.trim();
    for (const qualifier of qualifiers) result.value = qualified(result.value, text(qualifier));
    const answer = (column?: Column) => column && readYesOrNo(text(column));
    if (answer(detected) === 'no' || answer(notDetected) === 'yes') result.value = qualified(result.value, 'ND');
    else if (answer(detected) === 'yes') result.value = qualified(result.value, 'detected');
    if (type || qualitative) {
      result.value = codedValue(result, text(type), text(qualitative), filledCell(cells, loqs));
    }
  };
}

/** Joins the parts of the limit, and gives it and the detection limit their units. */
function createLimitReader(sheet: Sheet): (result: ResultDraft, cells: Row) => void {
  const of = (field: Field) => columnsOf(sheet, field);
  const [limits, lowers, uppers, lods, [type]] = [
    of('limit'),
    of('lower_limit'),
    of('upper_limit'),
    of('lod'),
    of('limit_qualifier'),
  ];
  const paired = new Set(sheet.columns.map(({ unitColumn }) => unitColumn));
  const [limitUnit, lodUnit] = [of('limit_unit'), of('lod_unit')].map((columns) =>
    columns.find((column) => !paired.has(column)),
  );
  return (result, cells) => {
    const lower = firstFilled(cells, lowers);
    const upper = firstFilled(cells, uppers);
    const kind = textOf(cellOf(cells, type));
    result.lod_unit = unitOf(cells, firstFilled(cells, lods), lodUnit);
    result.limit_unit = unitOf(cells, firstFilled(cells, limits) ?? upper ?? lower, limitUnit);
    result.limit =
      lower || upper
        ? joinLimits(cellOf(cells, lower), result.limit, cellOf(cells, upper), kind)
        : typedLimit(result.limit, kind);
  };
}

function firstFilled(cells: Row, columns: readonly Column[]): Column | undefined {
  for (const column of columns) if (!saysNothing(textOf(cells[column.index]))) return column;
  return undefined;
}

function cellOf(cells: Row, column: Column | undefined): Cell | undefined {
  return (column && cells[column.index]) || undefined;
}

const filledCell = (cells: Row, columns: readonly Column[]) => cellOf(cells, firstFilled(cells, columns));

const unitOf = (cells: Row, column?: Column, shared?: Column) =>
  column && (cellOf(cells, column.unitColumn ?? shared) ?? column.unit);

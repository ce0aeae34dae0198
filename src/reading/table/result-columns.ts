import { type Cell, textOf } from '../../formats/tables/table.ts';
import { saysNothing } from '../clean-text.ts';
import type { ResultDraft, ResultOrigin } from '../draft.ts';
import { type Field, RESULT_FIELDS, type ResultField } from '../fields.ts';
import { isYesOrNo } from '../header/column-content.ts';
import { asksIfPassed } from '../header/header-names.ts';
import { type Column, columnsOf, type Sheet } from '../header/plan-columns.ts';
import { placeIn } from './place.ts';
import { signOfFlag } from './result-flags.ts';

type Row = readonly Cell[];

const NO_ANALYTE = /^(?:none|nil|无|無|未发现|未發現)$/i;
const LIST_BREAK = /[\n;；]/;

/** Reads the result that a row gives under `analyte`, `value` and the like. Its analyte may be missing. */
export function createResultReader(sheet: Sheet): (row: number) => ResultDraft {
  const of = (field: Field) => columnsOf(sheet, field);
  const [analytes, failed, values] = [[...of('analyte'), ...of('analyte_code')], of('failed_analyte'), of('value')];
  const [limits, lowerLimits, upperLimits, lods, loqs] = [
    of('limit'),
    of('lower_limit'),
    of('upper_limit'),
    of('lod'),
    of('loq'),
  ];
  const verdicts = [...of('assessment'), ...of('verdict')];
  const [[unit], [uncertainty], [type], [qualitative]] = [
    of('unit'),
    of('uncertainty'),
    of('result_type'),
    of('qualitative_value'),
  ];
  const [[qualifier], [limitQualifier], retests] = [of('qualifier'), of('limit_qualifier'), of('retest_value')];
  const questions = verdicts.filter(({ header }) => asksIfPassed(header));
  const paired = new Set(sheet.columns.map(({ unitColumn }) => unitColumn));
  const [limitUnit, lodUnit] = [of('limit_unit'), of('lod_unit')].map((columns) =>
    columns.find((column) => !paired.has(column)),
  );

  const columnsFor: Record<ResultField, (Column | undefined)[]> = {
    analyte: [...analytes, ...failed],
    value: [...values, qualitative, type, ...retests],
    unit: [unit, ...values],
    lod: [...lods, ...loqs],
    lod_unit: of('lod_unit'),
    limit: [...limits, ...upperLimits, ...lowerLimits],
    limit_unit: of('limit_unit'),
    uncertainty: [uncertainty],
    verdict: verdicts,
  };
  const origin: ResultOrigin = {
    placeOf({ row }, field) {
      const columns = columnsFor[field].filter((column) => column !== undefined);
      return placeIn(sheet, row, (firstFilled(sheet.table.rows[row]!, columns) ?? columns[0])?.header ?? field);
    },
  };

  return (row) => {
    const cells = sheet.table.rows[row]!;
    const named = cellOf(cells, firstFilled(cells, analytes));
    const listed = cellOf(cells, firstFilled(cells, failed));
    const analyte = named ?? listed;
    const limit = firstFilled(cells, limits);
    const lower = firstFilled(cells, lowerLimits);
    const upper = firstFilled(cells, upperLimits);
    const lod = firstFilled(cells, lods);
    const verdict = firstFilled(cells, verdicts);
    const retest = firstFilled(cells, retests);
    const limitColumn = limit ?? upper ?? lower;
    const result: ResultDraft = {
      origin,
      row,
      analyte: analyte !== undefined && NO_ANALYTE.test(textOf(analyte)) ? undefined : analyte,
      value: cellOf(cells, values[0]),
      unit: cellOf(cells, unit) ?? values[0]?.unit,
      lod: cellOf(cells, lod),
      lod_unit: lod && (cellOf(cells, lod.unitColumn ?? lodUnit) ?? lod.unit),
      limit:
        lower || upper
          ? joinLimits(cellOf(cells, lower), cellOf(cells, limit), cellOf(cells, upper))
          : cellOf(cells, limit),
      limit_unit: limitColumn && (cellOf(cells, limitColumn.unitColumn ?? limitUnit) ?? limitColumn.unit),
      uncertainty: cellOf(cells, uncertainty),
      verdict: cellOf(cells, verdict),
      listedAsFailing:
        listed !== undefined &&
        (named === undefined ||
          textOf(listed)
            .split(/[、;；\n]/)
            .includes(textOf(named))),
    };
    if (uncertainty?.unit === '%' && /\d$/.test(textOf(result.uncertainty)))
      result.uncertainty = `${textOf(result.uncertainty)}%`;
    if (qualifier) result.value = flagged(result.value, textOf(cells[qualifier.index]));
    if (type || qualitative) {
      const loq = cellOf(cells, firstFilled(cells, loqs));
      result.value =
        codedValue(textOf(cellOf(cells, type)), textOf(cellOf(cells, qualitative)), result.lod, loq) ?? result.value;
    }
    if (limitQualifier && limit && !lower && !upper)
      result.limit = qualified(result.limit, textOf(cells[limitQualifier.index]));
    if (retest)
      Object.assign(result, { value: cellOf(cells, retest), unit: retest.unit ?? result.unit, isRetest: true });
    if (verdict && questions.includes(verdict) && isYesOrNo(textOf(result.verdict))) {
      result.verdict = /^[yt是]/i.test(textOf(result.verdict)) ? 'pass' : 'fail';
    }
    return result;
  };
}

/** Several results listed side by side, as `铅；镉` beside `0.8；0.3`. */
export function splitLists(result: ResultDraft): ResultDraft[] {
  if (typeof result.analyte !== 'string' || !/[\n;；]/.test(result.analyte)) return [result];
  const listOf = (cell: Cell | undefined) =>
    textOf(cell)
      .split(LIST_BREAK)
      .map((part) => part.trim())
      .filter(Boolean);
  const analytes = listOf(result.analyte);
  const isParallel = listOf(result.value).length === analytes.length || (result.listedAsFailing && !result.value);
  if (analytes.length < 2 || !isParallel) return [result];
  const results: ResultDraft[] = analytes.map(() => ({ ...result }));
  for (const field of RESULT_FIELDS) {
    const parts = listOf(result[field]);
    if (parts.length === analytes.length) for (const [at, part] of parts.entries()) results[at]![field] = part;
  }
  return results;
}

function firstFilled(cells: Row, columns: readonly Column[]): Column | undefined {
  for (const column of columns) if (!saysNothing(textOf(cells[column.index]))) return column;
  return undefined;
}

function cellOf(cells: Row, column: Column | undefined): Cell | undefined {
  return (column && cells[column.index]) || undefined;
}

/** SSD2's `evalLowLimit` is the maximum, except beside an `evalHighLimit`, where the two make a range. */
function joinLimits(lower: Cell | undefined, limit: Cell | undefined, upper: Cell | undefined): Cell | undefined {
  const high = upper ?? limit;
  const low = lower ?? (upper && limit);
  const bare = (cell: Cell) => textOf(cell).replace(/^[≤≥≦≧]\s*/, '');
  if (!low || !/^[.\d]/.test(bare(low))) return high ?? low;
  if (!high) return `≥${bare(low)}`;
  // Systems fill in a minimum of 0 for every contaminant; as a range, that would make a trace look near its limit.
  return /^[.\d]/.test(bare(high)) && /[1-9]/.test(bare(low)) ? `${bare(low)}~${bare(high)}` : high;
}

/** Any qualifier is put before the value, so that one the judge doesn't know is reported rather than lost. */
function qualified(value: Cell | undefined, qualifier: string): Cell | undefined {
  if (qualifier === '=' || saysNothing(qualifier) || textOf(value).startsWith(qualifier)) return value;
  return typeof value === 'object'
    ? { text: qualifier + value.text, shown: qualifier + value.shown }
    : qualifier + (value ?? '');
}

/** SSD2 says in `resType` that a result is a non-detect, or that it is only positive or negative. */
function codedValue(type: string, qualitative: string, lod: Cell | undefined, loq: Cell | undefined): Cell | undefined {
  const below = (bound: Cell | undefined) => qualified(bound ?? (type.toUpperCase() === 'LOQ' ? 'LOQ' : 'LOD'), '<');
  switch (type.toUpperCase()) {
    case 'LOD':
      return below(lod);
    case 'LOQ':
      return below(loq);
    case 'CCA':
    case 'CCB':
      return below(undefined);
    case 'VAL':
      return undefined;
    default:
      if (/^pos$/i.test(qualitative)) return 'Positive';
      return /^neg$/i.test(qualitative) ? 'Negative' : qualitative || undefined;
  }
}

function flagged(value: Cell | undefined, flag: string): Cell | undefined {
  const sign = signOfFlag(flag);
  if (!sign) return qualified(value, flag);
  if (/^[\d.,]/.test(textOf(value))) return qualified(value, sign);
  return sign === '<' && saysNothing(textOf(value)) ? 'ND' : value;
}

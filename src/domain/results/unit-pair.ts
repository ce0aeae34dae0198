import type { ResultEntry } from '../records.ts';
import * as faults from './faults.ts';
import type { Limit } from './limit.ts';
import type { Figure } from './quantity.ts';
import { BARE_LOG, comparable, isSameUnit, UNITLESS, type Unit, type UnitReader, withLog } from './units.ts';
import type { Value } from './value.ts';

/** The units, of one dimension, in which a value and its limit are written. */
export interface UnitPair {
  valueUnit: Unit;
  limitUnit: Unit;
}

/** No food holds 10¹⁰ organisms a gram within its limit, so a limit of 10 or more is a count and not a logarithm. */
const LARGEST_LOG_LIMIT = 10;
const LARGEST_LOG = 24;

const hasFigure = (value: Value, test: (size: number) => boolean) =>
  value.measurements.some((measurement) => 'figure' in measurement && test(measurement.figure.size));
const isAmount = (value: Value) => hasFigure(value, (size) => size !== 0);

function figuresOf(limit: Limit | null): Figure[] {
  const figures =
    limit?.kind === 'bounds' ? [limit.lower, limit.upper] : limit?.kind === 'plan' ? [limit.m, limit.M] : [];
  return figures.filter((figure) => figure !== null);
}

/** Whether a limit that has no unit of its own is a logarithm, as its value is. A limit of 0 allows none. */
function looksLikeLog(limit: Limit | null): boolean {
  const sizes = figuresOf(limit).map(({ size }) => size);
  return sizes.every((size) => size < LARGEST_LOG_LIMIT) && sizes.some((size) => size !== 0);
}

/** The unit of a cell and its unit column together; null where they contradict each other. `log` alone adds to the other. */
function combined(inCell: Unit, inColumn: Unit): Unit | null {
  if (inCell === BARE_LOG) return withLog(inColumn, true);
  if (inColumn === BARE_LOG) return withLog(inCell, true);
  if (!isSameUnit(inCell, inColumn)) return null;
  return inColumn.isLog && !inCell.isLog ? null : inCell;
}

/** Works out the units of a value and its limit, from their own cells and their unit columns. */
export function resolveUnits(
  result: ResultEntry,
  value: Value,
  limit: Limit | null,
  readUnit: UnitReader,
  unitInName?: string,
): UnitPair | faults.Fault {
  const limitText = limit && 'unit' in limit ? limit.unit : null;
  const column = result.unit || (value.unit ? undefined : unitInName);
  const inValue = value.unit ? readUnit(value.unit) : null;
  const inColumn = column ? readUnit(column) : null;
  const inLimit = limitText ? readUnit(limitText) : null;
  const inLimitColumn = limitText !== null && result.limitUnit ? readUnit(result.limitUnit) : null;

  if (inColumn?.known === false && !/[\p{L}%°‰]/u.test(column!)) return faults.unknownUnit('unit', column!);
  let ofValue = inValue && inColumn ? combined(inValue, inColumn) : (inValue ?? inColumn);
  let ofLimit = inLimit && inLimitColumn ? combined(inLimit, inLimitColumn) : (inLimit ?? inLimitColumn);
  if (inValue && !ofValue) return faults.conflictingUnits('unit', value.unit, column!);
  if (inLimit && !ofLimit) return faults.conflictingUnits('limit', limitText!, result.limitUnit!);
  if (ofValue === BARE_LOG && ofLimit) ofValue = withLog(ofLimit, true);
  if (ofLimit === BARE_LOG && ofValue) ofLimit = withLog(ofValue, true);

  const valueName = inValue ? value.unit : (column ?? '');
  const limitName = inLimit ? limitText! : (result.limitUnit ?? '');
  // Unknown words after a figure may be `million` or `or so`. They are a unit only where something else repeats them.
  if (inValue?.known === false && !inColumn && !ofLimit && (limitText !== null || !isAmount(value))) {
    return faults.unknownUnit('value', value.unit);
  }
  if (inLimit?.known === false && !inLimitColumn && !ofValue && isAmount(value)) {
    return faults.unknownUnit('limit', limitName);
  }
  if (limit?.kind === 'bounds' && limit.needsPercentValue && !valueName.includes('%')) {
    return faults.ambiguousTolerance(result.limit!);
  }
  if (ofLimit && !ofValue && isAmount(value)) return faults.missingUnit(limitName);

  if (ofValue?.isLog && !ofLimit) ofLimit = withLog(ofValue, looksLikeLog(limit));
  if (ofLimit?.isLog && !ofValue) ofValue = withLog(ofLimit, false);
  const fallback = ofValue ?? ofLimit ?? UNITLESS;
  const units = ofValue && ofLimit ? comparable(ofValue, ofLimit) : ([fallback, fallback] as const);
  if (!units) {
    if (!ofValue!.known) return faults.unknownUnit(inValue ? 'value' : 'unit', valueName);
    if (!ofLimit!.known) return faults.unknownUnit('limit', limitName);
    return faults.incompatibleUnits(inColumn ? 'unit' : 'limit', valueName, limitName);
  }
  const pair = { valueUnit: units[0], limitUnit: units[1] };
  return outOfScale(result, value, limit, pair) ?? pair;
}

/** A figure that its unit can't have: a negative amount, or a count written where a logarithm belongs. */
function outOfScale(
  result: ResultEntry,
  value: Value,
  limit: Limit | null,
  { valueUnit, limitUnit }: UnitPair,
): faults.Fault | null {
  if (valueUnit.isLog) {
    if (hasFigure(value, (size) => Math.abs(size) > LARGEST_LOG)) return faults.notALogarithm('value', result.value!);
  } else if (!valueUnit.signed && hasFigure(value, (size) => size < 0)) return faults.negative('value', result.value!);

  if (limitUnit.isLog) {
    const isTooLarge = figuresOf(limit).some(({ size }) => Math.abs(size) > LARGEST_LOG);
    return isTooLarge ? faults.notALogarithm('limit', result.limit!) : null;
  }
  const isNegative = !limitUnit.signed && limit?.kind === 'bounds' && (limit.upper ?? limit.lower)!.size < 0;
  return isNegative ? faults.negative('limit', result.limit!) : null;
}

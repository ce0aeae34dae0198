import type { ResultEntry } from '../records.ts';
import * as faults from './faults.ts';
import type { Limit } from './limit.ts';
import { comparable, isSameUnit, UNITLESS, type Unit, type UnitReader } from './units.ts';
import type { Value } from './value.ts';

/** The units, of one dimension, in which a value and its limit are written. */
export interface Alignment {
  valueUnit: Unit;
  limitUnit: Unit;
}

const isAmount = (value: Value) => value.findings.some((finding) => 'figure' in finding && finding.figure.size !== 0);
const isNegative = (value: Value) => value.findings.some((finding) => 'figure' in finding && finding.figure.size < 0);

/** Settles the units of a value and its limit, from their own cells and their unit columns. */
export function align(
  result: ResultEntry,
  value: Value,
  limit: Limit | null,
  readUnit: UnitReader,
): Alignment | faults.Problem {
  const limitText = limit && 'unit' in limit ? limit.unit : null;
  const inValue = value.unit ? readUnit(value.unit) : null;
  const inColumn = result.unit ? readUnit(result.unit) : null;
  const inLimit = limitText ? readUnit(limitText) : null;
  const inLimitColumn = limitText !== null && result.limitUnit ? readUnit(result.limitUnit) : null;

  if (inColumn?.known === false && !/[\p{L}%°‰]/u.test(result.unit!)) return faults.unknownUnit('unit', result.unit!);
  if (inValue && inColumn && !isSameUnit(inValue, inColumn))
    return faults.conflictingUnits('unit', value.unit, result.unit!);
  if (inLimit && inLimitColumn && !isSameUnit(inLimit, inLimitColumn)) {
    return faults.conflictingUnits('limit', limitText!, result.limitUnit!);
  }

  const ofValue = inValue ?? inColumn;
  const ofLimit = inLimit ?? inLimitColumn;
  const valueName = inValue ? value.unit : (result.unit ?? '');
  const limitName = inLimit ? limitText! : (result.limitUnit ?? '');
  // Unknown words after a figure may be `million` or `or so`. They are a unit only where something else repeats them.
  if (inValue?.known === false && !inColumn && !ofLimit && (limitText !== null || !isAmount(value))) {
    return faults.unknownUnit('value', value.unit);
  }
  if (inLimit?.known === false && !inLimitColumn && !ofValue && isAmount(value))
    return faults.unknownUnit('limit', limitName);
  if (limit?.kind === 'bounds' && limit.needsPercentValue && !valueName.includes('%')) {
    return faults.ambiguousTolerance(result.limit!);
  }
  if (ofLimit && !ofValue && isAmount(value)) return faults.missingUnit(limitName);

  const fallback = ofValue ?? ofLimit ?? UNITLESS;
  const units = ofValue && ofLimit ? comparable(ofValue, ofLimit) : ([fallback, fallback] as const);
  if (!units) {
    if (!ofValue!.known) return faults.unknownUnit(inValue ? 'value' : 'unit', valueName);
    if (!ofLimit!.known) return faults.unknownUnit('limit', limitName);
    return faults.incompatibleUnits(inColumn ? 'unit' : 'limit', valueName, limitName);
  }
  if (!units[0].signed) {
    if (isNegative(value)) return faults.negative('value', result.value!);
    if (limit?.kind === 'bounds' && (limit.upper ?? limit.lower)!.size < 0)
      return faults.negative('limit', result.limit!);
  }
  return { valueUnit: units[0], limitUnit: units[1] };
}

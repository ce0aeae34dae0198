// A result that did not come as SSD2, in SSD2's elements.
import { readAmount } from '../results/amount.ts';
import { splitBasis } from '../results/basis.ts';
import { MATRICES } from '../results/basis-names.ts';
import { isNonDetect } from '../results/judgement.ts';
import { readUncertainty } from '../results/uncertainty.ts';
import { isSameUnit, ssd2UnitCodes, type Unit } from '../results/units.ts';
import { readValue, type Value } from '../results/value.ts';
import type { JudgedResult, Rules } from '../samples/rules.ts';
import type { Element } from './elements.ts';

/** An element that is needed and can't be given has, in place of its text, what the record says. */
export type Gap = { missing: string };
export type Elements = Partial<Record<Element, string | Gap>>;

const ANALYTE_CODE = /^RF-[\w-]+$/;
const BASIS_CODES = new Map(MATRICES.map(([name, spellings]) => [name, /^B\d{3}A/.exec(spellings ?? '')?.[0]]));

const { format: written } = new Intl.NumberFormat('en', { maximumSignificantDigits: 12, useGrouping: false });
/** A result's ratio to its limit is rounded, so the limit that it gives back has only this many sure digits. */
const DIGITS_FROM_RATIO = 8;

function analyteElements(
  { written: { analyte: asWritten, partOfSum }, analyte }: JudgedResult,
  rules: Rules,
): Elements {
  const term = rules.reference.analytes?.find(asWritten) ?? rules.reference.analytes?.find(analyte.name);
  return {
    paramCode: term?.code ?? (ANALYTE_CODE.test(asWritten) ? asWritten : { missing: analyte.name }),
    paramText: ANALYTE_CODE.test(analyte.name) ? undefined : analyte.name,
    paramType: partOfSum && 'P002A',
  };
}

/** A figure beside the value, such as its LOD, in the value's unit. */
function figureIn(unit: Unit, rules: Rules, { written: { decimalMark } }: JudgedResult, text = '', unitText = '') {
  const amount = readAmount(text, decimalMark);
  if (amount.kind !== 'amount') return undefined;
  const own = rules.readUnit(amount.unit || unitText) ?? unit;
  return own.dimension === unit.dimension ? written((amount.size * own.scale) / unit.scale) : undefined;
}

function uncertaintyOf(result: JudgedResult, value: Value, size: number, unit: Unit, rules: Rules) {
  const { uncertainty, decimalMark } = result.written;
  const amount = uncertainty ? readUncertainty(uncertainty, decimalMark) : value.uncertainty;
  if (amount?.kind !== 'amount') return undefined;
  if (amount.unit === '%') return written((size * amount.size) / 100);
  return written((amount.size * (rules.readUnit(amount.unit) ?? unit).scale) / unit.scale);
}

function valueElements(result: JudgedResult, value: Value | null, unit: Unit | null, rules: Rules): Elements {
  const { written: entry, judgement } = result;
  const resLOD = unit ? figureIn(unit, rules, result, entry.lod, entry.lodUnit) : undefined;
  const measurement = value?.measurements.length === 1 ? value.measurements[0]! : undefined;
  if (isNonDetect(judgement) && measurement?.kind !== 'measured') {
    const bound = unit && judgement.reportingLimit !== null && written(judgement.reportingLimit / unit.scale);
    if (bound) return bound === resLOD ? { resType: 'LOD', resLOD } : { resType: 'LOQ', resLOD, resLOQ: bound };
    const isQualitative = !unit || unit.dimension.startsWith('colonies');
    return isQualitative ? { resType: 'BIN', resQualValue: 'NEG' } : { resType: 'LOD', resLOD: { missing: '' } };
  }
  if (measurement?.kind === 'present') return { resType: 'BIN', resQualValue: 'POS' };
  if (measurement?.kind === 'trace') return { resType: 'VT006A', resLOD };
  if (!measurement || !('figure' in measurement)) return { resVal: { missing: entry.value ?? '' }, resLOD };
  const { size } = measurement.figure;
  return {
    resType: measurement.kind === 'measured' ? 'VAL' : 'AWR',
    resVal: written(size),
    resLOD,
    resValUncert: unit ? uncertaintyOf(result, value!, size, unit, rules) : undefined,
  };
}

function limitElements({ judged, judgement }: JudgedResult, resVal: Elements['resVal'], unit: Unit | null): Elements {
  const { limit, ratio } = judgement;
  if (limit === 0) return { evalLimitType: 'W012A' };
  // The ratio also holds where the limit is on another basis than the value.
  if (ratio && typeof resVal === 'string' && !unit?.isLog)
    return { evalLowLimit: written(Number((Number(resVal) / ratio).toPrecision(DIGITS_FROM_RATIO))) };
  if (limit !== null && !unit?.isLog) return { evalLowLimit: written(limit / (unit?.scale ?? 1)) };
  return judged.limit === undefined ? {} : { evalLowLimit: { missing: judged.limit } };
}

function evaluationOf({ judgement: { verdict, review } }: JudgedResult, qualitative: Elements['resQualValue']): string {
  if (verdict === 'unjudged') return 'J029A';
  if (verdict === 'fail') return qualitative === 'POS' ? 'J041A' : 'J003A';
  return qualitative === 'NEG' ? 'J040A' : review === 'pass-above-limit' ? 'J031A' : 'J002A';
}

function unitCodeOf(unit: Unit | null, text: string, isNeeded: boolean): Elements['resUnit'] {
  if (/^G\d{3}A$/.test(text)) return text;
  const codes = unit && !unit.isLog ? ssd2UnitCodes().filter((code) => isSameUnit(code.unit, unit)) : [];
  // Equal units have several codes, such as those of mg/kg and µg/g. The commonest are the ones by the kilogram or litre.
  const code = codes.find(({ name }) => /\/(?:kg|l)$/.test(name) && !/^kg/.test(name)) ?? codes[0];
  return code?.code ?? (isNeeded ? { missing: text } : undefined);
}

export function resultElements(result: JudgedResult, rules: Rules): Elements {
  const entry = result.written;
  const read = readValue(entry.value ?? '', entry.decimalMark);
  const value = read?.kind === 'value' ? read : null;
  const unitText = value?.unit || entry.unit || '';
  const unit = rules.readUnit(unitText);
  const measured = valueElements(result, value, unit, rules);
  const basis = value?.basis ?? splitBasis(unitText).basis ?? splitBasis(`(${entry.expressedAs ?? ''})`).basis;
  return {
    ...analyteElements(result, rules),
    anPortSeq: entry.subsample,
    resUnit: unitCodeOf(unit, unitText, measured.resType !== 'BIN'),
    exprResType: basis?.matrix ? (BASIS_CODES.get(basis.matrix) ?? { missing: basis.matrix }) : undefined,
    CCalpha: unit ? figureIn(unit, rules, result, entry.decisionLimit) : undefined,
    ...measured,
    ...limitElements(result, measured.resVal, unit),
    evalCode: evaluationOf(result, measured.resQualValue),
  };
}

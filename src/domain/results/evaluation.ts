import type { Amount } from './amount.ts';
import type { AnalyteTraits } from './analyte-traits.ts';
import {
  type Assessment,
  againstBounds,
  assessed,
  isUpperLimit,
  type Observation,
  whereExempt,
  whereForbidden,
  withoutLimit,
  worse,
} from './assessment.ts';
import type { Basis } from './basis.ts';
import { WHOLE_WEIGHT } from './basis-names.ts';
import { amountFactor, type BasisPair, limitFactors, matrixOf, resolveBases } from './basis-pair.ts';
import type { CellReaders } from './cells.ts';
import { againstDecisionLimit } from './decision-limit.ts';
import * as faults from './faults.ts';
import type { ResultToJudge } from './judgement.ts';
import type { Limit } from './limit.ts';
import { decisionLimitOf, lodOf, observe, quantityBeside, uncertaintyOf, type ValueContext } from './observations.ts';
import { againstPlan } from './plan-assessment.ts';
import { quantity, quotient } from './quantity.ts';
import { resolveUnits } from './unit-pair.ts';
import { isChemicalConcentration, scaled, type Unit, type UnitReader } from './units.ts';
import type { Value } from './value.ts';

/** A program's rules, ready for use. */
export interface JudgeContext {
  readUnit: UnitReader;
  basisOfUnit: (text: string) => Basis | null;
  traitsOf: (analyte: string) => AnalyteTraits;
  defaultUncertainty: Amount | null;
}

/** What a result's value and limit say, whatever verdict is stated. */
export interface Evaluation {
  assessment: Assessment;
  /** The largest figure found, in its base unit. */
  amount: number | null;
  /** As in `Judgement`. */
  limit: number | null;
  reportingLimit: number | null;
  isMassFraction: boolean;
  hasLimit: boolean;
  isNonDetect: boolean;
  /** Faults that keep the result from being judged. */
  blocking: faults.Fault[];
  /** Faults that never refuse the row. */
  warnings: faults.Fault[];
}

const merged = (first: Basis | null, second: Basis | null) =>
  first && second ? { ...first, ...second } : (first ?? second);

/** Null where the result names no basis anywhere, as most don't. */
function basesOf(
  result: ResultToJudge,
  value: Value,
  limit: Limit | null,
  analyte: AnalyteTraits,
  cells: CellReaders,
  { basisOfUnit, traitsOf }: JudgeContext,
): BasisPair | null {
  const { unit, limitUnit, expressedAs, limitAnalyte } = result;
  const ofValue = merged(unit ? basisOfUnit(unit) : null, value.basis ?? null);
  const ofLimit = merged(limitUnit ? basisOfUnit(limitUnit) : null, limit?.basis ?? null);
  const row = merged(analyte.basis, expressedAs ? cells.basis(expressedAs) : null);
  const tableRow = limitAnalyte === undefined ? undefined : traitsOf(limitAnalyte).basis;
  if (!ofValue && !ofLimit && !row && !tableRow) return null;
  const limitHasUnit = Boolean(limitUnit || (limit && 'unit' in limit && limit.unit));
  return resolveBases({ value: ofValue, limit: ofLimit, row, tableRow, limitHasUnit });
}

function amountOf(value: Value, unit: Unit, bases: BasisPair | null, analyte: AnalyteTraits): number | null {
  let largest: number | null = null;
  for (const measurement of value.measurements) {
    if ('figure' in measurement) largest = Math.max(largest ?? -Infinity, quantity(measurement.figure, unit).size);
  }
  if (!largest || !bases) return largest;
  const factor = amountFactor(bases.value, analyte);
  return factor && largest * factor;
}

function againstLimit(observed: Observation, limit: Limit | null, unit: Unit, lod: number, context: ValueContext) {
  switch (limit?.kind) {
    case 'bounds':
      return againstBounds(observed, limit, unit, lod);
    case 'forbidden': {
      const stated = limit.reportingLimit && quantityBeside(limit.reportingLimit, context);
      return whereForbidden(observed, lod || (stated?.size ?? 0));
    }
    case 'exempt':
      return whereExempt(observed);
    default:
      return withoutLimit(observed);
  }
}

/** A value and a limit that were both read. */
interface Comparison extends ValueContext {
  value: Value;
  limit: Limit | null;
  analyte: AnalyteTraits;
  defaultUncertainty: Amount | null;
}

/** Assesses the value against the limit, taking the limit to be in `limitUnit`. */
function assess(comparison: Comparison, limitUnit: Unit): Assessment {
  const { value, limit, unit, defaultUncertainty, warnings } = comparison;
  const lod = lodOf(comparison);
  if (limit?.kind === 'plan') {
    const counts = value.measurements.map((measurement) => observe(measurement, lod, null, comparison));
    return againstPlan(counts, limit, limitUnit, comparison.analyte.isHistamine).reduce(worse);
  }

  const isUpper = limit?.kind === 'bounds' && isUpperLimit(limit, unit);
  const decisionLimit = isUpper || !limit || limit.kind === 'forbidden' ? decisionLimitOf(comparison) : null;
  const fallback = defaultUncertainty && isUpper && isChemicalConcentration(unit) ? defaultUncertainty : null;
  const uncertainty = limit?.kind === 'bounds' && !decisionLimit ? uncertaintyOf(value, fallback, comparison) : null;

  let worst: Assessment | undefined;
  for (const measurement of value.measurements) {
    const observed = observe(measurement, lod, uncertainty, comparison);
    const legal = againstLimit(observed, limit, limitUnit, lod?.size ?? 0, comparison);
    const decided = decisionLimit ? againstDecisionLimit(observed, decisionLimit, legal) : legal;
    if (legal.outcome === 'pass' && decided.outcome === 'undecided') warnings.push(faults.LOW_DECISION_LIMIT);
    const isLeftOut = uncertainty && uncertainty !== fallback && 'uncertainty' in observed && !observed.uncertainty;
    if (isLeftOut && decided.outcome === 'fail') warnings.push(faults.HUGE_UNCERTAINTY);
    worst = worst ? worse(worst, decided) : decided;
  }
  return worst!;
}

/** Null where the outcome depends on a conversion between bases that isn't known. */
function assessAcrossBases(comparison: Comparison, limitUnit: Unit, bases: BasisPair): Assessment | null {
  const { value, limit, analyte } = comparison;
  // Where none may be present, or there is no figure to compare with, the basis makes no difference.
  const allowsNone = limit?.kind === 'bounds' && limit.upper?.size === 0;
  if (!limit || !('unit' in limit) || allowsNone) return assess(comparison, limitUnit);
  // A mole of nitrate is a mole of nitrogen, so only masses convert.
  const isMass = limitUnit.dimension.startsWith('mass') || limitUnit.dimension === '';
  const [first, ...others] = limitFactors(bases, analyte).map((factor) =>
    assess(comparison, isMass ? scaled(limitUnit, factor) : limitUnit),
  );
  if (first && others.every(({ outcome }) => outcome === first.outcome)) return first;
  const asWritten = isNonDetect(value) ? assess(comparison, limitUnit) : null;
  return asWritten?.outcome === 'pass' ? asWritten : null;
}

const NO_FIGURES = { amount: null, limit: null, reportingLimit: null, isMassFraction: false };

/** The figures that a result's amount is set against. Across bases, the limit is known only through their ratio. */
function boundsOf(comparison: Comparison, limitUnit: Unit, bases: BasisPair | null) {
  const { value, limit, unit } = comparison;
  const isUpper = limit?.kind === 'bounds' && isUpperLimit(limit, unit) && !bases;
  // Faults in these cells were noted when the result was assessed.
  const quiet = { ...comparison, warnings: [] };
  const observed = isNonDetect(value) ? observe(value.measurements[0]!, lodOf(quiet), null, quiet) : null;
  return {
    limit: limit?.kind === 'forbidden' ? 0 : isUpper ? quantity(limit.upper!, limitUnit).size : null,
    reportingLimit: observed?.kind === 'absent' ? (observed.figure?.size ?? null) : null,
  };
}

const isOfWholeFood = ({ matrixInKey, defaultMatrix }: AnalyteTraits) =>
  (matrixInKey ?? defaultMatrix) === WHOLE_WEIGHT;

const isNonDetect = (value: Value) => value.measurements.every(({ kind }) => kind === 'absent');

/** Reads a result's cells and compares its value with its limit. */
export function evaluate(result: ResultToJudge, cells: CellReaders, context: JudgeContext): Evaluation {
  const { readUnit } = context;
  const blocking: faults.Fault[] = [];
  const warnings: faults.Fault[] = [];
  const written = result.limit ? cells.limit(result.limit) : null;
  const limit = written?.kind === 'unreadable' ? null : written;
  const text = result.value ?? '';
  const value = cells.value(text, limit?.kind === 'plan' ? limit.n : null);
  const hasLimit = written !== null;

  if (value?.kind !== 'value')
    blocking.push(value ? faults.unreadableCell('value', text, value) : faults.MISSING_VALUE);
  if (written?.kind === 'unreadable') blocking.push(faults.unreadableCell('limit', result.limit!, written));
  if (value?.kind !== 'value') {
    return { assessment: assessed('undecided', 0), ...NO_FIGURES, hasLimit, isNonDetect: false, blocking, warnings };
  }

  if (limit?.kind === 'plan' && value.measurements.length > limit.n) {
    blocking.push(faults.tooManyCounts(value.measurements.length, limit.n));
  }
  const analyte = context.traitsOf(result.analyte);
  const bases = basesOf(result, value, limit, analyte, cells, context);
  const units = resolveUnits(result, value, limit, readUnit, analyte.logUnit);
  if ('code' in units) blocking.push(units);

  let assessment: Assessment | null = null;
  let bounds: Pick<Evaluation, 'limit' | 'reportingLimit'> = NO_FIGURES;
  if (!('code' in units) && blocking.length === 0) {
    const { defaultUncertainty } = context;
    const comparison = {
      result,
      cells,
      unit: units.valueUnit,
      readUnit,
      warnings,
      value,
      limit,
      analyte,
      defaultUncertainty,
    };
    assessment = bases ? assessAcrossBases(comparison, units.limitUnit, bases) : assess(comparison, units.limitUnit);
    bounds = boundsOf(comparison, units.limitUnit, bases);
    if (!assessment) {
      const describe = (basis: Basis) => ({ form: basis.form, matrix: matrixOf(basis, analyte) });
      warnings.push(faults.differentBases(describe(bases!.value), describe(bases!.limit)));
    }
  }

  // A value that can't be compared with its limit may be sound by itself. It is ranked like one that has no limit.
  const own = assessment ? units : resolveUnits(result, value, null, readUnit, analyte.logUnit);
  const amount = 'code' in own ? null : amountOf(value, own.valueUnit, bases, analyte);
  assessment ??= assessed('undecided', amount === 0 || (amount === null && blocking.length > 0) ? 0 : null);
  return {
    assessment,
    amount,
    limit: bounds.limit ?? (amount && assessment.ratio ? quotient(amount, assessment.ratio) : null),
    reportingLimit: bounds.reportingLimit,
    isMassFraction: !('code' in own) && own.valueUnit.dimension === 'mass/mass' && isOfWholeFood(analyte),
    hasLimit,
    isNonDetect: isNonDetect(value),
    blocking,
    warnings,
  };
}

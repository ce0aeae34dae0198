import type { ResultEntry } from '../records.ts';
import { type Alignment, align } from './alignment.ts';
import type { Amount } from './amount.ts';
import {
  type Assessment,
  againstBounds,
  assessed,
  type Observation,
  whereForbidden,
  withoutLimit,
  worse,
} from './assessment.ts';
import type { CellReaders } from './cells.ts';
import * as faults from './faults.ts';
import type { Limit } from './limit.ts';
import { againstPlan } from './plan-assessment.ts';
import { percentOf, type Quantity, quantity } from './quantity.ts';
import { inDimensionOf, type Unit, type UnitReader } from './units.ts';
import type { Finding, Value } from './value.ts';

export interface Program {
  readUnit: UnitReader;
  uncertainty: Amount | null;
}

/** What a result's own text comes to. */
export interface Weighing {
  assessment: Assessment;
  /** The largest figure found, in its base unit. */
  amount: number | null;
  hasLimit: boolean;
  isNonDetect: boolean;
  /** What keeps the result from being judged. */
  obstacles: faults.Problem[];
  /** Trouble in the optional cells, which are then left out. */
  notes: faults.Problem[];
}

/** An amount that goes with a value, such as its LOD: in the value's unit unless it names its own. */
function beside(amount: Amount, valueUnit: Unit, readUnit: UnitReader, column = ''): Quantity | null {
  const name = amount.unit || column;
  const own = name ? readUnit(name) : null;
  const unit = own ? inDimensionOf(own, valueUnit) : valueUnit;
  return unit && quantity(amount, unit);
}

function lodOf(
  result: ResultEntry,
  cells: CellReaders,
  unit: Unit,
  program: Program,
  notes: faults.Problem[],
): Quantity | null {
  const lod = result.lod ? cells.lod(result.lod) : null;
  if (lod?.kind === 'unreadable') notes.push(faults.unreadableCell('lod', result.lod!, lod));
  if (lod?.kind !== 'amount') return null;
  const converted = beside(lod, unit, program.readUnit, result.lodUnit);
  if (!converted) notes.push(faults.unconvertible('lod', lod.unit || result.lodUnit!));
  return converted;
}

function uncertaintyOf(
  result: ResultEntry,
  value: Value,
  cells: CellReaders,
  unit: Unit,
  program: Program,
  notes: faults.Problem[],
): Amount | null {
  const own = (result.uncertainty ? cells.uncertainty(result.uncertainty) : null) ?? value.uncertainty;
  if (!own) return program.uncertainty;
  if (own.kind === 'unreadable') notes.push(faults.unreadableCell('uncertainty', result.uncertainty!, own));
  else if (own.unit === '%' || beside(own, unit, program.readUnit)) return own;
  else notes.push(faults.unconvertible('uncertainty', own.unit));
  return null;
}

function observe(
  finding: Finding,
  unit: Unit,
  lod: Quantity | null,
  uncertainty: Amount | null,
  readUnit: UnitReader,
): Observation {
  if (finding.kind === 'present') return finding;
  if (finding.kind === 'absent') {
    return {
      kind: 'absent',
      figure: (finding.reportingLimit && beside(finding.reportingLimit, unit, readUnit)) ?? lod,
    };
  }
  const figure = quantity(finding.figure, unit);
  const margin =
    uncertainty && (uncertainty.unit === '%' ? percentOf(figure, uncertainty) : beside(uncertainty, unit, readUnit));
  return { kind: finding.kind, figure, uncertainty: margin };
}

function assess(
  seen: Observation[],
  limit: Limit | null,
  units: Alignment,
  lod: number,
  readUnit: UnitReader,
): Assessment[] {
  switch (limit?.kind) {
    case 'bounds':
      return seen.map((one) => againstBounds(one, limit, units.limitUnit, lod));
    case 'plan':
      return againstPlan(seen, limit, units.limitUnit);
    case 'forbidden': {
      const stated = limit.reportingLimit && beside(limit.reportingLimit, units.valueUnit, readUnit);
      return seen.map((one) => whereForbidden(one, lod || (stated?.size ?? 0)));
    }
    default:
      return seen.map(withoutLimit);
  }
}

function largestFigure(value: Value, unit: Unit): number | null {
  let largest: number | null = null;
  for (const finding of value.findings) {
    if ('figure' in finding) largest = Math.max(largest ?? -Infinity, finding.figure.size * unit.scale);
  }
  return largest;
}

/** Reads a result's cells and holds its value against its limit. */
export function weigh(result: ResultEntry, cells: CellReaders, program: Program): Weighing {
  const { readUnit } = program;
  const obstacles: faults.Problem[] = [];
  const notes: faults.Problem[] = [];
  const written = result.limit ? cells.limit(result.limit) : null;
  const limit = written?.kind === 'unreadable' ? null : written;
  const text = result.value ?? '';
  const value = cells.value(text, limit?.kind === 'plan' ? limit.n : null);
  const hasLimit = written !== null;

  if (value?.kind !== 'value')
    obstacles.push(value ? faults.unreadableCell('value', text, value) : faults.MISSING_VALUE);
  if (written?.kind === 'unreadable') obstacles.push(faults.unreadableCell('limit', result.limit!, written));
  if (value?.kind !== 'value') {
    return { assessment: assessed('undecided', 0), amount: null, hasLimit, isNonDetect: false, obstacles, notes };
  }

  const isNonDetect = value.findings.every((finding) => finding.kind === 'absent');
  if (limit?.kind === 'plan' && value.findings.length > limit.n)
    obstacles.push(faults.tooManyCounts(value.findings.length, limit.n));
  const units = align(result, value, limit, readUnit);
  if ('code' in units) obstacles.push(units);
  if ('code' in units || obstacles.length > 0) {
    // The value may still be sound by itself, and is then ranked like any detection that has no limit.
    const alone = align(result, value, null, readUnit);
    const amount = 'code' in alone ? null : largestFigure(value, alone.valueUnit);
    return { assessment: assessed('undecided', amount ? null : 0), amount, hasLimit, isNonDetect, obstacles, notes };
  }

  const lod = lodOf(result, cells, units.valueUnit, program, notes);
  const uncertainty =
    limit?.kind === 'bounds' ? uncertaintyOf(result, value, cells, units.valueUnit, program, notes) : null;
  const seen = value.findings.map((finding) => observe(finding, units.valueUnit, lod, uncertainty, readUnit));
  const assessment = assess(seen, limit, units, lod?.size ?? 0, readUnit).reduce(worse);
  return { assessment, amount: largestFigure(value, units.valueUnit), hasLimit, isNonDetect, obstacles, notes };
}

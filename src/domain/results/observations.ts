import type { ResultEntry } from '../records.ts';
import type { Amount } from './amount.ts';
import type { Observation } from './assessment.ts';
import type { CellReaders } from './cells.ts';
import * as faults from './faults.ts';
import { type Figure, percentOf, plus, type Quantity, quantity } from './quantity.ts';
import { inDimensionOf, type Unit, type UnitReader } from './units.ts';
import type { Measurement, Value } from './value.ts';

/** What is needed to put the figures that go with a value into its unit. Faults in them are added to `warnings`. */
export interface ValueContext {
  result: ResultEntry;
  cells: CellReaders;
  unit: Unit;
  readUnit: UnitReader;
  warnings: faults.Fault[];
}

/** An amount that goes with a value, such as its LOD, is in the value's unit unless it names its own. */
export function quantityBeside(amount: Amount, { unit, readUnit }: ValueContext, unitColumn = ''): Quantity | null {
  const name = amount.unit || unitColumn;
  const own = name ? readUnit(name) : null;
  const used = own ? inDimensionOf(own, unit) : unit;
  const converted = used && quantity(amount, used);
  return converted && Number.isFinite(converted.size) ? converted : null;
}

export function lodOf(context: ValueContext): Quantity | null {
  const { result, cells, warnings } = context;
  const lod = result.lod ? cells.lod(result.lod) : null;
  if (lod?.kind === 'unreadable') warnings.push(faults.unreadableCell('lod', result.lod!, lod));
  if (lod?.kind !== 'amount') return null;
  const converted = quantityBeside(lod, context, result.lodUnit);
  if (!converted) warnings.push(faults.unconvertible('lod', lod.unit || result.lodUnit || result.lod!));
  return converted;
}

/** Files put 0 where there is no decision limit. */
export function decisionLimitOf(context: ValueContext): Quantity | null {
  const { result, cells, warnings } = context;
  const written = result.decisionLimit ? cells.lod(result.decisionLimit) : null;
  if (written === null || (written.kind === 'amount' && written.size === 0)) return null;
  const converted = written.kind === 'amount' ? quantityBeside(written, context) : null;
  if (!converted) warnings.push(faults.unreadableDecisionLimit(result.decisionLimit!));
  return converted;
}

/** The result's own uncertainty, or `fallback` where it gives none. */
export function uncertaintyOf(value: Value, fallback: Amount | null, context: ValueContext): Amount | null {
  const { result, cells, warnings } = context;
  const own = (result.uncertainty ? cells.uncertainty(result.uncertainty) : null) ?? value.uncertainty;
  if (!own) return fallback;
  if (own.kind === 'unreadable') warnings.push(faults.unreadableCell('uncertainty', result.uncertainty!, own));
  else if (own.unit === '%' || quantityBeside(own, context)) return own;
  else warnings.push(faults.unconvertible('uncertainty', own.unit));
  return null;
}

/** How far from a figure the true value may be. Null where that is as large as the figure: it would excuse anything. */
export function marginOf(figure: Figure, uncertainty: Amount, context: ValueContext): Quantity | null {
  const { unit } = context;
  const measured = quantity(figure, unit);
  if (uncertainty.unit === '%') return percentOf(measured, uncertainty);
  if (unit.isLog) {
    const lowest = figure.size - uncertainty.size;
    return lowest > 0 ? plus(measured, quantity({ size: lowest, decimal: String(lowest) }, unit), -1) : null;
  }
  const margin = quantityBeside(uncertainty, context);
  return margin && (unit.signed || margin.size < measured.size) ? margin : null;
}

/** A measurement in base units. */
export function observe(
  measurement: Measurement,
  lod: Quantity | null,
  uncertainty: Amount | null,
  context: ValueContext,
): Observation {
  if (measurement.kind === 'present') return measurement;
  if ('reportingLimit' in measurement) {
    const { kind, reportingLimit } = measurement;
    const figure = reportingLimit && quantityBeside(reportingLimit, context);
    // A trace lies above the LOD, so only a non-detect is bounded by it.
    return { kind, figure: kind === 'absent' ? (figure ?? lod) : figure };
  }
  const { kind, figure } = measurement;
  return {
    kind,
    figure: quantity(figure, context.unit),
    uncertainty: uncertainty && marginOf(figure, uncertainty, context),
  };
}

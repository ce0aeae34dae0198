// The laboratory's results, as numbers in a model's unit.
import { mean } from '../../numeric/statistics.ts';
import type { ResultEntry } from '../records.ts';
import { unitInName } from '../results/analytes.ts';
import { comparable, type UnitReader } from '../results/units.ts';
import { readValue } from '../results/value.ts';

export interface Measured {
  size: number;
  /** As written. Empty if there is none. */
  unit: string;
}

/** A non-detect, or a count above some bound, is no number to compare with. */
export function measuredIn({ analyte, value = '', unit, decimalMark }: ResultEntry): Measured[] {
  const read = readValue(value, decimalMark);
  if (read?.kind !== 'value') return [];
  const written = read.unit || unit || unitInName(analyte) || '';
  return read.measurements.flatMap((one) => (one.kind === 'measured' ? { size: one.figure.size, unit: written } : []));
}

/** The mean of a sample's measurements. NaN if one of them cannot be given in this unit. */
export function meanIn(unit: string, measurements: readonly Measured[], readUnit: UnitReader): number {
  const wanted = readUnit(unit);
  return mean(
    measurements.map(({ size, unit: written }) => {
      const own = readUnit(written);
      if (!own || !wanted) return size;
      const [from, to] = comparable(own, wanted) ?? [];
      if (!from || !to) return Number.NaN;
      if (from.scale === to.scale && !from.isLog === !to.isLog) return size;
      const amount = ((from.isLog ? 10 ** size : size) * from.scale) / to.scale;
      return to.isLog ? Math.log10(amount) : amount;
    }),
  );
}

export function commonestUnit(measurements: readonly Measured[]): string {
  const counts = new Map<string, number>();
  for (const { unit } of measurements) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

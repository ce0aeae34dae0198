// Wavelengths in nm and wavenumbers in cm⁻¹ overlap as numbers, so a range that fits does not show that an axis does.
import { say } from '../../messages/index.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Spectrum } from './types.ts';

interface Axis {
  axis: readonly number[];
  unit?: string;
}
type Scan = Pick<Spectrum, 'id' | 'x' | 'unit'>;

const UNITS: (string | undefined)[] = ['nm', 'cm-1', 'µm'];
/** Instruments that count in nm stop short of this. */
const LONGEST_NM = 3400;

export function refuseOtherUnit({ unit: wanted }: Axis, spectra: readonly Scan[]): void {
  const other = UNITS.includes(wanted) && spectra.find(({ unit }) => UNITS.includes(unit) && unit !== wanted);
  if (other) throw new SpectralRefusal(say('other-axis-unit', { id: other.id, unit: other.unit!, wanted: wanted! }));
}

function likelyUnit(x: ArrayLike<number>, stated?: string): string {
  if (UNITS.includes(stated)) return stated!;
  return Math.max(x[0]!, x[x.length - 1]!) > LONGEST_NM ? 'cm-1' : 'nm';
}

/** For spectra that are all outliers, where a file names no unit. A guess alone would refuse sound spectra. */
export function refuseLikelyOtherUnit(model: Axis, [first]: readonly Scan[]): void {
  if (!first || (first.x.length === model.axis.length && model.axis.includes(first.x[0]!))) return;
  const [unit, wanted] = [likelyUnit(first.x, first.unit), likelyUnit(model.axis, model.unit)];
  if (unit !== wanted) throw new SpectralRefusal(say('likely-other-axis-unit', { id: first.id, unit, wanted }));
}

import { ascending, checkedValues, resample } from '../../../domain/spectral/axis.ts';
import { SpectralRefusal } from '../../../domain/spectral/refusal.ts';
import { type Message, say } from '../../../messages/index.ts';
import { rowOf } from '../../../numeric/chemometrics/matrix.ts';
import type { Spectrum } from '../../../reading/spectra/index.ts';
import { Allowance } from '../../../reading/spectra/limits.ts';

/** One short scan must not quietly cut every other spectrum down to its own range. */
const LEAST_SHARED_RANGE = 0.9;

const lowOf = ({ x }: Spectrum) => Math.min(x[0]!, x.at(-1)!);
const highOf = ({ x }: Spectrum) => Math.max(x[0]!, x.at(-1)!);
const spanOf = (spectrum: Spectrum) => highOf(spectrum) - lowOf(spectrum);
const rangeOf = (spectrum: Spectrum) =>
  say('spectrum-range', { id: spectrum.id, from: lowOf(spectrum), to: highOf(spectrum) });

function isOn({ x }: Spectrum, axis: Float64Array): boolean {
  return x === axis || (x.length === axis.length && x.every((position, band) => position === axis[band]));
}

export function sharedUnit(spectra: Spectrum[]): string | null {
  const labelled = spectra.find(({ unit }) => unit);
  const stranger = spectra.find(({ unit }) => unit && unit !== labelled!.unit);
  if (!stranger) return labelled?.unit ?? null;
  const [one, other] = [labelled!, stranger].map(({ id, unit }) => say('spectrum-unit', { id, unit: unit! }));
  throw new SpectralRefusal(say('units-differ', { one: one!, other: other! }));
}

function sharedRange(spectra: Spectrum[]) {
  const widest = spectra.reduce((best, next) => (spanOf(next) > spanOf(best) ? next : best));
  let [low, high] = [lowOf(widest), highOf(widest)];
  for (const spectrum of spectra) {
    [low, high] = [Math.max(low, lowOf(spectrum)), Math.min(high, highOf(spectrum))];
    if (high - low >= LEAST_SHARED_RANGE * spanOf(widest)) continue;
    throw new SpectralRefusal(say('ranges-differ', { one: rangeOf(spectrum), other: rangeOf(widest) }));
  }
  return { low, high };
}

/** Checks the spectra, and brings them to the grid of the first, within the range that all of them cover. */
export function onOneGrid(spectra: Spectrum[]): { axis: number[]; values: Float64Array[]; warnings: Message[] } {
  const first = spectra[0]!;
  const grid = ascending(first.x, say('the-spectrum', { id: first.id }));
  const moved = spectra.filter((spectrum) => !isOn(spectrum, first.x));
  if (moved.length === 0) {
    for (const { id, y } of spectra) checkedValues(id, y, grid);
    return { axis: [...first.x], values: spectra.map(({ y }) => y), warnings: [] };
  }
  const { low, high } = sharedRange(spectra);
  const inside = grid.positions.filter((position) => position >= low && position <= high);
  const axis = ascending(inside, say('the-shared-range')).positions;
  new Allowance().reserve(spectra.length, axis.length);
  const matrix = resample(axis, spectra);
  const warning = say('interpolated', {
    count: moved.length,
    example: moved[0]!.id,
    id: first.id,
    from: axis[0]!,
    to: axis.at(-1)!,
  });
  return { axis, values: spectra.map((_, row) => rowOf(matrix, row)), warnings: [warning] };
}

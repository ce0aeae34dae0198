import { SpectralRefusal } from '../../../domain/spectral/refusal.ts';
import { quote } from '../../../domain/text/quote.ts';
import type { Spectrum } from '../../../formats/spectra/index.ts';

/** One short scan must not quietly cut every other spectrum down to its own range. */
const LEAST_SHARED_RANGE = 0.9;

const lowOf = ({ x }: Spectrum) => Math.min(x[0]!, x.at(-1)!);
const highOf = ({ x }: Spectrum) => Math.max(x[0]!, x.at(-1)!);
const rangeOf = (spectrum: Spectrum) => `${quote(spectrum.id)} runs from ${lowOf(spectrum)} to ${highOf(spectrum)}`;

function isOn({ x }: Spectrum, axis: ArrayLike<number>): boolean {
  return x === axis || (x.length === axis.length && x.every((position, band) => position === axis[band]));
}

function interpolate({ x, y }: Spectrum, axis: number[]): Float64Array {
  const sign = Math.sign(x[1]! - x[0]!);
  return Float64Array.from(axis, (position) => {
    let [low, high] = [0, x.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (sign * x[middle]! <= sign * position) low = middle;
      else high = middle;
    }
    const share = (position - x[low]!) / (x[high]! - x[low]!);
    return (1 - share) * y[low]! + share * y[high]!;
  });
}

/** Brings spectra to the grid of the first, within the range that all of them cover. */
export function onOneGrid(spectra: Spectrum[]) {
  const first = spectra[0]!;
  const labelled = spectra.find(({ unit }) => unit);
  const stranger = spectra.find(({ unit }) => unit && unit !== labelled!.unit);
  if (stranger) {
    const [one, other] = [labelled!, stranger].map(({ id, unit }) => `${quote(id)} is in ${unit}`);
    throw new SpectralRefusal(`The spectra of a dataset need one axis, but ${one} and ${other}.`);
  }
  const unit = labelled?.unit ?? null;
  const moved = spectra.filter((spectrum) => !isOn(spectrum, first.x));
  if (moved.length === 0) return { axis: [...first.x], unit, values: spectra.map(({ y }) => y), warnings: [] };

  const span = (spectrum: Spectrum) => highOf(spectrum) - lowOf(spectrum);
  const widest = spectra.reduce((best, next) => (span(next) > span(best) ? next : best));
  let [low, high] = [lowOf(widest), highOf(widest)];
  for (const spectrum of spectra) {
    [low, high] = [Math.max(low, lowOf(spectrum)), Math.min(high, highOf(spectrum))];
    if (high - low >= LEAST_SHARED_RANGE * span(widest)) continue;
    throw new SpectralRefusal(
      `The spectra of a dataset must share nine tenths of their range, but ${rangeOf(spectrum)} and ${rangeOf(widest)}.`,
    );
  }
  const axis = [...first.x].filter((position) => position >= low && position <= high);
  const warning = `${moved.length} of the spectra, such as ${quote(moved[0]!.id)}, were interpolated to the grid of ${quote(first.id)}, from ${axis[0]} to ${axis.at(-1)}.`;
  return { axis, unit, values: spectra.map((spectrum) => interpolate(spectrum, axis)), warnings: [warning] };
}

import { spreadIndices } from '../matrices.ts';
import { indexOfLargest } from './algebra/vectors.ts';

/** The lowest and the highest of the values from `start` to `end`, as their places in order. */
function extremes(values: Float64Array, start: number, end: number): number[] {
  const stretch = values.subarray(start, end);
  const places = [indexOfLargest(stretch.map((value) => -value)), indexOfLargest(stretch)];
  return (places[0] === places[1] ? [0, stretch.length - 1] : places.sort((a, b) => a - b)).map(
    (place) => start + place,
  );
}

/**
 * Thins spectra for a plot. Each keeps its ends, and its lowest and highest value in each stretch of the axis. They
 * share their positions, which are those of their sum's extremes, so a peak may move within its stretch.
 */
export function keepPeaks(spectra: readonly Float64Array[], length: number, most: number) {
  const stretches = (most - 2) >> 1;
  if (length <= most || stretches < 1) {
    const bands = [...spreadIndices(length - 1, most - 1), length - 1];
    return { bands, values: spectra.map((spectrum) => bands.map((band) => spectrum[band]!)) };
  }
  const starts = [...spreadIndices(length - 2, stretches).map((start) => start + 1), length - 1];
  const keptOf = (values: Float64Array) => [
    0,
    ...starts.slice(1).flatMap((end, stretch) => extremes(values, starts[stretch]!, end)),
    length - 1,
  ];
  const total = new Float64Array(length).map((_, band) => spectra.reduce((sum, spectrum) => sum + spectrum[band]!, 0));
  return { bands: keptOf(total), values: spectra.map((spectrum) => keptOf(spectrum).map((band) => spectrum[band]!)) };
}

import { mean } from '../../statistics.ts';
import { dot, scale } from '../algebra/vectors.ts';
import type { Step } from '../contracts.ts';
import { columnMeans, copyOf, rowsOf } from '../matrix.ts';

/** Standard normal variate: each spectrum gets mean 0 and standard deviation 1 (with n − 1, as Barnes has it). */
export const snv: Step<object, object> = {
  fit: () => ({}),
  apply(_, x) {
    const corrected = copyOf(x);
    for (const spectrum of rowsOf(corrected)) {
      shift(spectrum, -mean(spectrum));
      scale(spectrum, 1 / (Math.sqrt(dot(spectrum, spectrum) / (x.columns - 1)) || 1));
    }
    return corrected;
  },
};

/** Multiplicative scatter correction: fits x = a + b · reference, and gives (x − a) / b. */
export const msc: Step<object, { reference: number[] }> = {
  fit: ({ x }) => ({ reference: columnMeans(x) }),
  apply({ reference }, x) {
    const level = mean(reference);
    const shape = shift(new Float64Array(reference), -level);
    const squares = dot(shape, shape);
    const corrected = copyOf(x);
    for (const spectrum of rowsOf(corrected)) {
      shift(spectrum, -mean(spectrum));
      scale(spectrum, 1 / (dot(spectrum, shape) / squares || 1));
      shift(spectrum, level);
    }
    return corrected;
  },
};

function shift(spectrum: Float64Array, offset: number): Float64Array {
  for (let band = 0; band < spectrum.length; band++) spectrum[band]! += offset;
  return spectrum;
}

import { gram, product } from '../algebra/products.ts';
import { solve } from '../algebra/solve.ts';
import type { Step } from '../contracts.ts';
import { tabulate, zeros } from '../matrix.ts';

export interface Filter {
  /** Odd, and no more than the bands. */
  window: number;
  order: number;
  /** Taken from band to band, whatever the axis. */
  derivative: number;
}

/** Near an edge, the polynomial of the nearest whole window is used, as in SciPy's mode="interp". */
export const savitzkyGolay: Step<Filter, Filter> = {
  fit: (_, { window, order, derivative }) => ({ window, order, derivative }),
  apply(filter, { rows, columns, values }) {
    const { window } = filter;
    const weights = windowWeights(filter);
    const filtered = zeros(rows, columns);
    for (let row = 0; row < rows; row++) {
      for (let band = 0; band < columns; band++) {
        const first = Math.min(Math.max(band - (window >> 1), 0), columns - window);
        const cell = row * columns + first;
        const weight = (band - first) * window;
        let sum = 0;
        for (let offset = 0; offset < window; offset++) sum += weights[weight + offset]! * values[cell + offset]!;
        filtered.values[row * columns + band] = sum;
      }
    }
    return filtered;
  },
};

/** Row i weighs a window's values to give the fitted polynomial's derivative at its place i. */
function windowWeights({ window, order, derivative }: Filter): Float64Array {
  const half = window >> 1;
  const position = (place: number) => (place - half) / half;
  const powers = tabulate(order + 1, window, (power, place) => position(place) ** power);
  const derivatives = tabulate(window, order + 1, (place, power) => {
    if (power < derivative) return 0;
    let term = position(place) ** (power - derivative);
    for (let taken = 0; taken < derivative; taken++) term *= (power - taken) / half;
    return term;
  });
  return product(derivatives, solve(gram(powers), powers)).values;
}

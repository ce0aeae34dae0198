export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index]!;
  return total;
}

export const mean = (values: ArrayLike<number>) => sum(values) / values.length;

export function moments(values: Float64Array): { mean: number; deviation: number; skewness: number } {
  const centre = mean(values);
  let squares = 0;
  let cubes = 0;
  for (let index = 0; index < values.length; index++) {
    const distance = values[index]! - centre;
    squares += distance * distance;
    cubes += distance * distance * distance;
  }
  const deviation = Math.sqrt(squares / values.length);
  return { mean: centre, deviation, skewness: deviation > 0 ? cubes / values.length / deviation ** 3 : 0 };
}

/** The smallest of the sorted values that has at least `share` of them at or below it. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]!;
}

/** The first index from 0 to `length` at which `reached` holds. It must hold at all later ones too. */
export function firstIndex(length: number, reached: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function rootMeanSquareError(a: Float64Array, b: Float64Array): number {
  let squares = 0;
  for (let index = 0; index < a.length; index++) squares += (a[index]! - b[index]!) ** 2;
  return Math.sqrt(squares / a.length);
}

export function largestDifference(a: Float64Array, b: Float64Array): number {
  return a.reduce((largest, value, index) => Math.max(largest, Math.abs(value - b[index]!)), 0);
}

export const Z_95 = 1.959964;

/** Wilson's 95% score interval for a proportion. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const share = successes / trials;
  const spread = Z_95 ** 2 / trials;
  const centre = (share + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((share * (1 - share) + spread / 4) / trials)) / (1 + spread);
  return [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
}

/** Newcombe's 95% interval for the first proportion less the second, from their Wilson intervals. */
export function differenceInterval(
  first: number,
  [firstLow, firstHigh]: readonly [number, number],
  second: number,
  [secondLow, secondHigh]: readonly [number, number],
): [low: number, high: number] {
  return [
    first - second - Math.hypot(first - firstLow, secondHigh - second),
    first - second + Math.hypot(firstHigh - first, second - secondLow),
  ];
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** Pearson's, over the pairs in which `x` is a number. 0 where either does not vary. */
export function correlation(x: Float64Array, y: Float64Array): number {
  let [count, meanX, meanY, squaresX, squaresY, products] = [0, 0, 0, 0, 0, 0];
  for (let index = 0; index < x.length; index++) {
    if (Number.isNaN(x[index])) continue;
    count++;
    meanX += x[index]!;
    meanY += y[index]!;
  }
  meanX /= count;
  meanY /= count;
  for (let index = 0; index < x.length; index++) {
    if (Number.isNaN(x[index])) continue;
    const a = x[index]! - meanX;
    const b = y[index]! - meanY;
    squaresX += a * a;
    squaresY += b * b;
    products += a * b;
  }
  const [ofX, ofY] = [Math.sqrt(squaresX / count), Math.sqrt(squaresY / count)];
  return ofX > 1e-12 && ofY > 1e-12 ? products / count / ofX / ofY : 0;
}

/** The deviance residual: how many standard deviations `successes` is from what `rate` predicts, with its sign. */
export function devianceResidual(successes: number, trials: number, rate: number): number {
  const term = (observed: number, expected: number) => (observed > 0 ? observed * Math.log(observed / expected) : 0);
  const deviance = 2 * (term(successes, trials * rate) + term(trials - successes, trials * (1 - rate)));
  return Math.sign(successes - trials * rate) * Math.sqrt(Math.max(0, deviance));
}

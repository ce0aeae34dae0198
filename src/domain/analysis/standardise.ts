import { differenceInterval, sum, wilsonInterval } from '../../numeric/statistics.ts';
import { type Counts, totalOf } from '../../numeric/stratified-test.ts';

/** A stratum's counts in the period, and in the one that it is compared against. Both have samples. */
export type Pair = readonly [period: Counts, against: Counts];

const rateIn = ({ samples, failures }: Counts) => failures / samples;

/** The variance of one sample's verdict, estimated without bias. */
const varianceOf = (rate: number, samples: number) => (rate * (1 - rate) * samples) / (samples - 1);

/**
 * Both periods' rates for one mix of the strata. The mix is Mantel and Haenszel's, which gives little weight to a stratum
 * that either period hardly sampled. An interval is Wilson's, for the number of samples that would be as precise (Kish).
 */
export function standardise(pairs: Pair[]) {
  const sizes = pairs.map(([a, b]) => (a.samples * b.samples) / (a.samples + b.samples));
  const size = sum(sizes);
  const weighted = (figure: (index: number) => number) => sum(sizes.map((each, at) => each * figure(at))) / size;
  const both = pairs.map(totalOf);
  const pooledRate = weighted((at) => rateIn(both[at]!));
  const unstratified = varianceOf(pooledRate, totalOf(both).samples);
  const variances = both.map((counts) => varianceOf(rateIn(counts), counts.samples));
  const varies = variances.some((variance) => variance > 0);

  function rateOf(side: 0 | 1) {
    const rate = weighted((at) => rateIn(pairs[at]![side]));
    const relative = (at: number) => (varies ? variances[at]! / unstratified : 1);
    const samples = size / weighted((at) => (sizes[at]! * relative(at)) / pairs[at]![side].samples);
    return { rate, interval: wilsonInterval(rate * samples, samples) };
  }
  const [now, then] = [rateOf(0), rateOf(1)];
  return {
    ...now,
    againstRate: then.rate,
    againstInterval: then.interval,
    change: now.rate - then.rate,
    changeInterval: differenceInterval(now.rate, now.interval, then.rate, then.interval),
  };
}

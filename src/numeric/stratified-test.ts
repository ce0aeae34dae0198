import { normalTail } from './significance.ts';
import { sigmoid } from './statistics.ts';

export interface Counts {
  samples: number;
  failures: number;
}

/** One stratum's counts at each time. */
export type Series = ReadonlyMap<number, Counts>;

export interface StratifiedTest {
  z: number;
  /** Two-sided. */
  pValue: number;
  /** The failures' times, less those expected from their strata's rates. */
  excess: number;
  /** The variance of time within the strata, each weighted by how much it can tell. */
  timeVariance: number;
}

/** The samples of a stratum at one time, which is measured from the stratum's mean time. */
interface Cell {
  samples: number;
  time: number;
  logOdds: number;
}

/** Nearer to zero than this, the normal tail is good enough and the saddlepoint's formula is unstable. */
const NORMAL_UP_TO = 1;
const MOST_STEPS = 50;

export function totalOf(counts: Iterable<Counts>): Counts {
  const total = { samples: 0, failures: 0 };
  for (const { samples, failures } of counts) {
    total.samples += samples;
    total.failures += failures;
  }
  return total;
}

const softplus = (value: number) => Math.max(0, value) + Math.log1p(Math.exp(-Math.abs(value)));

/** The cumulant generating function of the excess, and its first two derivatives. */
function cumulants(cells: Cell[], tilt: number) {
  let [value, slope, curve] = [0, 0, 0];
  for (const { samples, time, logOdds } of cells) {
    const rate = sigmoid(logOdds + tilt * time);
    value += samples * (softplus(logOdds + tilt * time) - softplus(logOdds));
    slope += samples * time * rate;
    curve += samples * time * time * rate * (1 - rate);
  }
  return { value, slope, curve };
}

/** The normal score with the same tail as `excess`, by the saddlepoint approximation (Barndorff-Nielsen's r*). */
function saddlepointScore(cells: Cell[], excess: number): number {
  const sign = Math.sign(excess);
  let [tilt, short, past] = [0, 0, sign * Infinity];
  let at = cumulants(cells, tilt);
  for (let step = 0; step < MOST_STEPS && Math.abs(at.slope / excess - 1) > 1e-6; step++) {
    if (at.slope / excess < 1) short = tilt;
    else past = tilt;
    const newton = tilt + (excess - at.slope) / at.curve;
    tilt = (newton - short) * (past - newton) > 0 ? newton : (short + past) / 2;
    at = cumulants(cells, tilt);
  }
  const root = Math.sqrt(2 * (tilt * excess - at.value));
  return root + Math.log((Math.abs(tilt) * Math.sqrt(at.curve)) / root) / root;
}

/**
 * Mantel's (1963) test of whether failures come later or earlier than passes of the same stratum. With two times it is
 * the Cochran–Mantel–Haenszel test, and `continuity` is half their distance. Null if no stratum can tell.
 *
 * The normal tail is far too small where a few failures fall on rare times, so the saddlepoint's is used if larger.
 */
export function stratifiedTest(strata: Iterable<Series>, continuity = 0): StratifiedTest | null {
  const cells: Cell[] = [];
  let [excess, variance, binomialVariance, weight] = [0, 0, 0, 0];
  for (const series of strata) {
    const { samples, failures } = totalOf(series.values());
    if (failures === 0 || failures === samples) continue;
    const rate = failures / samples;
    const logOdds = Math.log(rate / (1 - rate));
    let [allTimes, spread] = [0, 0];
    for (const [time, counts] of series) allTimes += time * counts.samples;
    for (const [when, counts] of series) {
      const time = when - allTimes / samples;
      cells.push({ samples: counts.samples, time, logOdds });
      excess += counts.failures * time;
      spread += counts.samples * time * time;
    }
    binomialVariance += rate * (1 - rate) * spread;
    variance += (rate * (1 - rate) * spread * samples) / (samples - 1);
    weight += rate * (1 - rate) * samples;
  }
  if (variance === 0) return null;

  const z = (Math.sign(excess) * Math.max(0, Math.abs(excess) - continuity)) / Math.sqrt(variance);
  const size = Math.abs(z);
  const score = size <= NORMAL_UP_TO ? size : Math.min(size, saddlepointScore(cells, z * Math.sqrt(binomialVariance)));
  return { z, pValue: Math.min(1, 2 * normalTail(score)), excess, timeVariance: binomialVariance / weight };
}

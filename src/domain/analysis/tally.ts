import { wilsonInterval } from '../../numeric/statistics.ts';
import { SHRINKAGE } from '../risk/weights.ts';

export const TRENDS = ['rising', 'falling', 'steady'] as const;
const MIN_FOR_TREND = { samples: 20, failures: 5 };
const SIGNIFICANT = 1.96;

/** Failures among the samples that enter rates, and how they lie in time. */
export class RateTally {
  samples = 0;
  failures = 0;
  #dated = 0;
  #datedFailures = 0;
  #years = 0;
  #squaredYears = 0;
  #failureYears = 0;

  /** `year` is the time since any fixed day, or null if the sample's date is only a default. */
  add(fails: boolean, year: number | null): void {
    this.samples++;
    if (fails) this.failures++;
    if (year === null) return;
    this.#dated++;
    this.#years += year;
    this.#squaredYears += year * year;
    if (!fails) return;
    this.#datedFailures++;
    this.#failureYears += year;
  }

  /** The Cochran–Armitage test, on the day of sampling. */
  trend(): { trend: (typeof TRENDS)[number] | null; changePerYear: number | null } {
    const spread = this.#squaredYears - this.#years ** 2 / this.#dated;
    const enough = this.#dated >= MIN_FOR_TREND.samples && this.#datedFailures >= MIN_FOR_TREND.failures;
    if (!enough || spread < 1e-6) return { trend: null, changePerYear: null };
    const rate = this.#datedFailures / this.#dated;
    const changePerYear = (this.#failureYears - rate * this.#years) / spread;
    const isClear = rate < 1 && Math.abs(changePerYear) > SIGNIFICANT * Math.sqrt((rate * (1 - rate)) / spread);
    return { trend: !isClear ? 'steady' : changePerYear > 0 ? 'rising' : 'falling', changePerYear };
  }

  rates() {
    const { samples, failures } = this;
    if (samples === 0) return { failureRate: null, interval: null, cautiousRate: null };
    return {
      failureRate: failures / samples,
      interval: wilsonInterval(failures, samples),
      // Extra passes are added, because the plain lower bound ranks 3 of 3 (0.44) above 300 of 1,000 (0.27).
      cautiousRate: wilsonInterval(failures, samples + SHRINKAGE)[0],
    };
  }
}

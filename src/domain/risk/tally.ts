import { FAIL, isRated, type SampleTable } from '../columnar/sample-table.ts';
import type { Evidence } from './scheme.ts';

const HALF_LIFE_DAYS = 2 * 365.25;
const STRAY_SHARE = 0.001;
const MIN_SAMPLES_FOR_STRAYS = 20;
const NOT_RATED = -1;

/** The newest day, ignoring a few typing errors that lie years after the others and would age them all. */
export function newestDay(days: Int32Array): number {
  const sorted = days.toSorted();
  const strays = sorted.length < MIN_SAMPLES_FOR_STRAYS ? 0 : Math.max(2, Math.floor(sorted.length * STRAY_SHARE));
  const trusted = sorted.at(-1 - strays) ?? 0;
  return sorted.findLast((day) => day <= trusted + HALF_LIFE_DAYS) ?? 0;
}

/** What each sample counts for. A rated one's `fade` decays with its age relative to the newest. */
export interface FadedSamples {
  fade: Float64Array;
  verdict: Uint8Array;
}

export function fadeSamples(table: SampleTable): FadedSamples {
  const { day, verdict } = table.samples;
  const newest = newestDay(day.filter((_, row) => isRated(table, row)));
  const fade = new Float64Array(table.count);
  // Neighbours mostly share a day, and so a fade.
  for (let row = 0, ofDay = 0; row < table.count; row++) {
    if (row === 0 || day[row] !== day[row - 1]) ofDay = 0.5 ** (Math.max(0, newest - day[row]!) / HALF_LIFE_DAYS);
    fade[row] = isRated(table, row) ? ofDay : NOT_RATED;
  }
  return { fade, verdict };
}

/** Counts rated samples in numbered groups. */
export class Tally {
  readonly #of: FadedSamples;
  /** For each group, its samples and then its failures. */
  readonly #counts: Int32Array;
  readonly #faded: Float64Array;

  constructor(of: FadedSamples, groups: number) {
    this.#of = of;
    this.#counts = new Int32Array(2 * groups);
    this.#faded = new Float64Array(2 * groups);
  }

  count(group: number, row: number): void {
    const fade = this.#of.fade[row]!;
    if (fade === NOT_RATED) return;
    this.#counts[2 * group]!++;
    this.#faded[2 * group]! += fade;
    if (this.#of.verdict[row] !== FAIL) return;
    this.#counts[2 * group + 1]!++;
    this.#faded[2 * group + 1]! += fade;
  }

  /** Counts each sample in its own group, unless that is negative. */
  countAll(groups: Int32Array): void {
    for (let row = 0; row < groups.length; row++) if (groups[row]! >= 0) this.count(groups[row]!, row);
  }

  evidence(group: number): Evidence {
    return {
      samples: this.#counts[2 * group]!,
      failures: this.#counts[2 * group + 1]!,
      fadedSamples: this.#faded[2 * group]!,
      fadedFailures: this.#faded[2 * group + 1]!,
    };
  }
}

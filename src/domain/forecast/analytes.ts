import { MISSING } from '../columnar/sample-table.ts';
import type { FeatureSpec } from './design.ts';
import { FOOD_CLASSES } from './groupings.ts';
import { type History, knownBefore, revisedBy, timeWeight } from './history.ts';
import { HALF_LIFE_DAYS } from './segment-stats.ts';

export interface Advice {
  analytes: { analyte: string; share: number; failures: number }[];
  /** The mean severity of what fails in such samples. */
  severity: number;
}

/** By analyte. */
type Alarms = Map<number, { count: number; weight: number; failures: number }>;

const NEAR_MISS_WEIGHT = 0.25;
/** The strength of shrinkage toward the wider segment, in failures. */
const SHRINKAGE = 1;
const MIN_SHARE = 0.02;
const MAX_ADVISED = 5;

/** Which analytes have failed, or nearly, in samples like a given one and before its day. */
export class AnalyteAdviser {
  readonly #history: History;
  readonly #severities: number[];
  /** Nested segments, widest first: all, food group, first word, food, food and origin. Without a food: all, origin. */
  readonly #levels: number[][];
  readonly #food: number | null;
  readonly #alarms = new Map<string, Alarms>();
  readonly #advice = new Map<string, Advice>();
  #entered = 0;
  #revised = 0;

  constructor(
    { categories, food, family, origin }: FeatureSpec,
    history: History,
    severityOf: (analyteKey: string) => number,
  ) {
    this.#history = history;
    this.#severities = history.analytes.map(({ key }) => severityOf(key));
    this.#food = food;
    const group = categories.findIndex(({ key }) => key === FOOD_CLASSES[0]);
    const foods = food === null ? [] : [...(group < 0 ? [] : [[group]]), [family!], [food]];
    this.#levels = [[], ...foods, ...(origin === null ? [] : [[...(foods.at(-1) ?? []), origin]])];
  }

  #segmentsOf(codes: Int32Array[], sample: number): string[] {
    return this.#levels.map(
      (categories, level) => `${level} ${categories.map((category) => codes[category]![sample])}`,
    );
  }

  /** Moving to an earlier day replays the history from the start, so call this in order of date. */
  moveTo(day: number): void {
    const { alarms, revisions } = this.#history;
    const [known, revised] = [knownBefore(this.#history, day), revisedBy(this.#history, day)];
    if (alarms.sample[this.#entered - 1]! >= known || revised < this.#revised) {
      this.#alarms.clear();
      this.#advice.clear();
      this.#entered = this.#revised = 0;
    }
    if (alarms.sample[this.#entered]! < known || revised > this.#revised) this.#advice.clear();
    for (; alarms.sample[this.#entered]! < known; this.#entered++) {
      const at = this.#entered;
      this.#count(alarms.sample[at]!, alarms.analyte[at]!, alarms.fails[at]!, 1);
    }
    for (; this.#revised < revised; this.#revised++) {
      const { sample, alarms } = revisions[this.#revised]!;
      for (const { analyte, fails } of alarms.before) this.#count(sample, analyte, fails, -1);
      for (const { analyte, fails } of alarms.after) this.#count(sample, analyte, fails, 1);
    }
  }

  #count(sample: number, analyte: number, fails: number, sign: 1 | -1): void {
    const weight = timeWeight(this.#history, sample, HALF_LIFE_DAYS.lasting) * (fails ? 1 : NEAR_MISS_WEIGHT);
    for (const segment of this.#segmentsOf(this.#history.codes, sample)) {
      const own: Alarms = this.#alarms.get(segment) ?? new Map();
      const earlier = own.get(analyte) ?? { count: 0, weight: 0, failures: 0 };
      const count = earlier.count + sign;
      if (count === 0) own.delete(analyte);
      else
        own.set(analyte, { count, weight: earlier.weight + sign * weight, failures: earlier.failures + sign * fails });
      this.#alarms.set(segment, own);
    }
  }

  adviceFor(codes: Int32Array[], sample: number): Advice {
    const segments = this.#segmentsOf(codes, sample);
    const key = segments.join();
    if (!this.#advice.has(key)) {
      const foodLevel = this.#levels.findIndex(([first]) => first === this.#food && codes[first]![sample] !== MISSING);
      this.#advice.set(key, this.#advise(segments, this.#alarms.get(segments[Math.max(0, foodLevel)]!)));
    }
    return this.#advice.get(key)!;
  }

  #advise(segments: string[], ofFood: Alarms | undefined): Advice {
    const { analytes, alarms } = this.#history;
    const growth = timeWeight(this.#history, alarms.sample[this.#entered - 1] ?? 0, HALF_LIFE_DAYS.lasting);
    const shares = new Map<number, number>();
    // From the narrowest segment to the widest, each gets part of the share that the narrower ones left.
    let left = 1;
    for (const [level, segment] of [...segments.entries()].reverse()) {
      const own: Alarms = this.#alarms.get(segment) ?? new Map();
      const credit = level === 0 ? 0 : SHRINKAGE * growth;
      let total = credit;
      for (const { weight } of own.values()) total += weight;
      for (const [analyte, { weight }] of own)
        shares.set(analyte, (shares.get(analyte) ?? 0) + (left * weight) / total);
      left *= credit / total;
    }
    const advised = [...shares]
      .filter(([, share]) => share >= MIN_SHARE)
      .sort(([a, ofA], [b, ofB]) => ofB * this.#severities[b]! - ofA * this.#severities[a]!)
      .slice(0, MAX_ADVISED)
      .map(([code, share]) => ({ analyte: analytes[code]!.name, share, failures: ofFood?.get(code)?.failures ?? 0 }));
    const severity = [...shares].reduce((mean, [code, share]) => mean + share * (this.#severities[code]! - 1), 1);
    return { analytes: advised, severity };
  }
}

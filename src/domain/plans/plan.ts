// A plan as it is shown and stored. These types are a stored format.
import { type Message, say } from '../../messages/index.ts';
import { failuresInterval } from './interval.ts';
import type { MonthlySamples } from './months.ts';
import { detectableRate } from './precision.ts';
import type { SegmentAttribute, Values } from './segment-index.ts';

export const OBJECTIVES = ['failures', 'harm', 'prevalence'] as const;

/** A segment or a candidate, with what one sample of it is expected to show. */
export interface Prospect {
  segment: Values;
  probability: number;
  uncorrectedProbability: number;
  harm: number;
  unitCost: number | null;
  analytes: string[];
  lastSampled: string | null;
  reason: Message;
}

export interface Line extends Prospect {
  id: string | null;
  attributes?: Values;
  samples: number;
  random: boolean;
  suspect: boolean;
  /** Its samples had been taken when the rest was planned again. */
  taken: boolean;
  months: MonthlySamples[];
}

export interface Draft {
  terms: {
    generation: number;
    objective: (typeof OBJECTIVES)[number];
    date: string;
    until: string;
    seed: number;
    budget: number | null;
    money: number | null;
    confidence: number;
    newestSample: string | null;
  };
  by: SegmentAttribute[];
  /** The name of the food's attribute. */
  food: string | null;
  /** The probability that a sample drawn at random fails. */
  usualRate: number;
  lines: Line[];
  leftOut: Prospect[];
  /** The ids of samples that fitted no line when the rest was planned again. They must not fill its new lines. */
  unplanned?: string[];
  notes: Message[];
}

const LEAST_FROM_CORRECTIONS = 0.05;

const totalOf = (lines: Line[], each: (line: Line) => number) =>
  lines.reduce((total, line) => total + line.samples * each(line), 0);

export const expectedIn = (lines: Line[]) => totalOf(lines, (line) => line.probability);

export const spendingOf = (lines: Line[]) => ({
  samples: totalOf(lines, () => 1),
  money: totalOf(lines, ({ unitCost }) => unitCost ?? 0),
});

export function intervalOf(lines: Line[], food: string | null) {
  const clusterOf = ({ attributes, segment }: Line) => {
    const values = new Map(Object.entries({ ...attributes, ...segment }));
    return JSON.stringify(values.get(food ?? '') ?? [...values.values()]);
  };
  return failuresInterval(lines.map((line) => ({ ...line, cluster: clusterOf(line) })));
}

export function presentPlan({ terms, food, usualRate, lines, leftOut, notes }: Draft) {
  const { samples, money } = spendingOf(lines);
  const expectedFailures = expectedIn(lines);
  const expectedAtRandom = samples * usualRate;
  const without = totalOf(lines, (line) => line.uncorrectedProbability);
  const corrected = say('plan-rests-on-corrections', {
    with: expectedFailures.toFixed(1),
    without: without.toFixed(1),
  });
  return {
    ...terms,
    samples,
    randomSamples: totalOf(lines, (line) => Number(line.random)),
    cost: lines.some(({ unitCost }) => unitCost !== null) ? money : null,
    expectedFailures,
    expectedFailuresInterval: intervalOf(lines, food),
    fromCorrections: expectedFailures - without,
    expectedHarm: totalOf(lines, (line) => line.harm),
    expectedAtRandom,
    lift: expectedAtRandom > 0 ? expectedFailures / expectedAtRandom : null,
    notes: Math.abs(expectedFailures - without) < LEAST_FROM_CORRECTIONS ? notes : [...notes, corrected],
    items: lines.map((line) => ({
      ...line,
      strategy: line.random ? ('routine' as const) : ('targeted' as const),
      expectedFailures: line.samples * line.probability,
      detectionChance: 1 - (1 - line.probability) ** line.samples,
      detectableRate: detectableRate(line.samples, terms.confidence),
    })),
    leftOut,
  };
}

export type Plan = ReturnType<typeof presentPlan>;

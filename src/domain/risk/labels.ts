import { clamp, moments, quantile, sigmoid } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, PASS, type SampleTable } from '../columnar/sample-table.ts';
import { type Assessment, assess } from './assessment.ts';
import { withSampleRisks } from './sample-risks.ts';
import type { Labelling, Spread, Thresholds } from './scheme.ts';
import { learnWeights } from './weights.ts';

export const LEVELS = ['low', 'medium', 'high', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

/** Failing samples score from here to 1, and all others from 0 to here. */
export const FAILING_FROM = 0.8;
const MIN_DEVIATION = 0.25;

export interface Scores {
  risk: Float64Array;
  prior: Float64Array;
  /** Indices into LEVELS. */
  level: Uint8Array;
}

/** Also rounds to six decimals, so that the order of a sum cannot move a sample across a threshold. */
function clampToBand(score: number, fails: boolean): number {
  return Math.round(clamp(score, fails ? FAILING_FROM : 0, fails ? 1 : FAILING_FROM) * 1e6) / 1e6;
}

function spreadOf(logScores: Float64Array, typicalScore: number): Spread {
  if (logScores.length === 0) return { samples: 0, mean: Math.log(typicalScore), deviation: 1 };
  const { mean, deviation } = moments(logScores);
  return { samples: logScores.length, mean, deviation: Math.max(MIN_DEVIATION, deviation) };
}

/** Steps 1 to 5 of docs/method.md, without corrections. */
export function learnLabelling(dataset: Dataset) {
  const weights = learnWeights(dataset);
  const assessment = assess(weights, dataset);
  const { verdict } = dataset.table.samples;
  const among = (fails: boolean) => assessment.logScore.filter((_, row) => (verdict[row] === FAIL) === fails);
  const spreads = { failing: spreadOf(among(true), 1 / weights.baseRate), other: spreadOf(among(false), 1) };
  const labelling: Labelling = { ...weights, spreads };
  return { labelling, assessment };
}

export function labelOf(spreads: Labelling['spreads'], logScore: number, fails: boolean): number {
  const { mean, deviation } = fails ? spreads.failing : spreads.other;
  const rank = sigmoid((logScore - mean) / deviation);
  return fails ? FAILING_FROM + (1 - FAILING_FROM) * rank : FAILING_FROM * rank;
}

export function priorsOf(labelling: Labelling, table: SampleTable, { logScore }: Assessment): Float64Array {
  const corrected = withSampleRisks(labelling.sampleRisks, table);
  return logScore.map((score, row) => {
    const fails = table.samples.verdict[row] === FAIL;
    return clampToBand(corrected(labelOf(labelling.spreads, score, fails), row), fails);
  });
}

/** The model's output, clamped to the sample's band. The label stands where the trees failed their check or had no samples. */
export function risksOf(labelling: Labelling, table: SampleTable, prior: Float64Array, output: Float64Array) {
  const corrected = withSampleRisks(labelling.sampleRisks, table);
  return output.map((predicted, row) => {
    const fails = table.samples.verdict[row] === FAIL;
    const unlearned = (fails ? labelling.spreads.failing : labelling.spreads.other).samples === 0;
    return unlearned || labelling.priorStands ? prior[row]! : clampToBand(corrected(predicted, row), fails);
  });
}

export function learnThresholds({ samples }: SampleTable, risk: Float64Array): Thresholds {
  const passing = risk.filter((_, row) => samples.verdict[row] === PASS).sort();
  if (passing.length > 0) return { medium: quantile(passing, 0.75), high: quantile(passing, 0.95) };
  // The same two quantiles of a normal ln S.
  return { medium: FAILING_FROM * sigmoid(0.674), high: FAILING_FROM * sigmoid(1.645) };
}

export function levelsOf({ medium, high }: Thresholds, { samples }: SampleTable, risk: Float64Array): Uint8Array {
  return samples.verdict.map((verdict, row) => {
    if (verdict === FAIL) return LEVELS.indexOf('critical');
    if (risk[row]! > high) return LEVELS.indexOf('high');
    return LEVELS.indexOf(risk[row]! > medium || samples.needsReview[row] ? 'medium' : 'low');
  });
}

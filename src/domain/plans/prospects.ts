import { mean } from '../../numeric/statistics.ts';
import type { Prediction } from '../forecast/forecaster.ts';
import { GRAVEST } from '../harm/severity.ts';
import type { Past } from './past.ts';

const MOST_ANALYTES = 5;
/** The share of samples that reach the acute reference dose is shrunk toward 0 by this many samples. */
const ACUTE_SHRINKAGE = 10;

function analytesOf(predictions: Prediction[]): string[] {
  const votes = new Map<string, number>();
  for (const { probability, analytes } of predictions) {
    for (const [rank, { analyte }] of analytes.entries())
      votes.set(analyte, (votes.get(analyte) ?? 0) + probability / (rank + 1));
  }
  return [...votes.keys()].sort((a, b) => votes.get(b)! - votes.get(a)!).slice(0, MOST_ANALYTES);
}

/** What one sample is expected to show. A failure's harm is its severity, and a pass that reaches the ARfD has the gravest. */
export function outlookOf(predictions: Prediction[], { evidence, acuteEvidence }: Past) {
  const meanOf = (figure: (prediction: Prediction) => number) => mean(predictions.map(figure));
  const probability = meanOf((one) => one.probability);
  const ofFailures = meanOf((one) => one.probability * one.severity);
  return {
    probability,
    uncorrectedProbability: meanOf((one) => one.uncorrected),
    severity: ofFailures / probability,
    harm: ofFailures + (GRAVEST * acuteEvidence) / (evidence + ACUTE_SHRINKAGE),
    analytes: analytesOf(predictions),
  };
}

/**
 * A weight for each of the plan's months: how often the segment was taken then, times how likely it is to fail then. One
 * survey's dates say little of a season, so one evenly spread year is added to the `years` in which it was sampled.
 */
export function seasonOf(
  months: string[],
  standIns: { month: number }[],
  predictions: Prediction[],
  years: number,
): number[] {
  const usual = mean(predictions.map(({ probability }) => probability));
  const weights = new Array<number>(12).fill(standIns.length / Math.max(1, years) / 12);
  for (const [at, { month }] of standIns.entries())
    if (month >= 0) weights[month]! += predictions[at]!.probability / usual;
  return months.map((_, month) => weights[month % 12]!);
}

import type { Dataset } from '../columnar/dataset.ts';
import { type Calibration, type CalibrationTarget, calibrate } from './calibration.ts';
import type { Trend } from './candidate.ts';
import { type ChartDay, type ChartParams, findRises } from './cusum.ts';
import { groupRises } from './grouping.ts';
import type { Facets } from './segments.ts';
import { streamOf } from './stream.ts';
import { mainRise, reportTrend } from './trend-report.ts';

interface Detector extends Omit<CalibrationTarget, 'falseAlertsPerYear'> {
  params: ChartParams;
  /** This trend's share of the accepted false alerts. The shares sum to less than 1, as a margin for error. */
  share: number;
}

const DETECTORS: Record<Trend, Detector> = {
  failures: {
    params: { jump: 0.2, halfway: 20, guessWeight: 20, shrinkage: 6, analyteShrinkage: 0.5 },
    share: 0.7,
    leastThreshold: 3,
    decay: 0.7,
    mostWatched: 25_000,
  },
  levels: {
    params: { jump: 0.1, halfway: 100, guessWeight: 10, shrinkage: 5, analyteShrinkage: 1 },
    share: 0.2,
    leastThreshold: 1.5,
    decay: 1.3,
    mostWatched: 10_000,
  },
};

export function findTrends(
  dataset: Dataset,
  facets: Facets,
  trend: Trend,
  falseAlertsPerYear: number,
  known: Calibration[],
) {
  const { params, share, ...bounds } = DETECTORS[trend];
  const stream = streamOf(dataset, facets, trend);
  const target = { falseAlertsPerYear: share * falseAlertsPerYear, ...bounds };
  const calibrations = calibrate(stream, params, target, known);
  const thresholdAt = (place: number) => calibrations.findLast(({ from }) => from <= place)?.threshold ?? Infinity;
  const run = { order: stream.rows.map((_, index) => index), offset: 0, thresholdAt };

  const groups = groupRises(findRises(stream, params, run));
  const leads = groups.map((group) => mainRise(group, stream, facets));
  // Keeping every chart's days would take too much memory, so a second run records only those needed.
  const traces = new Map(leads.map(({ segment }) => [segment, [] as ChartDay[]]));
  if (traces.size > 0) findRises(stream, params, { ...run, traces });
  const context = { trend, dataset, facets, stream, thresholdAt, traces };
  return { candidates: groups.map((group, index) => reportTrend(context, group, leads[index]!)), calibrations };
}

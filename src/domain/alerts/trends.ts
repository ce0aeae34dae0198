import type { Dataset } from '../table/dataset.ts';
import { type Calibration, calibrate, type Demand } from './calibration.ts';
import { type ChartDay, type Design, findRises } from './charts.ts';
import type { Trend } from './finding.ts';
import { groupRises } from './grouping.ts';
import type { Facets } from './segments.ts';
import { streamOf } from './stream.ts';
import { leadOf, reportTrend } from './trend-report.ts';

interface Detector extends Omit<Demand, 'falseAlertsPerYear'> {
  design: Design;
  /** Of the false alerts that the program accepts. What is left over allows for the error of calibration. */
  share: number;
}

const DETECTORS: Record<Trend, Detector> = {
  failures: {
    design: { jump: 0.2, halfway: 20, guessWeight: 20, shrinkage: 6, analyteShrinkage: 0.5 },
    share: 0.7,
    leastThreshold: 3,
    decay: 0.7,
    mostWatched: 25_000,
  },
  levels: {
    design: { jump: 0.1, halfway: 100, guessWeight: 10, shrinkage: 5, analyteShrinkage: 1 },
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
  const { design, share, ...bounds } = DETECTORS[trend];
  const stream = streamOf(dataset, facets, trend);
  const demand = { falseAlertsPerYear: share * falseAlertsPerYear, ...bounds };
  const calibrations = calibrate(stream, design, demand, known);
  const thresholdAt = (place: number) => calibrations.findLast(({ from }) => from <= place)?.threshold ?? Infinity;
  const watch = { order: stream.rows.map((_, index) => index), offset: 0, thresholdAt };

  const groups = groupRises(findRises(stream, design, watch));
  const leads = groups.map((group) => leadOf(group, stream, facets));
  // Keeping every chart's days would take more memory than watching again takes time.
  const traces = new Map(leads.map(({ segment }) => [segment, [] as ChartDay[]]));
  if (traces.size > 0) findRises(stream, design, { ...watch, traces });
  const setting = { trend, dataset, facets, stream, thresholdAt, traces };
  return { findings: groups.map((group, index) => reportTrend(setting, group, leads[index]!)), calibrations };
}

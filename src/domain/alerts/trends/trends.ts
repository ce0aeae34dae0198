import { deserialize, serialize } from 'node:v8';
import { firstIndex } from '../../../numeric/statistics.ts';
import type { LimitHistory } from '../../limit-history/history.ts';
import type { Trend } from '../candidate.ts';
import { type Calibration, type CalibrationTarget, calibrate } from './calibration.ts';
import { type ChartParams, Charts, type SavedCharts } from './cusum.ts';
import { groupRises } from './grouping.ts';
import { mainRise, reportTrend } from './report.ts';
import { restatementsOf } from './restatements.ts';
import type { SavedSegments } from './segments.ts';
import type { Watch } from './watch.ts';

/** What one scan leaves for the next. Each part is used only if its fingerprint still matches. */
export interface TrendMemory {
  calibrations: Calibration[];
  checkpoint?: { place: number; fingerprint: string; state: Uint8Array };
}

interface State {
  segments: SavedSegments;
  charts: SavedCharts;
}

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

/** Raise it when the charts or their saved state change meaning. */
const FORMAT = 1;
/** The charts are saved this far before the newest samples, and moved on in steps, so that late results come after. */
const [CHECKPOINT_LAG_DAYS, CHECKPOINT_STEP_DAYS] = [60, 30];
/** A few samples with mistyped dates must not count as the newest. */
const STRAY_SAMPLES = 20;
/** Streams are made in pieces of about this many samples, which bounds their memory. */
const PIECE = 20_000;

const firstOfDay = (days: Int32Array, day: number) => firstIndex(days.length, (place) => days[place]! >= day);

function checkpointOf({ days }: Watch): number {
  const latest = (days.at(-STRAY_SAMPLES) ?? -Infinity) - CHECKPOINT_LAG_DAYS;
  return firstOfDay(days, CHECKPOINT_STEP_DAYS * Math.floor(latest / CHECKPOINT_STEP_DAYS));
}

/** `charted` is how many samples the charts had to read. `memory` is `last` itself if nothing in it has changed. */
export function findTrends(watch: Watch, limits: LimitHistory, falseAlertsPerYear: number, last?: TrendMemory) {
  const { rows, days, measure } = watch;
  const { params, share, ...bounds } = DETECTORS[watch.trend];
  const target = { falseAlertsPerYear: share * falseAlertsPerYear, ...bounds };
  const calibrations = calibrate(watch, params, target, last?.calibrations ?? []);
  const thresholdAt = (place: number) => calibrations.findLast(({ from }) => from <= place)?.threshold ?? Infinity;
  const restatements = restatementsOf(watch, limits);
  function fingerprintAt(end: number): string {
    const restated = restatements.filter(({ place }) => place < end).map(({ place, values }) => [place, values]);
    return watch.fingerprintOf(0, end, [FORMAT, params, calibrations.filter(({ from }) => from < end), restated]);
  }

  let checkpoint = last?.checkpoint;
  if (checkpoint && checkpoint.fingerprint !== fingerprintAt(checkpoint.place)) checkpoint = undefined;
  const saved: State | undefined = checkpoint && deserialize(new Uint8Array(checkpoint.state));
  const { segments, streamOf } = watch.newBuilder(saved?.segments);
  const charts = new Charts(params, { days, thresholdAt, keepsDays: true }, saved?.charts);
  const [start, nextCheckpoint] = [charts.place, checkpointOf(watch)];

  const stops = [nextCheckpoint, ...restatements.map(({ place }) => place)];
  while (charts.place < rows.length) {
    const { place } = charts;
    if (place === nextCheckpoint && place > start) {
      const state = serialize({ segments: segments.save(), charts: charts.save() } satisfies State);
      checkpoint = { place, fingerprint: fingerprintAt(place), state };
    }
    for (const { rows: earlier, before, after } of restatements.filter((restatement) => restatement.place === place))
      charts.restate(
        streamOf(earlier, before),
        streamOf(earlier, after),
        earlier.map((row) => watch.dataset.table.samples.day[row]!),
      );
    const pieceEnd = firstOfDay(days, (days[place + PIECE] ?? Infinity) + 1);
    charts.run(streamOf(rows.subarray(place, Math.min(pieceEnd, ...stops.filter((stop) => stop > place))), measure));
  }

  const context = { watch, segments, thresholdAt };
  const groups = groupRises(charts.rises, (group) => mainRise(context, group));
  const candidates = groups.map((group) => reportTrend(context, group));
  const isSame =
    checkpoint === last?.checkpoint && calibrations.at(-1)?.fingerprint === last?.calibrations.at(-1)?.fingerprint;
  return { candidates, memory: isSame ? last : { calibrations, checkpoint }, charted: rows.length - start };
}

import { mean, quantile } from '../statistics.ts';
import { dot } from './algebra/vectors.ts';
import type { Examples } from './contracts.ts';
import { centred, columnMeans, type Matrix, rowOf, rowsOf, shifted, takeRows } from './matrix.ts';
import { type Components, pca, principalComponents } from './steps/pca.ts';

/** Hotelling's T² is the distance within the training spectra's main components, and Q is what lies outside them. */
export interface Distance {
  t2: number;
  q: number;
}

/**
 * `faintQ` is the residual after the minor components are removed too. Smooth spectra have two or three main
 * components, but a model uses ten or more, so noise too small for Q to show can still ruin a prediction.
 */
type Distances = Distance & { faintQ: number };

/** Where a spectrum lies on all the components, the minor ones too. */
export interface Position extends Distance {
  /** In standard deviations of the training spectra. */
  scores: Float64Array;
}

export interface OutlierModel {
  components: Components;
  /** How many of them, from the first, are main components. The rest are minor. */
  main: number;
  limits: Distances;
  /** The median position of held-out spectra, and how many they were. Models of release 0.2.0 lack it. */
  typical?: Distance & { rows: number };
}

const MAX_COMPONENTS = 10;
const EXPLAINED = 0.999;
const FOLDS = 5;
/** On a log scale, a limit lies this many times as far above the median as the ninth decile does. */
const REACH = 2.75;
/** Below this share of Q's limit, a residual may be only the rounding or interpolation of a file. */
const MIN_RESIDUAL_SHARE = 1e-3;

/** The limits come from held-out rows, because the rows that a PCA was fitted on always lie close to it. */
export function fitOutlierModel({ x, folds }: Pick<Examples, 'x' | 'folds'>): OutlierModel {
  const settings = { components: Math.max(1, Math.floor(Math.min(MAX_COMPONENTS, x.rows / 5, x.columns / 2))) };
  const components = principalComponents(x, settings);
  const { values } = centred(x);
  const variance = dot(values, values) / (x.rows - 1);
  const explained = (count: number) => Math.hypot(...components.deviations.slice(0, count)) ** 2 / variance;
  const main =
    components.deviations.findIndex((_, index) => explained(index + 1) >= EXPLAINED) + 1 || settings.components;
  const heldOut = folds(FOLDS).flatMap(({ train, test }) =>
    distances(principalComponents(takeRows(x, train), settings), main, takeRows(x, test)),
  );
  const limit = (kind: keyof Distances) => limitOf(heldOut, kind);
  const [t2, q] = [Math.max(limit('t2'), 1), Math.max(limit('q'), 1e-9 * variance)];
  return {
    components,
    main,
    limits: { t2, q, faintQ: Math.max(limit('faintQ'), MIN_RESIDUAL_SHARE * q, 1e-9 * variance) },
    typical: typicalOf(heldOut),
  };
}

/** Moves the model to the middle of a few spectra from another instrument. Its limits grow if they scatter more. */
export function recentred({ components, main, limits }: OutlierModel, x: Matrix): OutlierModel {
  const means = columnMeans(x);
  // Each spectrum's distance from the mean of the others.
  const apart = centred(x, means);
  const alone = shifted({ ...apart, values: apart.values.map((value) => (value * x.rows) / (x.rows - 1)) }, means);
  const heldOut = distances({ ...components, means }, main, alone);
  const limit = (kind: keyof Distances) => Math.max(limits[kind], limitOf(heldOut, kind));
  return {
    components: { ...components, means },
    main,
    limits: { t2: limit('t2'), q: limit('q'), faintQ: limit('faintQ') },
    typical: typicalOf(heldOut),
  };
}

export function positionsOf({ components, main }: OutlierModel, x: Matrix): Position[] {
  return distances(components, main, x).map(({ position }) => position);
}

export function medianDistance(positions: readonly Distance[]): Distance {
  const median = (kind: keyof Distance) => quantile(Float64Array.from(positions, (one) => one[kind]).sort(), 0.5);
  return { t2: median('t2'), q: median('q') };
}

function typicalOf(heldOut: { position: Position }[]) {
  return { ...medianDistance(heldOut.map(({ position }) => position)), rows: heldOut.length };
}

/** Distances as multiples of their limits. Q is the larger of the two residuals. */
export function outlierDistances({ components, main, limits }: OutlierModel, x: Matrix): Distance[] {
  return distances(components, main, x).map(({ t2, q, faintQ }) => ({
    t2: t2 / limits.t2,
    q: Math.max(q / limits.q, faintQ / limits.faintQ),
  }));
}

function distances(components: Components, main: number, x: Matrix): (Distances & { position: Position })[] {
  const scores = pca.apply(components, x);
  return rowsOf(centred(x, components.means)).map((spectrum, row) => {
    const all = rowOf(scores, row);
    const own = all.subarray(0, main);
    const standard = all.map((score, component) => score / components.deviations[component]!);
    const ofMain = standard.subarray(0, main);
    const outside = (kept: Float64Array) => Math.max(0, dot(spectrum, spectrum) - dot(kept, kept));
    const position = { scores: standard, t2: dot(standard, standard), q: outside(all) };
    return { t2: dot(ofMain, ofMain), q: outside(own), faintQ: position.q, position };
  });
}

/** Real spectra have longer tails than the F and χ² limits assume. Quantiles also ignore a few bad training scans. */
function limitOf(heldOut: Distances[], kind: keyof Distances): number {
  const sorted = Float64Array.from(heldOut, (distance) => distance[kind]).sort();
  const [median, high] = [quantile(sorted, 0.5) || mean(sorted), quantile(sorted, 0.9)];
  return median > 0 ? Math.max(2 * high, median * Math.min(high / median, 3.5) ** REACH) : 0;
}

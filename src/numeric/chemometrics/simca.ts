// Data-driven soft independent modelling of class analogy (Pomerantsev and Rodionova, J. Chemometrics 28, 2014), with
// two changes. The distances are scaled, and the limit is set, on held-out spectra, so the share of false alarms holds
// for any number of components. And the score distance is a local outlier factor (Breunig et al., 2000): genuine
// samples cluster by harvest and origin, and an adulterated one may lie between the clusters.
import type { Fold } from '../evaluation/folds.ts';
import { clamp, mean, quantile } from '../statistics.ts';
import { squaredDistances } from './algebra/products.ts';
import { dot, indexOfLargest } from './algebra/vectors.ts';
import { type AnyMatrix, centred, type Matrix, rowOf, rowsOf, type StoredMatrix, stored, takeRows } from './matrix.ts';
import type { Distance } from './outliers.ts';
import { type Components, pca, principalComponents } from './steps/pca.ts';
import { divideColumns } from './steps/scaling.ts';

interface Placed<Scores = AnyMatrix> {
  /** The main components are shrunk to the spread of the last of them. */
  scores: Scores;
  /** The squared length of what lies outside all the components. */
  rest: number[];
}

interface Subspace {
  components: Components;
  /** How many of them are main components. Q is the residual from those. */
  main: number;
  genuine: Placed<StoredMatrix>;
  /** For each genuine spectrum: its mean squared distance from its nearest neighbours. */
  spacing: number[];
}

export interface Simca extends Subspace {
  /** The distances at which the acceptance line meets each axis. */
  intercepts: Distance;
}

const NEIGHBOURS = 3;
/** Neighbours are sought on this many components. */
const COMPONENTS = 60;
/** The paper's bound on a distance's degrees of freedom. */
const MAX_FREEDOM = 250;
/** The interquartile range of a normal distribution, in standard deviations. */
const QUARTILES = 1.349;
/** As a share of the first component's variance, a squared distance below this is rounding error. */
const NEGLIGIBLE = 1e-12;

interface Genuine {
  x: Matrix;
  /** Scans of one sample are not each other's neighbours. */
  groups: readonly number[];
}

/** `heldOut` has each row's distances from a model that had not seen it, in the form that `simcaDistances` gives. */
export function fitSimca({ x, groups }: Genuine, folds: readonly Fold[], falseAlarms: number) {
  const main = Math.max(1, Math.round(Math.min(Math.sqrt(x.rows), x.columns / 2)));
  const found = new Array<Distance>(x.rows);
  for (const { train, test } of folds) {
    const subspace = fitSubspace({ x: takeRows(x, train), groups: train.map((row) => groups[row]!) }, main);
    for (const [place, distance] of distancesFrom(subspace, takeRows(x, test)).entries())
      found[test[place]!] = distance;
  }
  const [ofT2, ofQ] = [weightOf(found.map(({ t2 }) => t2)), weightOf(found.map(({ q }) => q))];
  const limit = upperLimit(Float64Array.from(found, ({ t2, q }) => ofT2 * t2 + ofQ * q).sort(), falseAlarms);
  const model: Simca = { ...fitSubspace({ x, groups }, main), intercepts: { t2: limit / ofT2, q: limit / ofQ } };
  return { model, heldOut: found.map((distance) => relative(distance, model.intercepts)) };
}

/** A spectrum is accepted if its two distances add up to 1 or less. */
export function simcaDistances(model: Simca, x: Matrix): Distance[] {
  return distancesFrom(model, x).map((distance) => relative(distance, model.intercepts));
}

const relative = ({ t2, q }: Distance, intercepts: Distance) => ({ t2: t2 / intercepts.t2, q: q / intercepts.q });

function fitSubspace({ x, groups }: Genuine, wanted: number): Subspace {
  const components = principalComponents(x, { components: COMPONENTS });
  const main = Math.min(wanted, components.deviations.length);
  const { scores, rest } = place({ components, main }, x);
  const spacing = rowsOf(distancesBetween({ scores, rest }, { scores, rest })).map((distances, row) => {
    const others = distances.filter((_, other) => groups[other] !== groups[row]);
    return mean((others.length > 0 ? others : distances).sort().subarray(0, NEIGHBOURS));
  });
  return { components, main, genuine: { scores: stored(scores), rest }, spacing };
}

function place({ components, main }: Pick<Subspace, 'components' | 'main'>, x: Matrix) {
  const { deviations, means } = components;
  const plain = pca.apply(components, x);
  const spectra = rowsOf(centred(x, means));
  const outside = (count: number) =>
    spectra.map((spectrum, row) => {
      const kept = rowOf(plain, row).subarray(0, count);
      return Math.max(NEGLIGIBLE * (deviations[0] ?? 1) ** 2, dot(spectrum, spectrum) - dot(kept, kept));
    });
  const scores = divideColumns(
    plain,
    deviations.map((deviation) => Math.max(1, deviation / deviations[main - 1]!)),
  );
  return { scores, rest: outside(deviations.length), q: outside(main) };
}

/** What lies outside the components is noise, and so is at right angles in any two spectra. */
function distancesBetween(from: Placed, to: Placed): Matrix {
  const distances = squaredDistances(from.scores, to.scores);
  for (const [row, cells] of rowsOf(distances).entries()) {
    for (let other = 0; other < cells.length; other++) cells[other]! += from.rest[row]! + to.rest[other]!;
  }
  return distances;
}

function distancesFrom(subspace: Subspace, x: Matrix): Distance[] {
  const { q, ...placed } = place(subspace, x);
  return rowsOf(distancesBetween(placed, subspace.genuine)).map((distances, row) => {
    const nearest = indexOfLargest(distances.map((distance) => -distance));
    return { t2: distances[nearest]! / subspace.spacing[nearest]!, q: q[row]! };
  });
}

/** N / u₀, where N u / u₀ is χ² with N degrees of freedom. Quartiles give them, so that a bad scan has no say. */
function weightOf(distances: number[]): number {
  const sorted = Float64Array.from(distances).sort();
  const spread = Math.log(quantile(sorted, 0.75) / quantile(sorted, 0.25)) / QUARTILES;
  return clamp(2 / spread ** 2 + 1, 1, MAX_FREEDOM) / quantile(sorted, 0.5);
}

/** The conformal limit. Where the rows are too few to show so small a share, their tail is taken to be exponential. */
function upperLimit(sorted: Float64Array, share: number): number {
  const beyond = share * (sorted.length + 1);
  if (beyond >= 1) return sorted[sorted.length - Math.floor(beyond)]!;
  const median = quantile(sorted, 0.5);
  return sorted.at(-1)! - Math.log(beyond) * (mean(sorted.filter((value) => value >= median)) - median);
}

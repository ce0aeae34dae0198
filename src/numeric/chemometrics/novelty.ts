import { mean, quantile } from '../statistics.ts';
import { dot } from './algebra/vectors.ts';
import type { Examples } from './contracts.ts';
import { centred, type Matrix, rowOf, rowsOf, takeRows } from './matrix.ts';
import { type Components, fewerComponents, pca, principalComponents } from './steps/pca.ts';

/** Hotelling's T² is the distance within the training spectra's main components, and Q is what lies outside them. */
export interface Distance {
  t2: number;
  q: number;
}

export interface Novelty {
  components: Components;
  limits: Distance;
}

const MOST_COMPONENTS = 10;
const EXPLAINED = 0.999;
const FOLDS = 5;
/** On a log scale, a limit lies this many times as far above the median as the ninth decile does. */
const REACH = 2.75;

/** The limits come from held-out rows, because the rows that made the components always lie close to them. */
export function fitNovelty({ x, folds }: Pick<Examples, 'x' | 'folds'>): Novelty {
  const most = Math.max(1, Math.floor(Math.min(MOST_COMPONENTS, x.rows / 5, x.columns / 2)));
  const widest = principalComponents(x, { components: most });
  const { values } = centred(x);
  const variance = dot(values, values) / (x.rows - 1);
  const explained = (count: number) => Math.hypot(...widest.deviations.slice(0, count)) ** 2 / variance;
  const enough = widest.deviations.findIndex((_, index) => explained(index + 1) >= EXPLAINED);
  const settings = { components: enough + 1 || most };
  const heldOut = folds(FOLDS).flatMap(({ train, test }) =>
    distances(principalComponents(takeRows(x, train), settings), takeRows(x, test)),
  );
  const limit = (kind: keyof Distance) => limitOf(Float64Array.from(heldOut, (distance) => distance[kind]).sort());
  return {
    components: fewerComponents(widest, settings),
    limits: { t2: Math.max(limit('t2'), 1), q: Math.max(limit('q'), 1e-9 * variance) },
  };
}

/** As multiples of the limits. */
export function noveltyOf({ components, limits }: Novelty, x: Matrix): Distance[] {
  return distances(components, x).map(({ t2, q }) => ({ t2: t2 / limits.t2, q: q / limits.q }));
}

function distances(components: Components, x: Matrix): Distance[] {
  const scores = pca.apply(components, x);
  return rowsOf(centred(x, components.means)).map((spectrum, row) => {
    const own = rowOf(scores, row);
    const standard = own.map((score, component) => score / components.deviations[component]!);
    return { t2: dot(standard, standard), q: Math.max(0, dot(spectrum, spectrum) - dot(own, own)) };
  });
}

/** Real spectra have longer tails than the F and χ² limits assume. Quantiles also ignore a few bad training scans. */
function limitOf(sorted: Float64Array): number {
  const [median, high] = [quantile(sorted, 0.5) || mean(sorted), quantile(sorted, 0.9)];
  return median > 0 ? Math.max(2 * high, median * Math.min(high / median, 3.5) ** REACH) : 0;
}

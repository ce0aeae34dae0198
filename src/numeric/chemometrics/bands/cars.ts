import { type Random, shuffled } from '../../random.ts';
import { firstIndex } from '../../statistics.ts';
import type { Bands, Examples, Step } from '../contracts.ts';
import { columnOf, indices, takeBlock, takeColumns, takeRows } from '../matrix.ts';
import { bestComponents, pls } from '../models/pls.ts';

export interface CarsSettings {
  runs?: number;
}

const SAMPLED_SHARE = 0.8;
const MAX_COMPONENTS = 20;
const FOLDS = 5;

/**
 * Competitive adaptive reweighted sampling. Each run fits PLS to a random part of the rows, keeps a share of the bands
 * that falls exponentially from all to two, and draws among those by the size of their coefficients. The run whose
 * bands cross-validate best wins.
 */
export const cars: Step<CarsSettings, Bands> = {
  fit(examples, { runs = 50 }) {
    const { x, y, random } = examples;
    const folds = examples.folds(FOLDS);
    const evaluate = (bands: number[], most: number) => ({
      bands,
      ...bestComponents({ ...examples, x: takeColumns(x, bands), folds: () => folds }, most),
    });
    let bands = indices(x.columns);
    let best = evaluate(bands, MAX_COMPONENTS);
    const { components } = best;
    for (let run = 0; run < runs && bands.length > 2; run++) {
      const rows = shuffled(indices(x.rows), random).slice(0, Math.ceil(SAMPLED_SHARE * x.rows));
      const weights = coefficientSizes({ ...examples, x: takeBlock(x, rows, bands), y: takeRows(y, rows) }, components);
      const kept = Math.round(x.columns * (2 / x.columns) ** (run / (runs - 1)));
      const survivors = weightedSample(weights, kept, x.columns, random);
      if (survivors.length === 0) break;
      if (survivors.length === bands.length) continue;
      bands = survivors.map((survivor) => bands[survivor]!);
      const trial = evaluate(bands, components);
      if (trial.rmse < best.rmse) best = trial;
    }
    return { bands: best.bands };
  },
  apply: ({ bands }, x) => takeColumns(x, bands),
};

function coefficientSizes(examples: Examples, components: number): number[] {
  const { coefficients } = pls.fit(examples, { components });
  return indices(coefficients.columns).map((band) => Math.hypot(...columnOf(coefficients, band)));
}

/** Draws with replacement among the `kept` heaviest, each by its weight. Those drawn at least once survive. */
function weightedSample(weights: number[], kept: number, draws: number, random: Random): number[] {
  const heaviest = indices(weights.length)
    .sort((a, b) => weights[b]! - weights[a]!)
    .slice(0, kept);
  let total = 0;
  const ends = heaviest.map((band) => (total += weights[band]!));
  const survivors = new Set<number>();
  for (let draw = 0; draw < draws && total > 0; draw++) {
    const point = random() * total;
    survivors.add(heaviest[firstIndex(ends.length - 1, (index) => ends[index]! > point)]!);
  }
  return [...survivors].sort((a, b) => a - b);
}

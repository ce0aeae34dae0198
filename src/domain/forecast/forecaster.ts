import type { DenseMatrix } from '../../numeric/boosting/index.ts';
import { logOdds } from '../../numeric/logistic.ts';
import { spreadIndices } from '../../numeric/matrices.ts';
import { sigmoid } from '../../numeric/statistics.ts';
import { buildDataset } from '../columnar/dataset.ts';
import { buildTable } from '../columnar/sample-table.ts';
import type { SampleEntry } from '../records.ts';
import type { Weights } from '../risk/scheme.ts';
import type { Rules } from '../samples/rules.ts';
import type { Advice } from './analytes.ts';
import type { Forecast } from './forecast.ts';
import { createInputBuilder } from './input-builder.ts';
import { probabilitiesOf } from './model.ts';
import type { forecastReasons } from './reasons.ts';

export interface Prediction extends Advice {
  probability: number;
  /** What it would be without the experts' corrections. */
  uncorrected: number;
  reasons?: ReturnType<typeof forecastReasons>;
  features?: number[];
}

interface Asked {
  explain?: boolean;
  features?: boolean;
  /** The day whose history and limits are used, in place of each sample's own. */
  asOf?: number;
}

export type Forecaster = (entries: SampleEntry[], asked?: Asked) => Promise<Prediction[]>;

const SAMPLES_AT_ONCE = 2000;

/** Only what is known of a sample before it is tested. */
function beforeTesting({ id, sampledOn, producedOn, shelfLife, strategy, attributes }: SampleEntry): SampleEntry {
  return { id, sampledOn, producedOn, shelfLife, strategy, attributes, results: [] };
}

export function createForecaster(
  forecast: Forecast,
  weights: Weights,
  rules: Rules,
  run = async (input: DenseMatrix): Promise<ArrayLike<number>> => probabilitiesOf(forecast.model, input),
): Forecaster {
  const buildInput = createInputBuilder(forecast, weights, rules);
  return async (entries, { explain, features, asOf } = {}) => {
    const dateAt = (position: number) => entries[position]!.sampledOn;
    const byDate = spreadIndices(entries.length).sort(
      (a, b) => Number(dateAt(a) > dateAt(b)) - Number(dateAt(a) < dateAt(b)),
    );
    const predictions = new Array<Prediction>(entries.length);
    for (let start = 0; start < byDate.length; start += SAMPLES_AT_ONCE) {
      const positions = byDate.slice(start, start + SAMPLES_AT_ONCE);
      const samples = positions.map((position) => rules.judgeAlone(beforeTesting(entries[position]!)));
      const dataset = buildDataset(buildTable(samples, rules), weights.attributes, rules);
      const { input, inputAt, advice, reasonsAt } = buildInput(dataset, asOf);
      const probabilities = await run(input);
      for (const [row, position] of positions.entries()) {
        const [probability, shift] = [probabilities[row]!, inputAt(row).at(-1)!];
        predictions[position] = {
          probability,
          uncorrected: shift === 0 ? probability : sigmoid(logOdds(probability) - shift),
          ...advice[row]!,
          reasons: explain ? reasonsAt(row) : undefined,
          features: features ? [...inputAt(row)] : undefined,
        };
      }
    }
    return predictions;
  };
}

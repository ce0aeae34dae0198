import { type Message, say, together } from '../../messages/index.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import type { Rules } from '../samples/rules.ts';
import { type Backtest, backtest, beatsRandom, MIN_TO_BACKTEST } from './backtest.ts';
import type { FeatureSpec } from './design.ts';
import type { History } from './history.ts';
import { learnBefore, MIN_OF_EACH_VERDICT, prepareTraining, type TrainingData } from './learning.ts';
import type { ForecastModel } from './model.ts';

/** A generation holds the design and the model. The history is the program's as it now stands. */
export interface Forecast {
  design: FeatureSpec;
  history: History;
  model: ForecastModel;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function describeBacktest(test: Backtest | null): Message[] {
  if (!test) return [say('forecast-untested', { fewest: MIN_TO_BACKTEST })];
  const { from, to, auc, lift, predicted, observed, baselines, beatsBaselines } = test;
  const lastYear = baselines.lastYear.auc.toFixed(2);
  const shortfall = beatsRandom(test) ? say('forecast-beats-random', { lastYear }) : say('forecast-beats-nothing');
  return [
    say('forecast-lift', { from, to, lift: lift.toFixed(1), auc: auc.toFixed(2) }),
    beatsBaselines ? say('forecast-beats-both', { lastYear }) : shortfall,
    say('forecast-calibration', { predicted: percent(predicted), observed: percent(observed) }),
  ];
}

export function summaryOf(method: ForecastModel['method'], test: Backtest | null): Message {
  return together(
    method === 'base-rates' && say('base-rates', { fewest: MIN_OF_EACH_VERDICT }),
    ...describeBacktest(test),
  );
}

function reportOn(data: TrainingData, { method }: ForecastModel, test: Backtest | null) {
  const { design, history, excluded } = data;
  return {
    method,
    summary: summaryOf(method, test),
    samples: history.fails.length,
    failures: sum(history.fails),
    backtest: test,
    excluded,
    observers: design.categories.filter(({ observer }) => observer).map(({ name }) => name),
  };
}

export function learnForecast(dataset: Dataset, rules: Rules) {
  const data = prepareTraining(dataset, rules);
  const test = backtest(data);
  const model = learnBefore(data, Infinity);
  const forecast: Forecast = { design: data.design, history: data.history, model };
  return { forecast, data, report: reportOn(data, model, test) };
}

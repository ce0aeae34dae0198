import { sum } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import type { Rules } from '../samples/rules.ts';
import { type Backtest, backtest, beatsRandom, MIN_TO_BACKTEST } from './backtest.ts';
import type { FeatureSpec } from './design.ts';
import type { History } from './history.ts';
import { learnBefore, MIN_OF_EACH_VERDICT, prepareTraining, type TrainingData } from './learning.ts';
import type { ForecastModel } from './model.ts';

/** All that a generation needs to forecast. */
export interface Forecast {
  design: FeatureSpec;
  history: History;
  model: ForecastModel;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function describeBacktest(test: Backtest | null): string[] {
  if (!test) {
    return [`It is untested: a backtest needs ${MIN_TO_BACKTEST} failures and as many passes in the latest period.`];
  }
  const { from, to, auc, lift, predicted, observed, baselines, beatsBaselines } = test;
  const lastYear = `“the same as last year” (AUC ${baselines.lastYear.auc.toFixed(2)})`;
  const shortfall = beatsRandom(test)
    ? `It beats random choice, but does not beat ${lastYear}.`
    : 'It does not beat random choice by more than luck would, so do not rely on its ranking.';
  return [
    `From ${from} to ${to}, the tenth that it ranked highest failed ${lift.toFixed(1)} times as often as all samples (AUC ${auc.toFixed(2)}).`,
    beatsBaselines ? `It beats random choice and ${lastYear}.` : shortfall,
    `It expected ${percent(predicted)} to fail, and ${percent(observed)} did.`,
  ];
}

function reportOn(data: TrainingData, { method }: ForecastModel, test: Backtest | null) {
  const { design, history, excluded } = data;
  const tooLittle = `These are base rates. A model needs ${MIN_OF_EACH_VERDICT} failures and as many passes, with dates of their own and earlier samples to look back on.`;
  return {
    method,
    summary: [...(method === 'base-rates' ? [tooLittle] : []), ...describeBacktest(test)].join(' '),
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

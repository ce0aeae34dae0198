import type { Rules } from '../samples/rules.ts';
import type { Dataset } from '../table/dataset.ts';
import { type Backtest, backtest, beatsRandom, FEWEST_TO_BACKTEST } from './backtest.ts';
import type { Design } from './design.ts';
import type { History } from './history.ts';
import { type Course, courseOf, FEWEST_OF_EACH_VERDICT, learnBefore } from './learning.ts';
import type { ForecastModel } from './model.ts';

/** All that a generation needs to forecast. */
export interface Forecast {
  design: Design;
  history: History;
  model: ForecastModel;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function judge(test: Backtest | null): string[] {
  if (!test) {
    return [`It is untested: a backtest needs ${FEWEST_TO_BACKTEST} failures and as many passes in the latest period.`];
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

function reportOn(course: Course, { method }: ForecastModel, test: Backtest | null) {
  const { design, history, excluded } = course;
  const tooLittle = `These are base rates. A model needs ${FEWEST_OF_EACH_VERDICT} failures and as many passes, with dates of their own and earlier samples to look back on.`;
  return {
    method,
    summary: [...(method === 'base-rates' ? [tooLittle] : []), ...judge(test)].join(' '),
    samples: history.fails.length,
    failures: history.fails.reduce((sum, fails) => sum + fails, 0),
    backtest: test,
    excluded,
    observers: design.categories.filter(({ observer }) => observer).map(({ name }) => name),
  };
}

export function learnForecast(dataset: Dataset, rules: Rules) {
  const course = courseOf(dataset, rules);
  const test = backtest(course);
  const model = learnBefore(course, Infinity);
  const forecast: Forecast = { design: course.design, history: course.history, model };
  return { forecast, course, report: reportOn(course, model, test) };
}

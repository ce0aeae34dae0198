// Forecasts real inspections from their own past, through the API and with default settings but for the names of foods.
import assert from 'node:assert/strict';
import { dayNumber } from '../../dist/domain/dates.js';
import { areaUnderCurve, calibrationBins, liftAt, rank } from '../../dist/numeric/evaluation/ranking.js';
import { mean } from '../../dist/numeric/statistics.js';
import { inspections } from '../data/inspections.mjs';
import { inMilliseconds, inSeconds, paragraph, table, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { findPeer } from './peer.mjs';
import { checkYear, POLICIES, replay } from './plans.mjs';
import { namingUsdaFoods, readSamples } from './records.mjs';
import { walkForward } from './walk.mjs';

const WALKS = [
  { key: 'uk', year: 2020, quarters: 10, delay: 21 },
  { key: 'large', year: 2022, quarters: 8, naming: namingUsdaFoods },
];
const PLANS = [
  { key: 'uk', from: 2017, to: 2022, byFood: 3500, eachYear: 500 },
  { key: 'large', from: 2015, to: 2023, byFood: 10_000, eachYear: 1000, naming: namingUsdaFoods },
];
const CHICAGO_TEST = ['2014-09-01', '2015-01-01'];
const CHICAGO_SETTINGS = {
  'Default settings': {},
  'The inspector marked `observer`': { attributes: { Inspector_Assigned: { observer: true } } },
};
const FIFTHS = 5;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const column = (forecasts, name) => forecasts.map((forecast) => forecast[name]);
const rankingOf = (forecasts) => rank(column(forecasts, 'probability'), column(forecasts, 'fails'));
const skillOf = (ranking) => [areaUnderCurve(ranking).toFixed(3), liftAt(ranking).toFixed(2)];

function quarterStarts(year, quarters) {
  return Array.from({ length: quarters + 1 }, (_, at) => new Date(Date.UTC(year, 3 * at)).toISOString().slice(0, 10));
}

/** With the same visits on each day, made in order of probability: how much sooner a failure is found. */
function daysSooner(forecasts) {
  const days = column(forecasts, 'date').sort().map(dayNumber);
  const ranked = forecasts.toSorted((a, b) => b.probability - a.probability);
  return mean(ranked.flatMap(({ date, fails }, place) => (fails ? [dayNumber(date) - days[place]] : [])));
}

function calibrationOf(forecasts) {
  const ranking = rankingOf(forecasts);
  const bins = [1, FIFTHS].flatMap((count) => calibrationBins(ranking, count));
  const ratio = ((bins[0].predicted * bins[0].rows) / bins[0].positives).toFixed(2);
  return [
    ratio,
    ...bins.map(({ predicted, positives, rows }) => `${percent(predicted)}, ${percent(positives / rows)}`),
  ];
}

export async function measureForecasts({ small, peer }) {
  paragraph('## The forecast');
  const [skills, sooner, calibrations, times] = [[], [], [], []];

  for (const { key, year, quarters, delay, naming } of WALKS) {
    const file = small && key === 'large' ? null : inspections(key);
    // Synthetic records say nothing about forecasts.
    if (!file || file.name.startsWith('synthetic')) continue;
    const walkWith = (settings) =>
      withService((service) => walkForward(service, file, quarterStarts(year, quarters), { delay, settings }));
    const walk = await walkWith(naming?.());
    const ranking = rankingOf(walk.forecasts);
    const counts = { samples: ranking.rows, failures: ranking.positives };
    const period = `${file.label}, ${quarters} quarters from ${year}: ${whole(counts.samples)} samples, ${whole(counts.failures)} failing`;
    skills.push([period, 'Tierwatch', ...skillOf(ranking)]);
    if (naming)
      skills.push(['', 'Tierwatch, foods left as codes', ...skillOf(rankingOf((await walkWith({})).forecasts))]);
    const theirs = await peer?.(file, year, quarters);
    if (theirs) assert.deepEqual(counts, theirs.counts, 'The peer forecast other samples.');
    skills.push(...(theirs?.models ?? []).map((model) => ['', ...model]));
    calibrations.push([file.label, ...calibrationOf(walk.forecasts)]);
    const { train, one, all } = walk.seconds;
    times.push([file.label, whole(walk.learnedFrom), inSeconds(train), inMilliseconds(one), inSeconds(all)]);
  }

  const chicago = inspections('chicago');
  for (const [name, settings] of chicago ? Object.entries(CHICAGO_SETTINGS) : []) {
    const { forecasts } = await withService((service) => walkForward(service, chicago, CHICAGO_TEST, { settings }));
    const ranking = rankingOf(forecasts);
    sooner.push([
      name,
      whole(ranking.rows),
      whole(ranking.positives),
      daysSooner(forecasts).toFixed(2),
      ...skillOf(ranking),
    ]);
    calibrations.push([`${chicago.label}: ${name}`, ...calibrationOf(forecasts)]);
  }

  paragraph(
    'The model is trained each quarter, and the quarters are pooled. The UK’s results count three weeks after their samples; for USDA, and for the peer, they count from the next quarter.',
  );
  table(['Records', 'Forecast', 'AUC', 'Lift'], skills);
  table([`Chicago from ${CHICAGO_TEST[0]}`, 'Inspections', 'Critical', 'Days sooner', 'AUC', 'Lift'], sooner);
  table(
    ['Predicted, observed', 'Ratio', 'All', 'Lowest fifth', 'Second', 'Third', 'Fourth', 'Highest fifth'],
    calibrations,
  );
  table(['Records', 'Learned from', 'Both models, s', 'One forecast, ms', 'The whole file’s forecasts, s'], times);
}

export async function measurePlans({ key, from, to, byFood, eachYear, naming }) {
  const file = inspections(key);
  if (!file || file.name.startsWith('synthetic')) return;
  const records = readSamples(file, naming?.() ?? {});
  const years = [];
  for (let year = from; year <= to; year++) {
    const { expected, interval, found, failures, inKnownFoods, inPlannedFoods } = await checkYear(
      records,
      year,
      byFood,
    );
    const shares = [inKnownFoods, inPlannedFoods].map((count) => percent(count / failures));
    years.push([String(year), expected.toFixed(0), interval.join(' to '), whole(found), whole(failures), ...shares]);
  }
  paragraph(`Plans from all earlier years of ${file.label}: 500 of the year’s samples, and ${whole(byFood)} by food.`);
  table(
    ['Year', 'Expected in 500', 'Interval', 'Found', 'All failures', 'In foods seen before', 'In foods given 5'],
    years,
  );

  const replays = [];
  for (const [name, policy] of Object.entries(POLICIES)) {
    const { failures, harm, foods } = await replay(records, policy, { from, to, budget: eachYear });
    replays.push([name, whole(failures), whole(Math.round(harm)), whole(foods)]);
  }
  paragraph(`${whole(eachYear)} samples a year from ${from} to ${to}, seeing only the chosen samples’ results.`);
  table(['Choice', 'Failures', 'Harm', 'Foods with a failure'], replays);
}

export default async function forecast({ small }) {
  await measureForecasts({ small, peer: await findPeer() });
  paragraph('## Plans');
  for (const plans of small ? PLANS.slice(0, 1) : PLANS) await measurePlans(plans);
}

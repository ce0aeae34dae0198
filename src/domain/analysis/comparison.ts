import { adjustForFalseDiscoveries, FALSE_DISCOVERY_RATE } from '../../numeric/significance.ts';
import { differenceInterval } from '../../numeric/statistics.ts';
import { stratifiedTest, totalOf } from '../../numeric/stratified-test.ts';
import { takenIn } from '../columnar/sample-table.ts';
import { type Frame, foodOfStratum } from './frame.ts';
import { groupsOf, type Selection } from './groups.ts';
import { type Pair, standardise } from './standardise.ts';
import { cellOf, FEWEST_FAILURES, type Strata, stratifier } from './strata.ts';
import { rateOf, type Tally, tallier } from './tally.ts';

/** Day numbers. Both days are included. */
export interface Span {
  from: number;
  to: number;
}

export const FINDINGS = ['worse', 'better', 'unclear'] as const;
export type Comparison = ReturnType<typeof compare>[number];

/** The two periods as times, so that a positive score means that the period is worse. */
const [AGAINST, PERIOD] = [0, 1];
const CONTINUITY = 0.5;

function pairsIn(strata: Strata): Pair[] {
  return [...strata.values()].flatMap((series) => {
    const [period, against] = [series.get(PERIOD), series.get(AGAINST)];
    return period?.samples && against?.samples ? [[period, against] as const] : [];
  });
}

function byFoodAlone(strata: Strata): Strata {
  const foods: Strata = new Map();
  for (const [stratum, series] of strata) {
    for (const [time, { samples, failures }] of series) {
      const cell = cellOf(foods, foodOfStratum(stratum), time);
      cell.samples += samples;
      cell.failures += failures;
    }
  }
  return foods;
}

/** The comparison within the strata that both periods have, and how much of the crude change it accounts for. */
function within(strata: Strata, period: Tally, against: Tally) {
  const pairs = pairsIn(strata);
  const standardised = pairs.length > 0 ? standardise(pairs) : null;
  const comparable = totalOf(pairs.map((pair) => pair[0])).samples / period.ratedSamples;
  const againstComparable = totalOf(pairs.map((pair) => pair[1])).samples / against.ratedSamples;
  const part = ((standardised?.change ?? 0) * (comparable + againstComparable)) / 2;
  return { standardised, comparable, againstComparable, part, failures: totalOf(pairs.flat()).failures };
}

/** Two figures that differ only by rounding are equal, so that a cause with no part shows as 0. */
const less = (a: number, b: number) => (Math.abs(a - b) < 1e-14 ? 0 : a - b);

/**
 * Splits the change by taking away one cause at a time: both periods get the same limits, then the same foods, then the
 * same strategies. What remains is the rest.
 */
function explain(strata: Strata, period: Tally, against: Tally) {
  const failuresAt = (time: number) =>
    totalOf([...strata.values()].flatMap((series) => series.get(time) ?? [])).failures;
  const changeWith = (now: number, then: number) => now / period.ratedSamples - then / against.ratedSamples;
  const change = changeWith(period.ratedFailures, against.ratedFailures);
  const sameLimits = changeWith(failuresAt(PERIOD), failuresAt(AGAINST));
  const sameFoods = within(byFoodAlone(strata), period, against).part;
  const { part: rest, failures, ...alike } = within(strata, period, against);
  return {
    change,
    parts: {
      foods: less(sameLimits, sameFoods),
      limits: less(change, sameLimits),
      strategy: less(sameFoods, rest),
      rest,
    },
    ...alike,
    test: failures >= FEWEST_FAILURES ? stratifiedTest(strata.values(), CONTINUITY) : null,
  };
}

const NOT_IN_BOTH = { change: null, parts: null, standardised: null, comparable: 0, againstComparable: 0, test: null };

/**
 * Each segment's failure rate in a period against that in another, which must not overlap it. The findings come first,
 * worse before better. Throws `TooManyGroups` if there are more segments than `most`.
 */
export function compare(frame: Frame, selection: Selection, span: Span, againstSpan: Span, most?: number) {
  const { table } = frame.dataset;
  const [inPeriod, inAgainst] = [takenIn(table, span), takenIn(table, againstSpan)];
  const include = (row: number) => (inPeriod(row) || inAgainst(row)) && (selection.include?.(row) ?? true);
  const [tallyPeriod, tallyAgainst] = [tallier(frame, inPeriod), tallier(frame, inAgainst)];
  const timeOf = (row: number) => (inPeriod(row) ? PERIOD : AGAINST);
  const stratify = stratifier(frame, { timeOf, limitsOn: Math.max(span.to, againstSpan.to) });

  const items = groupsOf(frame, { ...selection, include }, most).map((group) => {
    const [period, against] = [tallyPeriod(group), tallyAgainst(group)];
    const [now, then] = [rateOf(period), rateOf(against)];
    return {
      segment: group.segment,
      samples: period.samples,
      failures: period.failures,
      ratedSamples: period.ratedSamples,
      ratedFailures: period.ratedFailures,
      rate: now?.rate ?? null,
      interval: now?.interval ?? null,
      againstSamples: against.samples,
      againstFailures: against.failures,
      againstRatedSamples: against.ratedSamples,
      againstRatedFailures: against.ratedFailures,
      againstRate: then?.rate ?? null,
      againstInterval: then?.interval ?? null,
      changeInterval: now && then && differenceInterval(now.rate, now.interval, then.rate, then.interval),
      ...(now && then ? explain(stratify(group), period, against) : NOT_IN_BOTH),
    };
  });

  const pValues = adjustForFalseDiscoveries(items.map(({ test }) => test?.pValue ?? null));
  return items
    .map(({ segment, test, ...item }, index) => {
      const pValue = pValues[index] ?? null;
      const isClear = pValue !== null && pValue <= FALSE_DISCOVERY_RATE;
      const finding: (typeof FINDINGS)[number] = !isClear ? 'unclear' : test!.z > 0 ? 'worse' : 'better';
      return { segment, finding, ...item, z: test?.z ?? null, pValue };
    })
    .sort(
      (a, b) =>
        FINDINGS.indexOf(a.finding) - FINDINGS.indexOf(b.finding) ||
        Math.abs(b.z ?? 0) - Math.abs(a.z ?? 0) ||
        b.failures + b.againstFailures - a.failures - a.againstFailures,
    );
}

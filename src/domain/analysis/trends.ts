import { adjustForFalseDiscoveries, FALSE_DISCOVERY_RATE } from '../../numeric/significance.ts';
import { stratifiedTest, totalOf } from '../../numeric/stratified-test.ts';
import type { Frame } from './frame.ts';
import type { Group } from './groups.ts';
import { FEWEST_FAILURES, type Strata, stratifier } from './strata.ts';

export const TRENDS = ['rising', 'falling', 'steady'] as const;

const FEWEST_SAMPLES = 20;
const DAYS_A_YEAR = 365.25;
/** That of days spread evenly over half a year. */
const LEAST_VARIANCE_OF_DAYS = (DAYS_A_YEAR / 2) ** 2 / 12;

function testOf(strata: Strata) {
  const { samples, failures } = totalOf([...strata.values()].map((series) => totalOf(series.values())));
  const test = samples >= FEWEST_SAMPLES && failures >= FEWEST_FAILURES ? stratifiedTest(strata.values()) : null;
  if (!test || test.timeVariance < LEAST_VARIANCE_OF_DAYS) return null;
  // In one stratum, this is the least-squares slope.
  return { ...test, changePerYear: (DAYS_A_YEAR * test.excess) / (samples * test.timeVariance) };
}

/** Each group's trend within foods and strategies, under the limits in force on one day. The groups are one list. */
export function trendsOf(frame: Frame, groups: Group[], limitsOn: number) {
  const { day } = frame.dataset.table.samples;
  const timeOf = (row: number) => (frame.inTrends[row] ? day[row]! : null);
  const stratify = stratifier(frame, { timeOf, limitsOn, poolClean: true });
  const tests = groups.map((group) => (group.rows.length < FEWEST_FAILURES ? null : testOf(stratify(group))));
  const pValues = adjustForFalseDiscoveries(tests.map((test) => test?.pValue ?? null));
  return tests.map((test, index) => {
    if (!test) return { trend: null, changePerYear: null, trendZ: null, trendPValue: null };
    const isClear = pValues[index]! <= FALSE_DISCOVERY_RATE;
    const trend: (typeof TRENDS)[number] = !isClear ? 'steady' : test.z > 0 ? 'rising' : 'falling';
    return { trend, changePerYear: test.changePerYear, trendZ: test.z, trendPValue: pValues[index]! };
  });
}

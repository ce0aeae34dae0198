import type { Dataset } from '../columnar/dataset.ts';
import { countNonDetects, forEachNonDetect } from '../columnar/panels.ts';
import { FAIL, isRated, MISSING, PASS, type SampleTable, UNJUDGED } from '../columnar/sample-table.ts';
import { LEVELS, type Scores } from '../risk/labels.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { byAnalyte, type Dimension } from './dimensions.ts';
import { RateTally } from './tally.ts';

/** What is counted: samples, or results with their samples. `results` is null for the former. */
interface Units {
  rows: number[];
  results: number[] | null;
}

class Tally {
  samples = 0;
  failures = 0;
  unjudged = 0;
  risk = 0;
  riskOfFailed = 0;
  measuredFailures = 0;
  exceedance = 0;
  mostExceedance = 0;
  readonly levels = LEVELS.map(() => 0);
  readonly rated = new RateTally();

  constructor(readonly firstUnit: number) {}
}

export type Segment = ReturnType<typeof analyse>[number];

function unitsOf(table: SampleTable, include: (row: number) => boolean, dimensions: Dimension[]): Units {
  const perResult = dimensions.some((dimension) => dimension.perResult);
  const units: Units = { rows: [], results: perResult ? [] : null };
  for (let row = 0; row < table.count; row++) {
    if (!include(row)) continue;
    if (!units.results) units.rows.push(row);
    for (let result = table.resultStarts[row]!; units.results && result < table.resultStarts[row + 1]!; result++) {
      units.rows.push(row);
      units.results.push(result);
    }
    if (!units.results) continue;
    forEachNonDetect(table, row, (test) => {
      units.rows.push(row);
      units.results!.push(table.analytes.codes.length + test);
    });
  }
  return units;
}

const codeAt = ({ codes, perResult }: Dimension, units: Units, unit: number) =>
  codes[perResult ? units.results![unit]! : units.rows[unit]!]!;

export function countSegments({ table }: Dataset, dimensions: Dimension[], include: (row: number) => boolean): number {
  const units = unitsOf(table, include, dimensions);
  return groupsOf(units, dimensions).reduce((count, group) => Math.max(count, group + 1), 0);
}

/** Numbers the combinations of values that occur. */
function groupsOf(units: Units, dimensions: Dimension[]): Int32Array {
  const groups = new Int32Array(units.rows.length);
  for (const dimension of dimensions) {
    const numbers = new Map<number, number>();
    for (let unit = 0; unit < groups.length; unit++) {
      const pair = groups[unit]! * (dimension.values.length + 1) + codeAt(dimension, units, unit) - MISSING;
      let group = numbers.get(pair);
      if (group === undefined) {
        group = numbers.size;
        numbers.set(pair, group);
      }
      groups[unit] = group;
    }
  }
  return groups;
}

/** Whether a passing sample lists results under a tenth as often as a failing one, as in regulators' lists. */
function listsOnlyFailures(table: SampleTable): boolean {
  const shareListed = (verdict: number) => {
    let [samples, listed] = [0, 0];
    for (let row = 0; row < table.count; row++) {
      if (!isRated(table, row) || table.samples.verdict[row] !== verdict) continue;
      samples++;
      if (table.samples.resultCount[row]! > 0) listed++;
    }
    return listed / samples;
  };
  return shareListed(PASS) < shareListed(FAIL) / 10;
}

/**
 * An analyte has a failure rate only if we know which samples were tested for it. We do if its non-detects are listed,
 * or if other analytes' are and every rated sample lists its results.
 */
function analytesWithRates({ table, analytes }: Dataset): boolean[] {
  const listsNonDetects = analytes.keys.map(() => false);
  if (listsOnlyFailures(table)) return listsNonDetects;
  // A list of failures may hold a non-detect too, so only one in a passing sample shows that all tests are listed.
  for (const [test, count] of countNonDetects(table, (row) => table.samples.verdict[row] === PASS).entries()) {
    if (count > 0) listsNonDetects[analytes.ofTests[test]!] = true;
  }
  const allListed = table.samples.day.every((_, row) => !isRated(table, row) || table.samples.resultCount[row]! > 0);
  return allListed && listsNonDetects.includes(true) ? listsNonDetects.fill(true) : listsNonDetects;
}

/** Counts, rates and risks for each combination of the dimensions' values. By analyte, verdicts are the results' own. */
export function analyse(
  dataset: Dataset,
  scores: Scores | null,
  dimensions: Dimension[],
  include: (row: number) => boolean,
) {
  const { table } = dataset;
  const units = unitsOf(table, include, dimensions);
  const hasRate = units.results ? analytesWithRates(dataset) : [];
  const analytes = byAnalyte(dataset).codes;
  const tallies: Tally[] = [];
  let allFailures = 0;

  for (const [unit, group] of groupsOf(units, dimensions).entries()) {
    tallies[group] ??= new Tally(unit);
    const [tally, row, result] = [tallies[group], units.rows[unit]!, units.results?.[unit]];
    const verdict = result === undefined ? table.samples.verdict[row] : (table.results.verdict[result] ?? PASS);
    tally.samples++;
    if (verdict === UNJUDGED) tally.unjudged++;
    else if (isRated(table, row) && (result === undefined || hasRate[analytes[result]!])) {
      const year = (table.samples.day[row]! - table.samples.day[0]!) / 365.25;
      tally.rated.add(verdict === FAIL, table.samples.dateIsDefault[row] ? null : year);
    }
    if (scores) {
      tally.risk += scores.risk[row]!;
      tally.levels[scores.level[row]!]!++;
    }
    if (verdict !== FAIL) continue;
    allFailures++;
    tally.failures++;
    tally.riskOfFailed += scores?.risk[row] ?? 0;
    // A failure with no limit to measure against has an exceedance of 1, which says nothing.
    const exceedance = result === undefined ? 1 : table.results.exceedance[result]!;
    if (exceedance === 1) continue;
    tally.measuredFailures++;
    tally.exceedance += exceedance;
    tally.mostExceedance = Math.max(tally.mostExceedance, exceedance);
  }

  return tallies.map((tally) => {
    const { samples, failures, unjudged, rated, measuredFailures } = tally;
    const named = dimensions.map((dimension) => [
      dimension.name,
      dimension.values[codeAt(dimension, units, tally.firstUnit)] ?? null,
    ]);
    return {
      segment: Object.fromEntries(named) as Record<string, AttributeValue | null>,
      samples,
      failures,
      unjudged,
      ratedSamples: rated.samples,
      ratedFailures: rated.failures,
      ...rated.rates(),
      ...rated.trend(),
      meanRisk: scores && tally.risk / samples,
      levels: scores && Object.fromEntries(LEVELS.map((level, index) => [level, tally.levels[index]!])),
      shareOfFailures: allFailures > 0 ? failures / allFailures : null,
      meanRiskOfFailed: scores && failures > 0 ? tally.riskOfFailed / failures : null,
      meanExceedance: measuredFailures > 0 ? tally.exceedance / measuredFailures : null,
      maxExceedance: measuredFailures > 0 ? tally.mostExceedance : null,
    };
  });
}

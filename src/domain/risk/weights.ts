import { quantile } from '../../numeric/statistics.ts';
import { type Attribute, type Dataset, numberIn } from '../columnar/dataset.ts';
import { forEachNonDetect } from '../columnar/panels.ts';
import { isDetection, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { defaultSeverity } from '../harm/severity.ts';
import { DEFAULT_HAZARDS, hazardOf } from './hazards.ts';
import { tierCuts, tierLabel, tierOfNumber } from './numeric-tiers.ts';
import type { AnalyteWeights, AttributeWeights, Evidence, Keyed, Weight, Weights } from './scheme.ts';
import { type FadedSamples, fadeSamples, Tally } from './tally.ts';
import { closenessByRank, TIER_COUNT, tierIndex } from './tiers.ts';

/** k: the strength of shrinkage toward the base rate, in samples. */
export const SHRINKAGE = 20;
const AMOUNT_QUANTILES = 50;

function shrunkRate({ fadedFailures, fadedSamples }: Evidence, toward: number): number {
  return (fadedFailures + SHRINKAGE * toward) / (fadedSamples + SHRINKAGE);
}

/** Steps 1 to 4 of docs/method.md, without corrections. */
export function learnWeights(dataset: Dataset): Weights {
  const faded = fadeSamples(dataset.table);
  const tally = new Tally(faded, 1);
  tally.countAll(new Int32Array(dataset.table.count));
  const all = tally.evidence(0);
  const baseRate = (all.fadedFailures + 0.5) / (all.fadedSamples + 1);
  const weights: Weights = {
    baseRate,
    attributes: dataset.attributes.map((attribute) => learnAttribute(attribute, faded, baseRate)),
    ...learnAnalytes(dataset, faded, baseRate),
    hazards: [...DEFAULT_HAZARDS],
    sampleRisks: [],
    mergesNames: true,
  };
  if (all.failures === 0) setDefaultWeights(weights);
  return weights;
}

/**
 * With no failure to learn from, rates would rank samples by how rare their values are and ignore their results.
 * So every value is neutral, and each tier weighs its own number.
 */
function setDefaultWeights(weights: Weights): void {
  for (const value of weights.attributes.flatMap(({ values }) => values)) value.weight = 1;
  for (const { tiers } of weights.analytes) for (const [index, tier] of tiers.entries()) tier.weight = index + 1;
  weights.pooledTiers = weights.pooledTiers.map((_, index) => index + 1);
}

export function indicesByKey(items: Keyed[], keyOf = ({ key }: Keyed) => key): Map<string, number> {
  const indices = new Map<string, number>();
  for (let index = 0; index < items.length; index++) indices.set(keyOf(items[index]!), index);
  for (let index = 0; index < items.length; index++)
    for (const key of items[index]!.laterKeys ?? []) if (!indices.has(key)) indices.set(key, index);
  return indices;
}

/** For each of a column's values, its index among the weights, or MISSING. */
export function matchValues(
  weights: Pick<AttributeWeights, 'type' | 'cuts'> & { values: Keyed[] },
  column: Pick<Attribute, 'keys' | 'values'>,
  keyOf?: (item: Keyed) => string,
): Int32Array {
  if (weights.type === 'number') {
    return Int32Array.from(column.values, (value) => {
      const number = numberIn(value);
      return number === null || weights.values.length === 0 ? MISSING : tierOfNumber(number, weights.cuts);
    });
  }
  const indices = indicesByKey(weights.values, keyOf);
  return Int32Array.from(column.keys, (key) => indices.get(key) ?? MISSING);
}

/** For each code: what it matches, or MISSING. */
export function matchCodes(codes: Int32Array, matches: Int32Array): Int32Array {
  const matched = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) matched[at] = codes[at] === MISSING ? MISSING : matches[codes[at]!]!;
  return matched;
}

export function sortedNumbers({ values, codes }: Attribute): Float64Array {
  const numbers = Float64Array.from(codes, (code) => (typeof values[code] === 'number' ? values[code] : Number.NaN));
  return numbers.filter(Number.isFinite).sort();
}

function numericTiers(attribute: Attribute) {
  const sorted = sortedNumbers(attribute);
  const cuts = tierCuts(sorted);
  const tiers = Array.from({ length: sorted.length > 0 ? cuts.length + 1 : 0 }, (_, tier) => {
    const members = sorted.filter(
      (value) => value > (cuts[tier - 1] ?? -Infinity) && value <= (cuts[tier] ?? Infinity),
    );
    return { key: String(tier), value: tierLabel(tier, cuts), typical: quantile(members, 0.5) };
  });
  return { cuts, names: tiers };
}

function learnAttribute(attribute: Attribute, faded: FadedSamples, baseRate: number): AttributeWeights {
  const { key, name, type, keys, values, codes } = attribute;
  const { cuts, names } =
    type === 'number'
      ? numericTiers(attribute)
      : { cuts: [], names: keys.map((key, code) => ({ key, value: String(values[code]) })) };
  const tally = new Tally(faded, names.length);
  // A category's values are numbered as its codes are.
  tally.countAll(type === 'number' ? matchCodes(codes, matchValues({ type, cuts, values: names }, attribute)) : codes);
  const weigh = (value: Keyed & { value: string }, index: number) => {
    const evidence = tally.evidence(index);
    return Object.assign(value, { weight: shrunkRate(evidence, baseRate) / baseRate }, evidence);
  };
  return { key, name, type, cuts, values: names.map(weigh) };
}

/** Tier 1 is neutral, and no tier weighs less than the one below. */
function risingWeights(rates: number[], baseRate: number): number[] {
  let highest = 1;
  return rates.map((rate, tier) => {
    if (tier > 0) highest = Math.max(highest, rate / baseRate);
    return highest;
  });
}

function amountQuantiles({ table, analytes }: Dataset): number[][] {
  const found = analytes.keys.map((): number[] => []);
  for (let result = 0; result < analytes.codes.length; result++) {
    const amount = table.results.amount[result]!;
    if (isDetection(table, result) && Number.isFinite(amount)) found[analytes.codes[result]!]!.push(amount);
  }
  return found.map((amounts) => {
    const sorted = Float64Array.from(amounts).sort();
    const length = Math.min(AMOUNT_QUANTILES, sorted.length);
    return Array.from({ length }, (_, index) => quantile(sorted, (index + 0.5) / length));
  });
}

/** In `byAnalyte`, each analyte's tiers are neighbours. */
function countTiers({ table, analytes }: Dataset, faded: FadedSamples, amounts: number[][]) {
  const byAnalyte = new Tally(faded, analytes.keys.length * TIER_COUNT);
  const pooled = new Tally(faded, TIER_COUNT);
  const findings = new Int32Array(analytes.keys.length);
  let row = 0;
  function count(code: number, tier: number) {
    byAnalyte.count(code * TIER_COUNT + tier, row);
    pooled.count(tier, row);
  }
  const countNonDetect = (test: number) => count(analytes.ofTests[test]!, 0);
  for (; row < table.count; row++) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const code = analytes.codes[result]!;
      count(code, tierIndex(closenessAt(table, result, amounts[code]!)));
      if (isDetection(table, result)) findings[code]!++;
    }
    forEachNonDetect(table, row, countNonDetect);
  }
  return { byAnalyte, pooled, findings };
}

const tiersIn = (tally: Tally, analyte = 0) =>
  Array.from({ length: TIER_COUNT }, (_, tier) => tally.evidence(analyte * TIER_COUNT + tier));

function learnAnalytes(dataset: Dataset, faded: FadedSamples, baseRate: number) {
  const { analytes } = dataset;
  const amounts = amountQuantiles(dataset);
  const { byAnalyte, pooled, findings } = countTiers(dataset, faded, amounts);
  const pooledRates = tiersIn(pooled).map((tier) => shrunkRate(tier, baseRate));
  const learned = analytes.keys.map((key, code): AnalyteWeights => {
    const evidence = tiersIn(byAnalyte, code);
    const rates = evidence.map((tier, index) => shrunkRate(tier, pooledRates[index]!));
    const tiers = risingWeights(rates, baseRate).map((weight, tier): Weight => ({ weight, ...evidence[tier]! }));
    const hazard = hazardOf(key, DEFAULT_HAZARDS);
    return {
      key,
      name: String(analytes.values[code]),
      tiers,
      severity: defaultSeverity(dataset, code, hazard),
      hazard: hazard?.name ?? null,
      findings: findings[code]!,
      amounts: amounts[code]!,
    };
  });
  // By key, so that listing a non-detect cannot reorder the model's features.
  learned.sort((a, b) => (a.key < b.key ? -1 : 1));
  return { analytes: learned, pooledTiers: risingWeights(pooledRates, baseRate) };
}

/** A result's closeness: u in docs/method.md. */
export function closenessAt({ results }: SampleTable, result: number, amounts: readonly number[]): number {
  const closeness = results.closeness[result]!;
  return Number.isNaN(closeness) ? closenessByRank(results.amount[result]!, amounts) : closeness;
}

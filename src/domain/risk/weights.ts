import { quantile } from '../../numeric/statistics.ts';
import { type Attribute, type Dataset, numberIn } from '../columnar/dataset.ts';
import { forEachNonDetect } from '../columnar/panels.ts';
import { FAIL, isDetection, isRated, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { defaultSeverity } from '../harm/severity.ts';
import { DEFAULT_HAZARDS, hazardOf } from './hazards.ts';
import { tierCuts, tierLabel, tierOfNumber } from './numeric-tiers.ts';
import type { AnalyteWeights, AttributeWeights, Evidence, Keyed, Weight, Weights } from './scheme.ts';
import { closenessByRank, TIER_COUNT, tierIndex } from './tiers.ts';

/** k: the strength of shrinkage toward the base rate, in samples. */
export const SHRINKAGE = 20;
const HALF_LIFE_DAYS = 2 * 365.25;
const AMOUNT_QUANTILES = 50;
const STRAY_SHARE = 0.001;
const MIN_SAMPLES_FOR_STRAYS = 20;

const noEvidence = (): Evidence => ({ samples: 0, failures: 0, fadedSamples: 0, fadedFailures: 0 });
const noTierEvidence = () => Array.from({ length: TIER_COUNT }, noEvidence);

type Count = (evidence: Evidence, row: number) => void;

/** The newest day, ignoring a few typing errors that lie years after the others and would age them all. */
export function newestDay(days: Int32Array): number {
  const sorted = days.toSorted();
  const strays = sorted.length < MIN_SAMPLES_FOR_STRAYS ? 0 : Math.max(2, Math.floor(sorted.length * STRAY_SHARE));
  const trusted = sorted.at(-1 - strays) ?? 0;
  return sorted.findLast((day) => day <= trusted + HALF_LIFE_DAYS) ?? 0;
}

/** Returns a function that counts a rated sample, with a weight that decays with its age relative to the newest. */
function counterFor(table: SampleTable): Count {
  const { day, verdict } = table.samples;
  const newest = newestDay(day.filter((_, row) => isRated(table, row)));
  // Negative for a sample that is not rated. Neighbours mostly share a day, and so a fade.
  const fades = new Float64Array(table.count);
  for (let row = 0, fade = 0; row < table.count; row++) {
    if (row === 0 || day[row] !== day[row - 1]) fade = 0.5 ** (Math.max(0, newest - day[row]!) / HALF_LIFE_DAYS);
    fades[row] = isRated(table, row) ? fade : -1;
  }
  return (evidence, row) => {
    if (fades[row]! < 0) return;
    evidence.samples++;
    evidence.fadedSamples += fades[row]!;
    if (verdict[row] !== FAIL) return;
    evidence.failures++;
    evidence.fadedFailures += fades[row]!;
  };
}

function shrunkRate({ fadedFailures, fadedSamples }: Evidence, toward: number): number {
  return (fadedFailures + SHRINKAGE * toward) / (fadedSamples + SHRINKAGE);
}

/** Steps 1 to 4 of docs/method.md, without corrections. */
export function learnWeights(dataset: Dataset): Weights {
  const count = counterFor(dataset.table);
  const all = noEvidence();
  for (let row = 0; row < dataset.table.count; row++) count(all, row);
  const baseRate = (all.fadedFailures + 0.5) / (all.fadedSamples + 1);
  const weights: Weights = {
    baseRate,
    attributes: dataset.attributes.map((attribute) => learnAttribute(attribute, count, baseRate)),
    ...learnAnalytes(dataset, count, baseRate),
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
  const indices = new Map(items.map((item, index) => [keyOf(item), index]));
  for (const [index, { laterKeys = [] }] of items.entries())
    for (const key of laterKeys) if (!indices.has(key)) indices.set(key, index);
  return indices;
}

/** For each of a column's values, its index among the weights, or MISSING. */
export function matchValues(
  weights: AttributeWeights,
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

function learnAttribute(attribute: Attribute, count: Count, baseRate: number): AttributeWeights {
  const { key, name, type, keys, values, codes } = attribute;
  const { cuts, names } =
    type === 'number'
      ? numericTiers(attribute)
      : { cuts: [], names: keys.map((key, code) => ({ key, value: String(values[code]) })) };
  const learned = { key, name, type, cuts, values: names.map((value) => ({ ...value, weight: 1, ...noEvidence() })) };
  const matches = matchValues(learned, attribute);
  for (let row = 0; row < codes.length; row++) {
    const value = codes[row] === MISSING ? MISSING : matches[codes[row]!]!;
    if (value !== MISSING) count(learned.values[value]!, row);
  }
  for (const value of learned.values) value.weight = shrunkRate(value, baseRate) / baseRate;
  return learned;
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

function learnAnalytes(dataset: Dataset, count: Count, baseRate: number) {
  const { table, analytes } = dataset;
  const amounts = amountQuantiles(dataset);
  const pooled = noTierEvidence();
  const evidence = analytes.keys.map(noTierEvidence);
  const findings = new Int32Array(analytes.keys.length);
  for (let row = 0; row < table.count; row++) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const code = analytes.codes[result]!;
      const tier = tierIndex(closenessAt(table, result, amounts[code]!));
      count(evidence[code]![tier]!, row);
      count(pooled[tier]!, row);
      if (isDetection(table, result)) findings[code]!++;
    }
    forEachNonDetect(table, row, (test) => {
      count(evidence[analytes.ofTests[test]!]![0]!, row);
      count(pooled[0]!, row);
    });
  }

  const pooledRates = pooled.map((tier) => shrunkRate(tier, baseRate));
  const learned = analytes.keys.map((key, code): AnalyteWeights => {
    const rates = evidence[code]!.map((tier, index) => shrunkRate(tier, pooledRates[index]!));
    const tiers = risingWeights(rates, baseRate).map((weight, tier): Weight => ({ weight, ...evidence[code]![tier]! }));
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

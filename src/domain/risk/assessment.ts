import type { Dataset, MergedColumn } from '../columnar/dataset.ts';
import { FAIL, MISSING } from '../columnar/sample-table.ts';
import { hazardOf } from './hazards.ts';
import type { AttributeWeights, Keyed, Weights } from './scheme.ts';
import { fuzzyWeight } from './tiers.ts';
import { closenessAt, indicesByKey, matchCodes, matchValues } from './weights.ts';

/** The formula's terms for each sample and result, under a generation's weights. */
export interface Assessment {
  /** For each of the scheme's attributes and each sample: the index of its value, or MISSING. */
  values: Int32Array[];
  /** For each result: the index of its analyte in the scheme, or MISSING. */
  analytes: Int32Array;
  intensity: Float64Array;
  contribution: Float64Array;
  /** For each sample. */
  largest: Float64Array;
  total: Float64Array;
  /** ln S. */
  logScore: Float64Array;
}

/** Keeps ln S finite where experts have set every weight to 0. */
export const MIN_SCORE = 1e-3;

export const logScoreOf = (score: number) => Math.log(Math.max(MIN_SCORE, score));

export function weightAt({ values }: AttributeWeights, value: number): number {
  return value === MISSING ? 1 : values[value]!.weight;
}

/** A generation tells names apart as it did when it learned, so that an upgrade changes none of its scores. */
const asLearned = (weights: Weights, column: MergedColumn) =>
  weights.mergesNames ? column : (column.spellings ?? column);
const learnedKey = ({ key, spellingKey }: Keyed) => spellingKey ?? key;

/** For each sample: the index of its value among the attribute's weights, or MISSING. */
export function valueIndices(
  weights: Weights,
  attribute: AttributeWeights,
  { table, attributes }: Dataset,
): Int32Array {
  const merged = attributes.find(({ key }) => key === attribute.key);
  if (!merged) return new Int32Array(table.count).fill(MISSING);
  const column = attribute.type === 'category' ? asLearned(weights, merged) : merged;
  return matchCodes(column.codes, matchValues(attribute, column, learnedKey));
}

function mildestSeverity({ analytes }: Weights): number {
  return analytes.reduce((least, { findings, severity }) => (findings > 0 ? Math.min(least, severity) : least), 1);
}

/** The contribution of a failure that no result explains. No failing result contributes less. */
export function leastFailure(weights: Weights): number {
  return (1 / weights.baseRate - 1) * mildestSeverity(weights);
}

function analyteTerms(weights: Weights, keys: string[]) {
  const indices = indicesByKey(weights.analytes, learnedKey);
  const mildest = mildestSeverity(weights);
  return keys.map((key) => {
    const index = indices.get(key) ?? MISSING;
    const known = weights.analytes[index];
    const tiers = known?.tiers.map((tier) => tier.weight) ?? weights.pooledTiers;
    const severity = known?.severity ?? hazardOf(key, weights.hazards)?.severity ?? 1;
    // An expert may weigh the top tier above 1/p₀, and failing must still count no less than passing.
    const failure = Math.max(mildest, severity) * (Math.max(1 / weights.baseRate, tiers.at(-1)!) - 1);
    return { index, tiers, severity, failure, amounts: known?.amounts ?? [] };
  });
}

function addWeights(sums: Float64Array, attribute: AttributeWeights, values: Int32Array): void {
  for (let row = 0; row < sums.length; row++) sums[row]! += weightAt(attribute, values[row]!);
}

export function assess(weights: Weights, dataset: Dataset): Assessment {
  const { table } = dataset;
  const { keys, codes } = asLearned(weights, dataset.analytes);
  const terms = analyteTerms(weights, keys);
  const values = weights.attributes.map((attribute) => valueIndices(weights, attribute, dataset));
  const analytes = matchCodes(
    codes,
    Int32Array.from(terms, ({ index }) => index),
  );
  const intensity = new Float64Array(analytes.length);
  const contribution = new Float64Array(analytes.length);
  const largest = new Float64Array(table.count);
  const total = new Float64Array(table.count);
  const mildestFailure = leastFailure(weights);

  for (let row = 0; row < table.count; row++) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const { tiers, severity, failure, amounts } = terms[codes[result]!]!;
      const fails = table.results.verdict[result] === FAIL;
      const strength = fails ? 1 + Math.log(table.results.exceedance[result]!) : closenessAt(table, result, amounts);
      intensity[result] = strength;
      contribution[result] = fails ? failure * strength : severity * (fuzzyWeight(strength, tiers) - 1);
      largest[row] = Math.max(largest[row]!, contribution[result]!);
      total[row]! += contribution[result]!;
    }
    // An unexplained failure replaces the largest contribution. If it were added instead, it would vanish when a result
    // crossed its limit, and a worse result would lower the score.
    if (table.samples.verdict[row] === FAIL && largest[row]! < mildestFailure) {
      total[row]! += mildestFailure - largest[row]!;
      largest[row] = mildestFailure;
    }
  }

  const logScore = new Float64Array(table.count);
  for (const [index, attribute] of weights.attributes.entries()) addWeights(logScore, attribute, values[index]!);
  for (let row = 0; row < table.count; row++)
    logScore[row] = logScoreOf((values.length > 0 ? logScore[row]! / values.length : 1) + total[row]!);
  return { values, analytes, intensity, contribution, largest, total, logScore };
}

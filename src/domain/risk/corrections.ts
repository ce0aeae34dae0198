import { findRow, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { stateOf, stillHolds } from './sample-risks.ts';
import type { AnalyteWeights, Change, SampleRisk, ValueWeight, Weight, Weights } from './scheme.ts';
import { indicesByKey, matchValues } from './weights.ts';

export function findValue(weights: Weights, attribute: string, value: string | number): ValueWeight | undefined {
  const found = weights.attributes.find(({ key }) => key === attribute);
  if (!found) return undefined;
  const [index] = matchValues(found, { keys: [String(value)], values: [value] });
  return found.values[index!];
}

export function findAnalyte(weights: Weights, analyte: string): AnalyteWeights | undefined {
  return weights.analytes[indicesByKey(weights.analytes).get(analyte) ?? MISSING];
}

function setWeight(target: Weight, weight: number): void {
  target.learned ??= target.weight;
  target.weight = weight;
}

/** Moves other tiers too where needed, so that weights never fall as the tier rises. */
function setTier({ tiers }: AnalyteWeights, tier: number, weight: number): void {
  for (const [index, other] of tiers.entries()) {
    const breaksOrder = index + 1 < tier ? other.weight > weight : other.weight < weight;
    if (index + 1 === tier || breaksOrder) setWeight(other, weight);
  }
}

/** Applies changes in order. A change to something that is not in the data is skipped. */
export function applyChanges(learned: Weights, changes: readonly Change[]): Weights {
  if (changes.length === 0) return learned;
  const weights = structuredClone(learned);
  const sampleRisks = new Map<string, SampleRisk>();
  for (const change of changes) {
    if ('sample' in change) {
      sampleRisks.set(change.sample, change);
    } else if ('attribute' in change) {
      const value = findValue(weights, change.attribute, change.value);
      if (value) setWeight(value, change.weight);
    } else {
      const analyte = findAnalyte(weights, change.analyte);
      if (analyte && 'tier' in change) setTier(analyte, change.tier, change.weight);
      if (analyte && 'severity' in change) {
        analyte.defaultSeverity ??= analyte.severity;
        analyte.severity = change.severity;
      }
    }
  }
  return { ...weights, sampleRisks: [...sampleRisks.values()] };
}

/** Whether the change's subject is in the data. */
export function applies(weights: Weights, table: SampleTable, change: Change): boolean {
  if ('analyte' in change) return findAnalyte(weights, change.analyte) !== undefined;
  if ('attribute' in change) return findValue(weights, change.attribute, change.value) !== undefined;
  const row = findRow(table, change.sample);
  return row !== MISSING && stillHolds(change, stateOf(table, row));
}

/** The weights as the data alone gave them. */
export function withoutChanges(corrected: Weights): Weights {
  const restore = <Kind extends Weight>({ learned, ...weight }: Kind) => ({
    ...weight,
    weight: learned ?? weight.weight,
  });
  return {
    ...corrected,
    attributes: corrected.attributes.map((attribute) => ({ ...attribute, values: attribute.values.map(restore) })),
    analytes: corrected.analytes.map(({ defaultSeverity, ...analyte }) => ({
      ...analyte,
      severity: defaultSeverity ?? analyte.severity,
      tiers: analyte.tiers.map(restore),
    })),
    sampleRisks: [],
  };
}

import { type Dataset, findAttribute } from '../columnar/dataset.ts';
import { valueIndices } from '../risk/assessment.ts';
import type { Weights } from '../risk/scheme.ts';
import type { FeatureSpec } from './design.ts';

/** A weight of 0 makes a failure very unlikely, and never impossible. */
const MIN_WEIGHT = 1e-3;

/** For one corrected attribute: what its corrections add to each sample's log-odds. */
export interface ExpertShift {
  key: string;
  name: string;
  shifts: Float64Array;
}

/** A corrected value multiplies the odds by its weight over the one that the data gave it. Observers stay neutral. */
export function expertShifts({ categories }: FeatureSpec, weights: Weights, dataset: Dataset): ExpertShift[] {
  return weights.attributes.flatMap((attribute) => {
    const { key, name, values } = attribute;
    const column = findAttribute(dataset, key);
    const isObserver = categories.some((category) => category.key === key && category.observer);
    if (!column || isObserver || values.every(({ learned }) => learned === undefined)) return [];
    const shifts = Float64Array.from(valueIndices(weights, attribute, dataset), (index) => {
      const value = values[index];
      return value?.learned === undefined ? 0 : Math.log(Math.max(MIN_WEIGHT, value.weight) / value.learned);
    });
    return [{ key, name, shifts }];
  });
}

import { analyteCode } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { EVERY_ANALYTE, type Method, usesMethod, valueCodes } from '../../domain/columnar/scope.ts';

/** A method, with what shows whether it was written as meant: its samples, and its names that match nothing. */
export function presentMethod(view: View, [name, method]: [string, Method]) {
  const { dataset, rules } = view;
  const { analytes, attributes = {}, from = null, to = null } = method;
  const isUsedOn = usesMethod(dataset, rules, method);
  let samples = 0;
  for (let row = 0; row < dataset.table.count; row++) if (isUsedOn(row)) samples++;
  const unmatchedValues = Object.entries(attributes).flatMap(([attribute, values]) => {
    const { codes } = valueCodes(dataset, rules, attribute, values);
    return values.filter((_, index) => codes[index]! < 0);
  });
  const unmatchedAnalytes = analytes.filter((analyte) => analyte !== EVERY_ANALYTE && analyteCode(view, analyte) < 0);
  return { name, analytes, attributes, from, to, samples, unmatchedAnalytes, unmatchedValues };
}

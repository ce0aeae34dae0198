import type { SparseMatrix } from '../../numeric/boosting/index.ts';
import { FAIL, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { type Assessment, weightAt } from './assessment.ts';
import type { AttributeWeights, Feature, Weights } from './scheme.ts';

/** An analyte or value seen this often is common. */
const COMMON = 20;
const MAX_ANALYTES = 300;
const MAX_VALUES_PER_ATTRIBUTE = 200;

function commonest<Item>(items: Item[], countOf: (item: Item) => number, most: number): Set<Item> {
  const common = items.filter((item) => countOf(item) >= COMMON);
  return new Set(common.sort((a, b) => countOf(b) - countOf(a)).slice(0, most));
}

/** The paper's encoding has M − 1 columns for M values: the commonest is the one with none set. */
function oneHotValues({ type, values }: AttributeWeights) {
  if (type === 'number') return new Set();
  return new Set([...commonest(values, (value) => value.samples, MAX_VALUES_PER_ATTRIBUTE)].slice(1));
}

export function chooseFeatures(weights: Weights, { oneHot }: { oneHot: boolean }): Feature[] {
  const indicators = weights.attributes.flatMap((weighed, attribute) => {
    const encoded = oneHot ? oneHotValues(weighed) : new Set();
    return weighed.values.flatMap((weight, value): Feature[] =>
      encoded.has(weight) ? [{ kind: 'indicator', attribute, value }] : [],
    );
  });
  const common = commonest(weights.analytes, (analyte) => analyte.findings, MAX_ANALYTES);
  const intensities = weights.analytes.flatMap((weighed, analyte): Feature[] =>
    common.has(weighed) ? [{ kind: 'intensity', analyte }] : [],
  );
  return [
    ...weights.attributes.map((_, attribute): Feature => ({ kind: 'weight', attribute })),
    { kind: 'largest' },
    { kind: 'total' },
    { kind: 'verdict' },
    ...indicators,
    ...intensities,
  ];
}

/**
 * The output is monotone in every feature that depends on results. Attributes are unconstrained: monotone trees cannot
 * correct an early overshoot, which leaves up to four times the error.
 */
export function monotoneConstraints(features: Feature[]): (0 | 1)[] {
  return features.map(({ kind }) => (kind === 'weight' || kind === 'indicator' ? 0 : 1));
}

/** The column of each feature, or MISSING for what is not one. */
function columnsOf({ attributes, analytes }: Weights, features: Feature[]) {
  const none = ({ length }: unknown[]) => new Int32Array(length).fill(MISSING);
  const columns = {
    largest: MISSING,
    total: MISSING,
    verdict: MISSING,
    weight: none(attributes),
    indicator: attributes.map(({ values }) => none(values)),
    intensity: none(analytes),
  };
  for (const [column, feature] of features.entries()) {
    if (feature.kind === 'indicator') columns.indicator[feature.attribute]![feature.value] = column;
    else if (feature.kind === 'intensity') columns.intensity[feature.analyte] = column;
    else if (feature.kind === 'weight') columns.weight[feature.attribute] = column;
    else columns[feature.kind] = column;
  }
  return columns;
}

export function featureMatrix(
  weights: Weights,
  features: Feature[],
  table: SampleTable,
  assessment: Assessment,
): SparseMatrix {
  const columns = columnsOf(weights, features);
  const mostCells = table.count * (2 * weights.attributes.length + 3) + assessment.analytes.length;
  const rowStarts = new Int32Array(table.count + 1);
  const columnIndices = new Int32Array(mostCells);
  const values = new Float32Array(mostCells);
  let [start, end] = [0, 0];
  // An insertion sort: only a sample's indicators and its few results arrive out of column order.
  function insert(column: number, value: number) {
    if (column === MISSING || value === 0) return;
    let at = end++;
    for (; at > start && columnIndices[at - 1]! > column; at--) {
      columnIndices[at] = columnIndices[at - 1]!;
      values[at] = values[at - 1]!;
    }
    columnIndices[at] = column;
    values[at] = value;
  }
  for (let row = 0; row < table.count; row++) {
    for (let attribute = 0; attribute < weights.attributes.length; attribute++) {
      const value = assessment.values[attribute]![row]!;
      insert(columns.weight[attribute]!, weightAt(weights.attributes[attribute]!, value));
      if (value !== MISSING) insert(columns.indicator[attribute]![value]!, 1);
    }
    insert(columns.largest, assessment.largest[row]!);
    insert(columns.total, assessment.total[row]!);
    insert(columns.verdict, Number(table.samples.verdict[row] === FAIL));
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const analyte = assessment.analytes[result]!;
      if (analyte !== MISSING) insert(columns.intensity[analyte]!, assessment.intensity[result]!);
    }
    start = end;
    rowStarts[row + 1] = end;
  }
  return {
    rows: table.count,
    columns: features.length,
    rowStarts,
    columnIndices: columnIndices.subarray(0, end),
    values: values.subarray(0, end),
  };
}

export interface FeatureDescription {
  kind: Feature['kind'];
  name: string;
  attribute?: string;
  value?: string;
  analyte?: string;
}

const SAMPLE_FEATURE_NAMES = { largest: 'largest contribution', total: 'total contribution', verdict: 'fails' };

/** A feature in the user's own names. */
export function describeFeature({ attributes, analytes }: Weights, feature: Feature): FeatureDescription {
  const { kind } = feature;
  if (kind === 'intensity') {
    const analyte = analytes[feature.analyte]!.name;
    return { kind, name: `intensity of ${analyte}`, analyte };
  }
  if (kind !== 'weight' && kind !== 'indicator') return { kind, name: SAMPLE_FEATURE_NAMES[kind] };
  const { name: attribute, values } = attributes[feature.attribute]!;
  if (kind === 'weight') return { kind, name: `weight of ${attribute}`, attribute };
  const { value } = values[feature.value]!;
  return { kind, name: `${attribute} is ${value}`, attribute, value };
}

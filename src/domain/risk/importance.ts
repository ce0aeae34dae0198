import type { Tree } from '../../numeric/boosting/index.ts';
import { correlation, firstIndex, mean } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { isDetection, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { weightAt } from './assessment.ts';
import { describeFeature, type FeatureDescription } from './features.ts';
import type { Examples, ScoringModel } from './model.ts';
import type { AttributeWeights, RiskScheme } from './scheme.ts';

export interface Importance {
  kind: 'attribute' | 'value' | 'analyte' | 'overall';
  name: string;
  attribute: string | null;
  value: string | null;
  analyte: string | null;
  splits: number;
  gain: number;
  /** 1 where it goes with higher risk, −1 with lower. */
  sign: number;
}

/** For each group, the sign of its members' total `excess`. */
function groupSigns(groups: number, groupOf: Int32Array, excess: Float64Array): Float64Array {
  const sums = new Float64Array(groups);
  for (let at = 0; at < groupOf.length; at++) if (groupOf[at] !== MISSING) sums[groupOf[at]!]! += excess[at]!;
  return sums.map((sum) => (Math.abs(sum) < 1e-9 ? 0 : Math.sign(sum)));
}

/** For each result: its sample's figure if it is a detection, and otherwise 0. */
function byDetection(table: SampleTable, figures: Float64Array): Float64Array {
  const spread = new Float64Array(table.resultStarts[table.count]!);
  for (let row = 0; row < table.count; row++) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (isDetection(table, result)) spread[result] = figures[row]!;
    }
  }
  return spread;
}

function lookUp(figures: Float64Array, codes: Int32Array, missing: number, found: Float64Array): Float64Array {
  for (let row = 0; row < codes.length; row++) found[row] = codes[row] === MISSING ? missing : figures[codes[row]!]!;
  return found;
}

/** A split on a weight is credited to the value next to its threshold, on the side with fewer samples. */
function splitOwner({ values }: AttributeWeights): (threshold: number) => number | undefined {
  const byWeight = [...values.keys()].sort((a, b) => values[a]!.weight - values[b]!.weight);
  const samplesUpTo = [0];
  for (const value of byWeight) samplesUpTo.push(samplesUpTo.at(-1)! + values[value]!.samples);
  return (threshold) => {
    const above = firstIndex(byWeight.length, (index) => Math.fround(values[byWeight[index]!]!.weight) > threshold);
    const fewerBelow = 2 * samplesUpTo[above]! < samplesUpTo.at(-1)!;
    return byWeight[fewerBelow ? above - 1 : above];
  };
}

/** Split counts, gains and signs, by falling gain. Values and analytes that no tree uses are left out. */
export function importanceOf(
  dataset: Dataset,
  { scheme, model }: ScoringModel,
  { table, assessment }: Examples,
  risk: Float64Array,
): Importance[] {
  const { features } = scheme;
  const unused = { attribute: null, value: null, analyte: null, splits: 0, gain: 0 };
  const meanRisk = mean(risk);
  const excess = risk.map((own) => own - meanRisk);
  const scratch = new Float64Array(risk.length);

  const attributes = scheme.attributes.map((weights, index) => {
    const { name, type, values } = weights;
    const [indices, column] = [assessment.values[index]!, dataset.attributes[index]!];
    const measure =
      type === 'category'
        ? lookUp(
            Float64Array.from(values, ({ weight }) => weight),
            indices,
            weightAt(weights, MISSING),
            scratch,
          )
        : lookUp(
            Float64Array.from(column.values, (value) => (typeof value === 'number' ? value : Number.NaN)),
            column.codes,
            Number.NaN,
            scratch,
          );
    const signs = groupSigns(values.length, indices, excess);
    const whole: Importance = {
      ...unused,
      kind: 'attribute',
      name,
      attribute: name,
      sign: Math.sign(correlation(measure, risk)),
    };
    // Only a few of the values are ever split on.
    const parts = new Map<number, Importance>();
    function partOf(at: number): Importance {
      const [{ value }, sign] = [values[at]!, signs[at]!];
      if (!parts.has(at))
        parts.set(at, { ...unused, kind: 'value', name: `${name}: ${value}`, attribute: name, value, sign });
      return parts.get(at)!;
    }
    return { whole, partOf, ownerOf: splitOwner(weights) };
  });

  const analyteSigns = groupSigns(scheme.analytes.length, assessment.analytes, byDetection(table, excess));

  const others = features.map((feature): Importance | undefined => {
    const { name, analyte } = describeFeature(scheme, feature);
    if (feature.kind === 'weight' || feature.kind === 'indicator') return undefined;
    return feature.kind === 'intensity'
      ? { ...unused, kind: 'analyte', name: analyte!, analyte: analyte!, sign: analyteSigns[feature.analyte]! }
      : { ...unused, kind: 'overall', name, sign: 1 };
  });

  function creditedFor(column: number, threshold: number): (Importance | undefined)[] {
    const feature = features[column]!;
    if (feature.kind !== 'weight' && feature.kind !== 'indicator') return [others[column]];
    const { whole, partOf, ownerOf } = attributes[feature.attribute]!;
    const value = feature.kind === 'indicator' ? feature.value : ownerOf(threshold);
    return [whole, value === undefined ? undefined : partOf(value)];
  }

  const used = new Set(attributes.map(({ whole }) => whole));
  for (const tree of model.trees) {
    for (const [split, column] of tree.column.entries()) {
      for (const item of creditedFor(column, tree.threshold[split]!)) {
        if (!item) continue;
        item.splits++;
        item.gain += tree.gain[split]!;
        used.add(item);
      }
    }
  }
  return [...used].sort((a, b) => b.gain - a.gain);
}

export type ReadableNode =
  | { adds: number; samples: number }
  | {
      question: string;
      feature: FeatureDescription;
      threshold: number;
      gain: number;
      samples: number;
      yes: ReadableNode;
      no: ReadableNode;
    };

const short = (value: number) => Number(value.toPrecision(4));

/** A tree as questions in the user's own names. */
export function readableTree(scheme: RiskScheme, tree: Tree, node = tree.column.length > 0 ? 0 : ~0): ReadableNode {
  if (node < 0) return { adds: tree.leafValue[~node]!, samples: tree.leafCover[~node]! };
  const feature = describeFeature(scheme, scheme.features[tree.column[node]!]!);
  const threshold = tree.threshold[node]!;
  const isYesOrNo = feature.kind === 'indicator' || feature.kind === 'verdict';
  return {
    question: isYesOrNo ? `${feature.name}?` : `${feature.name} > ${short(threshold)}?`,
    feature,
    threshold,
    gain: tree.gain[node]!,
    samples: tree.cover[node]!,
    yes: readableTree(scheme, tree, tree.right[node]),
    no: readableTree(scheme, tree, tree.left[node]),
  };
}

export function treeLines(node: ReadableNode, label = '', indent = ''): string[] {
  const samples = `${Math.round(node.samples)} samples`;
  if ('adds' in node) return [`${indent}${label}add ${short(node.adds)} (${samples})`];
  return [
    `${indent}${label}${node.question} (${samples}, gain ${short(node.gain)})`,
    ...treeLines(node.yes, 'yes: ', `${indent}  `),
    ...treeLines(node.no, 'no: ', `${indent}  `),
  ];
}

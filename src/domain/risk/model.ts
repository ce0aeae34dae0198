import {
  fit,
  joinOn,
  type Model,
  predictRows,
  type SparseMatrix,
  type TrainOptions,
} from '../../numeric/boosting/index.ts';
import { sparseRows, spreadIndices } from '../../numeric/matrices.ts';
import { clamp, sum } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, isDetection, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { type Assessment, assess } from './assessment.ts';
import { isCorrected } from './corrections.ts';
import { chooseFeatures, featureMatrix, monotoneConstraints } from './features.ts';
import { learnLabelling, learnThresholds, levelsOf, priorsOf, risksOf, type Scores } from './labels.ts';
import type { Change, Feature, Labelling, RiskScheme, Weights } from './scheme.ts';

export const MIN_SAMPLES = 20;
/** The least total training weight of the rows that one correction touches. */
const CORRECTION_WEIGHT = 200;

export type TreeParams = Required<Pick<TrainOptions, 'trees' | 'learningRate' | 'leaves' | 'maxDepth' | 'maxBins'>> &
  Pick<TrainOptions, 'minLeafWeight' | 'l2' | 'rowFraction' | 'columnFraction' | 'seed'>;

interface ModelLayout {
  oneHot: boolean;
  /** Whether failing samples get their own trees. They are few, so shared trees would be fitted to the passing ones. */
  byVerdict: boolean;
  /** Whether each tree of a large program learns from only some of its samples. */
  samplesRows: boolean;
}

export const PRESETS = {
  default: {
    oneHot: false,
    byVerdict: true,
    samplesRows: true,
    params: { trees: 300, learningRate: 0.08, leaves: 21, maxDepth: 12, maxBins: 255 },
  },
  paper: {
    oneHot: true,
    byVerdict: false,
    samplesRows: false,
    params: { trees: 900, learningRate: 0.01, leaves: 21, maxDepth: 12, maxBins: 200 },
  },
} satisfies Record<string, ModelLayout & { params: TreeParams }>;

/** Samples with their labels and features, ready to learn from or to score. */
export interface Examples {
  table: SampleTable;
  assessment: Assessment;
  matrix: SparseMatrix;
  prior: Float64Array;
}

export interface TrainingSet extends Examples {
  labelling: Labelling;
  features: Feature[];
  /** `prior` by the formula alone. Monotone trees would drag other samples toward a risk that an expert set for one. */
  target: Float64Array;
  rowWeights: Float64Array;
  design: ModelLayout;
}

function examplesFrom(labelling: Labelling, features: Feature[], table: SampleTable, assessment: Assessment): Examples {
  const matrix = featureMatrix(labelling, features, table, assessment);
  return { table, assessment, matrix, prior: priorsOf(labelling, table, assessment) };
}

export function examplesOf(scheme: RiskScheme, dataset: Dataset): Examples {
  return examplesFrom(scheme, scheme.features, dataset.table, assess(scheme, dataset));
}

/** The rows that each corrected value or analyte touches. */
function correctedRows(weights: Weights, table: SampleTable, { values, analytes }: Assessment): number[][] {
  const groups = new Map<object, number[]>();
  const add = (subject: object, row: number) => groups.get(subject)?.push(row) ?? groups.set(subject, [row]);
  const corrected = weights.analytes.map(isCorrected);
  for (let row = 0; row < table.count; row++) {
    for (const [attribute, indices] of values.entries()) {
      const value = indices[row] === MISSING ? undefined : weights.attributes[attribute]!.values[indices[row]!];
      if (value?.learned !== undefined) add(value, row);
    }
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (corrected[analytes[result]!] && isDetection(table, result)) add(weights.analytes[analytes[result]!]!, row);
    }
  }
  return [...groups.values()];
}

export function trainingSetOf(dataset: Dataset, changes: readonly Change[], design: ModelLayout): TrainingSet {
  const { table } = dataset;
  const { labelling, assessment } = learnLabelling(dataset, changes);
  const features = chooseFeatures(labelling, design);
  const rowWeights = new Float64Array(table.count).fill(1);
  for (const rows of changes.length > 0 ? correctedRows(labelling, table, assessment) : []) {
    for (const row of rows) rowWeights[row] = Math.max(rowWeights[row]!, CORRECTION_WEIGHT / rows.length);
  }
  const target = priorsOf({ ...labelling, sampleRisks: [] }, table, assessment);
  return { ...examplesFrom(labelling, features, table, assessment), target, labelling, features, rowWeights, design };
}

/** The labels are a formula with no noise, so small leaves do no harm, and a small program needs them. */
export function trainOptions(features: Feature[], rows: number, params: TreeParams): TrainOptions {
  const minLeafWeight = Math.min(10, Math.ceil(rows / 1000));
  return { minLeafWeight, ...params, minLeafRows: 1, minBinRows: 1, monotone: monotoneConstraints(features) };
}

/** More rows in each tree add time and hardly any accuracy. The floor keeps a rare value in enough of the trees. */
const ROWS_PER_TREE = 30_000;
const LEAST_ROW_FRACTION = 0.3;

type OnProgress = (share: number) => void;

function fitRows(
  { features, matrix, target, rowWeights, design }: TrainingSet,
  rows: number[],
  params: TreeParams,
  onProgress?: OnProgress,
) {
  const weights = Float64Array.from(rows, (row) => rowWeights[row]!);
  const model = fit(
    sparseRows(matrix, rows),
    Float64Array.from(rows, (row) => target[row]!),
    {
      rowFraction: design.samplesRows ? clamp(ROWS_PER_TREE / rows.length, LEAST_ROW_FRACTION, 1) : 1,
      ...trainOptions(features, rows.length, params),
      weights: weights.some((weight) => weight !== 1) ? weights : undefined,
      onProgress: (done, all) => onProgress?.(done / all),
    },
  );
  return { model, cover: sum(weights) };
}

/** Step 6 of docs/method.md, on all rows unless `rows` is given. */
export function fitTrees(
  set: TrainingSet,
  params: TreeParams,
  { rows = spreadIndices(set.table.count), onProgress }: { rows?: number[]; onProgress?: OnProgress } = {},
): Model {
  const fails = (row: number) => set.table.samples.verdict[row] === FAIL;
  const [others, failing] = [rows.filter((row) => !fails(row)), rows.filter(fails)];
  if (!set.design.byVerdict || others.length === 0 || failing.length === 0)
    return fitRows(set, rows, params, onProgress).model;
  const verdict = set.features.findIndex(({ kind }) => kind === 'verdict');
  return joinOn(verdict, fitRows(set, others, params, onProgress), fitRows(set, failing, params));
}

/** Scores the training samples, and sets the levels by them. */
export function completeModel({ labelling, features, table, matrix, prior }: TrainingSet, model: Model) {
  const output = predictRows(model, matrix);
  const risk = risksOf(labelling, table, prior, output);
  const scheme: RiskScheme = { ...labelling, features, thresholds: learnThresholds(table, risk) };
  return { scheme, model, output, risk };
}

/** `output` is the model's, from whichever engine ran it. */
export function scoresOf(scheme: RiskScheme, { table, prior }: Examples, output: Float64Array): Scores {
  const risk = risksOf(scheme, table, prior, output);
  return { risk, prior, level: levelsOf(scheme.thresholds, table, risk) };
}

export function scoreDataset({ scheme, model }: { scheme: RiskScheme; model: Model }, dataset: Dataset): Scores {
  const examples = examplesOf(scheme, dataset);
  return scoresOf(scheme, examples, predictRows(model, examples.matrix));
}

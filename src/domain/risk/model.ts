import {
  fit,
  joinOn,
  type Model,
  predictRows,
  type SparseMatrix,
  type TrainOptions,
} from '../../numeric/boosting/index.ts';
import { sparseRows, valuesAt } from '../../numeric/matrices.ts';
import { clamp } from '../../numeric/statistics.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, type SampleTable } from '../columnar/sample-table.ts';
import { type Assessment, assess } from './assessment.ts';
import { chooseFeatures, featureMatrix, monotoneConstraints } from './features.ts';
import { columnOf } from './formula.ts';
import { checkHeldOut, errorOn, type Split, splitSamples } from './held-out.ts';
import { learnLabelling, learnThresholds, levelsOf, priorsOf, risksOf, type Scores } from './labels.ts';
import type { Feature, Labelling, RiskScheme } from './scheme.ts';

export const MIN_SAMPLES = 20;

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

export interface ScoringModel {
  scheme: RiskScheme;
  model: Model;
}

/** Labelled by the data alone. `correctModel` adds the experts' corrections to what is learned from it. */
export interface TrainingSet extends Examples, Split {
  labelling: Labelling;
  features: Feature[];
  design: ModelLayout;
}

function examplesFrom(labelling: Labelling, features: Feature[], table: SampleTable, assessment: Assessment): Examples {
  const matrix = featureMatrix(labelling, features, table, assessment);
  return { table, assessment, matrix, prior: priorsOf(labelling, table, assessment) };
}

export function examplesOf(scheme: RiskScheme, dataset: Dataset): Examples {
  return examplesFrom(scheme, scheme.features, dataset.table, assess(scheme, dataset));
}

export function trainingSetOf(dataset: Dataset, design: ModelLayout): TrainingSet {
  const { table } = dataset;
  const { labelling, assessment } = learnLabelling(dataset);
  const features = chooseFeatures(labelling, design);
  return {
    ...examplesFrom(labelling, features, table, assessment),
    ...splitSamples(table),
    labelling,
    features,
    design,
  };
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
  { features, matrix, prior, design }: TrainingSet,
  rows: number[],
  params: TreeParams,
  onProgress?: OnProgress,
) {
  const model = fit(sparseRows(matrix, rows), valuesAt(prior, rows), {
    rowFraction: design.samplesRows ? clamp(ROWS_PER_TREE / rows.length, LEAST_ROW_FRACTION, 1) : 1,
    ...trainOptions(features, rows.length, params),
    onProgress: (done, all) => onProgress?.(done / all),
  });
  return { model, cover: rows.length };
}

/** Step 6 of docs/method.md, on all but the held-out rows unless `rows` is given. */
export function fitTrees(
  set: TrainingSet,
  params: TreeParams,
  { rows = set.learning, onProgress }: { rows?: number[]; onProgress?: OnProgress } = {},
): Model {
  const fails = (row: number) => set.table.samples.verdict[row] === FAIL;
  const [others, failing] = [rows.filter((row) => !fails(row)), rows.filter(fails)];
  if (!set.design.byVerdict || others.length === 0 || failing.length === 0)
    return fitRows(set, rows, params, onProgress).model;
  const verdict = columnOf(set.features, 'verdict');
  return joinOn(verdict, fitRows(set, others, params, onProgress), fitRows(set, failing, params));
}

/** Checks the trees on the held-out samples, and sets the levels by whichever score then stands. */
export function completeModel(set: TrainingSet, model: Model) {
  const { labelling, features, table, matrix, prior } = set;
  const output = predictRows(model, matrix);
  const byTrees = risksOf(labelling, table, prior, output);
  const heldOut = checkHeldOut(set.heldOut, byTrees, prior);
  const thresholds = learnThresholds(table, heldOut.passed ? byTrees : prior);
  const scheme: RiskScheme = { ...labelling, features, thresholds, ...(!heldOut.passed && { priorStands: true }) };
  return { scheme, model, examples: set, output, heldOut, trainingError: errorOn(set.learning, byTrees, prior) };
}

/** `output` is the model's, from whichever engine ran it. */
export function scoresOf(scheme: RiskScheme, { table, prior }: Examples, output: Float64Array): Scores {
  const risk = risksOf(scheme, table, prior, output);
  return { risk, prior, level: levelsOf(scheme.thresholds, table, risk) };
}

export function scoreDataset({ scheme, model }: ScoringModel, dataset: Dataset): Scores {
  const examples = examplesOf(scheme, dataset);
  return scoresOf(scheme, examples, predictRows(model, examples.matrix));
}

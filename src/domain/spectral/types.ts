import type { Sentence } from '../../messages/index.ts';
import type { PresetName, Recipe, TaskKind } from './recipe.ts';

/** A value at or below the first cut has grade 0, one above it grade 1, and so on. */
export interface Indicator {
  column: string;
  cuts: number[];
}

export type Task =
  /** `unit` is a number's, where its column tells. */
  { kind: 'class' | 'number'; target: string; unit?: string } | { kind: 'grades'; indicators: Indicator[] };

export interface AuthenticityTask {
  kind: 'authenticity';
  /** The share of genuine samples that the model is meant to reject. */
  falseAlarms: number;
  /** The column that tells genuine rows from others, and their class in it. Without them, all rows are genuine. */
  target?: string;
  genuine?: string;
}

export interface TargetColumn {
  name: string;
  /** One for each spectrum. Null and empty text are blank. */
  values: readonly (string | number | null)[];
}

/** What a user asks for. Without a preset or a recipe, the preset is `auto`. */
export interface TrainingRequest {
  preset?: PresetName;
  /** As the user wrote it: it is checked here. */
  recipe?: unknown;
  target?: string;
  indicators?: Indicator[];
  task?: TaskKind | 'authenticity';
  falseAlarms?: number;
  genuine?: string;
  seed?: number;
}

/** What is known of each spectrum, apart from its values. */
export interface Annotations {
  ids: readonly string[];
  /** Rows marked `test` take no part in any choice. */
  split?: readonly (string | null)[];
  groups?: readonly (string | null)[];
  /** The sample that each is a scan of, where the files tell. */
  samples?: readonly (string | null)[];
  targets: readonly TargetColumn[];
}

export interface SpectralData extends Annotations {
  /** Ascending or descending. */
  axis: ArrayLike<number>;
  unit?: string | null;
  spectra: readonly ArrayLike<number>[];
}

export interface TrainingInput extends TrainingRequest, SpectralData {}

export interface Spectrum {
  id: string;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Of `x`. */
  unit?: string;
  /** The sample that it is a scan of, if that is not its id. */
  sample?: string;
}

export interface Prediction {
  id: string;
  sample?: string;
  authentic?: boolean;
  class?: string;
  value?: number;
  /** The worst indicator's. */
  grade?: number;
  grades?: Record<string, number>;
  /** For a class or a grade: the probability that it is right. */
  confidence?: number;
  /** For a value: meant to hold the laboratory's result 95 times in 100. Withheld if it would say nothing. */
  interval?: [low: number, high: number];
  /** What widened the interval, or withheld it. */
  doubt?: 'batch' | 'laboratory';
  outlier: boolean;
  /** Hotelling's T² and the Q residual, as multiples of their limits. Above 1 is an outlier; for authenticity, their sum. */
  distance: { t2: number; q: number };
}

export interface Confusion {
  labels: string[];
  /** counts[measured][predicted] */
  counts: number[][];
}

/** Each task has only its own members. A figure that cannot be computed from the held-out rows is null. */
export interface Metrics {
  /** Classes, and the overall grade. */
  accuracy?: number;
  balancedAccuracy?: number;
  f1?: number;
  meanConfidence?: number;
  /** Numbers. */
  rmse?: number;
  rp?: number | null;
  rpd?: number | null;
  bias?: number;
  intervalCoverage?: number | null;
  /** Authenticity. */
  genuineAccepted?: number | null;
  othersRejected?: number | null;
  /** Grades. `wrongGrades` is the share of all indicators' grades that are wrong. */
  wrongGrades?: number;
  hammingLoss?: number;
  oneError?: number | null;
  rankingLoss?: number | null;
  macroAuc?: number | null;
  /** Of the samples in the worst grade, the share given grade 0. */
  spoiledCalledFresh?: number | null;
}

export interface CandidateReport {
  /** In words, such as "snv → pca → svm". */
  name: Sentence;
  /** With the settings that were found. */
  recipe: Recipe;
  /** Cross-validated on the training rows: the share wrong, or the RMSE. It guided the choice, so it is optimistic. */
  error: number;
  /** Its share in the model's output. 0 if it was not kept. */
  weight: number;
}

export const TRANSFER_METHODS = ['none', 'bias', 'slope-and-bias', 'pds', 'pooling', 'differences'] as const;
export type TransferMethod = (typeof TRANSFER_METHODS)[number];

export interface TransferReport {
  standards: number;
  /** Those that were scanned on the first instrument too. */
  paired: number;
  /** Best first. `error` is cross-validated on the standards. */
  methods: { method: TransferMethod; error: number; weight: number }[];
}

export interface AcceptancePoint {
  id: string;
  /** Its class, if it is not a genuine sample. */
  other: string | null;
  /** If false it is a training row, placed by a model that had not seen it. */
  test: boolean;
  t2: number;
  q: number;
}

export interface Report {
  task: Task | AuthenticityTask;
  /** The name of the dataset that it learned from. */
  datasetName?: string | null;
  preset: PresetName | null;
  /** Where the metrics come from: rows marked `test`, or else rows held out from a repeat of the whole training. */
  judgedOn: 'test-rows' | 'outer-folds' | 'held-out-rows' | 'standards';
  rows: { trained: number; judged: number; blank: number; outliers: number };
  metrics: Metrics;
  /** Classes and grades. */
  confusion?: Confusion;
  classes?: { label: string; count: number; sensitivity: number | null; precision: number | null; f1: number | null }[];
  indicators?: { column: string; accuracy: number; spoiledCalledFresh: number | null; confusion: Confusion }[];
  /** Numbers: predicted against measured. */
  points?: { id: string; measured: number; predicted: number; outlier: boolean }[];
  acceptance?: AcceptancePoint[];
  transfer?: TransferReport;
  /** Of the axis. */
  unit?: string;
  /** Ascending, with the mean training spectrum to draw the bands on. */
  axis: number[];
  meanSpectrum: number[];
  /** The positions on the axis that were selected: all of them, if no step selects. */
  bands: number[];
  /** Best first. */
  candidates: CandidateReport[];
  notes: Sentence[];
}

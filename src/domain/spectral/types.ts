import type { Sentence } from '../../messages/index.ts';
import type { PresetName, Recipe, TaskKind } from './recipe.ts';

/** A value at or below the first cut has grade 0, one above it grade 1, and so on. */
export interface Indicator {
  column: string;
  cuts: number[];
}

export type Task = { kind: 'class' | 'number'; target: string } | { kind: 'grades'; indicators: Indicator[] };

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
  task?: TaskKind;
  seed?: number;
}

/** What is known of each spectrum, apart from its values. */
export interface Annotations {
  ids: readonly string[];
  /** Rows marked `test` take no part in any choice. */
  split?: readonly (string | null)[];
  groups?: readonly (string | null)[];
  targets: readonly TargetColumn[];
}

export interface TrainingInput extends TrainingRequest, Annotations {
  /** Ascending or descending. */
  axis: ArrayLike<number>;
  spectra: readonly ArrayLike<number>[];
}

export interface Spectrum {
  id: string;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

export interface Prediction {
  id: string;
  class?: string;
  value?: number;
  /** The worst indicator's. */
  grade?: number;
  grades?: Record<string, number>;
  /** For a class or a grade: the probability that it is right. */
  confidence?: number;
  /** For a value: meant to hold the laboratory's result 95 times in 100. */
  interval?: [low: number, high: number];
  outlier: boolean;
  /** Hotelling's T² and the Q residual, as multiples of their limits. Above 1 is an outlier. */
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
  f1?: number;
  meanConfidence?: number;
  /** Numbers. */
  rmse?: number;
  rp?: number | null;
  rpd?: number | null;
  bias?: number;
  intervalCoverage?: number;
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

export interface Report {
  task: Task;
  preset: PresetName | null;
  /** Where the metrics come from: rows marked `test`, or else rows held out from a repeat of the whole training. */
  judgedOn: 'test-rows' | 'outer-folds' | 'held-out-rows';
  rows: { trained: number; judged: number; blank: number; outliers: number };
  metrics: Metrics;
  /** Classes and grades. */
  confusion?: Confusion;
  classes?: { label: string; count: number; sensitivity: number | null; precision: number | null; f1: number | null }[];
  indicators?: { column: string; accuracy: number; spoiledCalledFresh: number | null; confusion: Confusion }[];
  /** Numbers: predicted against measured. */
  points?: { id: string; measured: number; predicted: number; outlier: boolean }[];
  /** Ascending, with the mean training spectrum to draw the bands on. */
  axis: number[];
  meanSpectrum: number[];
  /** The positions on the axis that were selected: all of them, if no step selects. */
  bands: number[];
  /** Best first. */
  candidates: CandidateReport[];
  notes: Sentence[];
}

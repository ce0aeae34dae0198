// What `fit` returns is plain JSON (no typed arrays, NaN or infinities) and is never changed afterwards.
// `apply` and `predict` are pure functions of it, and answer each row without regard to the others.
// None of them changes its input.
import type { Fold } from '../evaluation/folds.ts';
import type { Random } from '../random.ts';
import type { Matrix } from './matrix.ts';

export interface Examples {
  x: Matrix;
  /** One column for each number; or 0 and 1 in one column for each class or label. */
  y: Matrix;
  /** Splits these rows for a method that cross-validates within itself. It keeps groups together and classes spread. */
  folds(count: number): Fold[];
  random: Random;
}

/** Preprocessing, band selection or projection. */
export interface Step<Settings, Fitted> {
  fit(examples: Examples, settings: Settings): Fitted;
  apply(fitted: Fitted, x: Matrix): Matrix;
}

export interface Learner<Settings, Fitted> {
  fit(examples: Examples, settings: Settings): Fitted;
  /** One column for each column of `y`: the number, or a score that is highest for the likeliest class. */
  predict(fitted: Fitted, x: Matrix): Matrix;
}

/** What a step that selects bands fits: columns of its input. */
export interface Bands {
  bands: number[];
}

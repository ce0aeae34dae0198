export type TaskKind = 'class' | 'number' | 'grades';

export type StepRecipe =
  | { name: 'savitzky-golay'; window?: number; order?: number; derivative?: number }
  | { name: 'msc' }
  | { name: 'snv' }
  | { name: 'column-norm' }
  | { name: 'standardise' }
  | { name: 'wavelet'; wavelet?: string; level?: number }
  | { name: 'pca'; components?: number; whiten?: boolean }
  | { name: 'spa'; fewest?: number; most?: number }
  | { name: 'lar'; bands?: number }
  | { name: 'cars'; runs?: number };

export interface KernelSettings {
  C?: number;
  gamma?: number;
  /** gamma times the mean squared distance between spectra, which does not depend on their units. */
  relativeGamma?: number;
}

/** A setting that is left out is chosen by cross-validation, or has the paper's value. */
export type ModelRecipe =
  | { name: 'plsr' | 'pls-da'; components?: number }
  | { name: 'lda'; shrinkage?: number }
  | ({ name: 'kernel-ridge' | 'svm' } & KernelSettings)
  | ({ name: 'kernel-elm'; hiddenRatio?: number } & KernelSettings)
  | { name: 'deep-forest'; measure?: string; layers?: number; trees?: number };

export type KernelModel = Extract<ModelRecipe, { name: `kernel-${string}` | 'svm' }>;

/** A grid tries `steps` values from `low` to `high`, evenly spaced on a log scale. */
export interface SearchRange {
  low: number;
  high: number;
  steps?: number;
}

/** How C and gamma are found. */
export interface SearchRecipe {
  name: 'bayesian' | 'grid' | 'genetic';
  folds?: number;
  C?: SearchRange;
  gamma?: SearchRange;
}

/** Preprocess, select bands, model. */
export interface Recipe {
  steps: StepRecipe[];
  model: ModelRecipe;
  search?: SearchRecipe;
}

export const PRESET_NAMES = ['auto', 'variety', 'disease', 'freshness', 'quantity'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The recipes of the four papers. `auto` has no fixed recipe. */
export const PRESETS: Record<Exclude<PresetName, 'auto'>, Recipe> = {
  variety: {
    steps: [{ name: 'snv' }, { name: 'pca', components: 10 }],
    model: { name: 'svm' },
    search: { name: 'bayesian', folds: 10 },
  },
  disease: {
    steps: [{ name: 'column-norm' }, { name: 'wavelet' }, { name: 'lar' }],
    model: { name: 'kernel-elm', hiddenRatio: 0.3 },
    search: { name: 'grid' },
  },
  freshness: {
    steps: [{ name: 'savitzky-golay' }, { name: 'msc' }, { name: 'spa', fewest: 5, most: 30 }],
    model: { name: 'deep-forest' },
  },
  quantity: { steps: [{ name: 'cars' }], model: { name: 'plsr' } },
};

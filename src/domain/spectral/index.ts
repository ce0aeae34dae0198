export type { SpectralModel, Trained } from './model.ts';
export { predictSpectra } from './predict.ts';
export * from './recipe.ts';
export { SpectralRefusal } from './refusal.ts';
export { checkTraining, trainModel } from './training/train.ts';
export type * from './types.ts';

export { compress } from './binning/compress.ts';
export { fit, fitChecked } from './fit.ts';
export { runWorker, type WorkerSetup, type WorkerStarter } from './growing/threads.ts';
export { joinOn } from './join.ts';
export { checkMatrix, type DenseMatrix, isSparse, type Matrix, type SparseMatrix, sliceRows } from './matrix.ts';
export { checkModel, freezeModel, type Model, type Objective, type Tree } from './model.ts';
export { resolveSettings, type Settings, type TrainOptions } from './options.ts';
export { predictRows } from './predictor.ts';

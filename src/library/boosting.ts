import './prewarm.ts';

export { type OnnxOptions, toOnnx } from '../formats/onnx/index.ts';
export type {
  DenseMatrix,
  Matrix,
  Model,
  Objective,
  SparseMatrix,
  TrainOptions,
  Tree,
} from '../numeric/boosting/index.ts';
export { predict } from './predict.ts';
export { train } from './train.ts';

import { sigmoid } from '../statistics.ts';
import { type CompiledTrees, compileTrees } from './compiled-trees.ts';
import { checkMatrix, type DenseMatrix, isSparse, type Matrix, type SparseMatrix } from './matrix.ts';
import { checkModel, type Model } from './model.ts';
import { PREDICTED_ROWS } from './sizes.ts';
import { createMemory, growMemory, instantiate, type Memory, MemoryPlan } from './wasm.ts';

interface Kernels {
  addTrees(trees: number, end: number, inputs: number, rows: number, reached: number, scores: number): void;
}

const compiledModels = new WeakMap<Model, CompiledTrees>();
/** One memory serves every model, since each WebAssembly memory reserves gigabytes of address space. */
let runtime: { memory: Memory; kernels: Kernels; loaded?: CompiledTrees } | undefined;

/** One prediction for each row: a value for `l2`, a probability for `binary`. */
export function predictRows(model: Model, matrix: Matrix): Float64Array {
  let compiled = compiledModels.get(model);
  if (!compiled) {
    checkModel(model);
    compiled = compileTrees(model.trees, model.columns);
    compiledModels.set(model, compiled);
  }
  checkMatrix(matrix, 'matrix');
  if (matrix.columns !== model.columns) {
    throw new RangeError(`matrix has ${matrix.columns} columns, but the model was trained on ${model.columns}`);
  }
  const scores = new Float64Array(matrix.rows).fill(model.baseline);
  addScores(compiled, matrix, scores);
  if (model.objective === 'binary') {
    for (let row = 0; row < scores.length; row++) scores[row] = sigmoid(scores[row]!);
  }
  return scores;
}

export function addScores(compiled: CompiledTrees, matrix: Matrix, scores: Float64Array): void {
  const plan = new MemoryPlan();
  const trees = plan.reserve(compiled.bytes.length);
  const inputCount = compiled.inputColumns.length * PREDICTED_ROWS;
  const inputsAt = plan.reserve(inputCount * 4);
  const reached = plan.reserve(PREDICTED_ROWS * 2);
  const scoresAt = plan.reserve(PREDICTED_ROWS * 8);
  const { memory, kernels } = load(compiled, trees, plan.bytes);
  const inputs = new Float32Array(memory.buffer, inputsAt, inputCount);
  const blockScores = new Float64Array(memory.buffer, scoresAt, PREDICTED_ROWS);
  for (let first = 0; first < matrix.rows; first += PREDICTED_ROWS) {
    const rows = Math.min(PREDICTED_ROWS, matrix.rows - first);
    if (isSparse(matrix)) readSparseBlock(compiled, matrix, first, rows, inputs);
    else readDenseBlock(compiled, matrix, first, rows, inputs);
    for (let row = 0; row < rows; row++) blockScores[row] = scores[first + row]!;
    kernels.addTrees(trees, trees + compiled.bytes.length, inputsAt, rows, reached, scoresAt);
    for (let row = 0; row < rows; row++) scores[first + row] = blockScores[row]!;
  }
}

function load(compiled: CompiledTrees, address: number, bytes: number) {
  if (!runtime) {
    const memory = createMemory(bytes);
    runtime = { memory, kernels: instantiate<Kernels>('predicting', memory) };
  }
  if (runtime.loaded !== compiled) {
    growMemory(runtime.memory, bytes);
    new Uint8Array(runtime.memory.buffer).set(compiled.bytes, address);
    runtime.loaded = compiled;
  }
  return runtime;
}

function readDenseBlock(
  compiled: CompiledTrees,
  matrix: DenseMatrix,
  first: number,
  rows: number,
  inputs: Float32Array,
): void {
  const { inputColumns, inputMissing } = compiled;
  const { columns, values } = matrix;
  for (let input = 0; input < inputColumns.length; input++) {
    const missing = inputMissing[input]!;
    for (let row = 0, at = first * columns + inputColumns[input]!; row < rows; row++, at += columns) {
      const value = values[at]!;
      inputs[input * PREDICTED_ROWS + row] = Number.isNaN(value) ? missing : value;
    }
  }
}

function readSparseBlock(
  compiled: CompiledTrees,
  matrix: SparseMatrix,
  first: number,
  rows: number,
  inputs: Float32Array,
) {
  const { columnInputs, inputMissing } = compiled;
  const { rowStarts, columnIndices, values } = matrix;
  inputs.fill(0);
  for (let row = 0; row < rows; row++) {
    for (let at = rowStarts[first + row]!, end = rowStarts[first + row + 1]!; at < end; at++) {
      const value = values[at]!;
      for (let side = 0; side < 2; side++) {
        const input = columnInputs[2 * columnIndices[at]! + side]!;
        if (input >= 0) inputs[input * PREDICTED_ROWS + row] = Number.isNaN(value) ? inputMissing[input]! : value;
      }
    }
  }
}

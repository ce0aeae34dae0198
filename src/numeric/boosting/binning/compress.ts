import { isSparse, type Matrix } from '../matrix.ts';
import { TILE_VALUES } from '../sizes.ts';
import { createMemory, instantiate, MemoryPlan } from '../wasm.ts';

interface Kernels {
  listNonZeros(length: number): number;
}

/** Above this share of values that are not 0, a dense matrix is as quick to read as it is. */
const SPARSE_DENSITY = 0.25;
const PROBES = 1009;

/** Converts a dense matrix that is mostly 0 to a sparse one. Returns any other matrix unchanged. */
export function compress(matrix: Matrix): Matrix {
  if (isSparse(matrix)) return matrix;
  const density = estimateDensity(matrix.values);
  if (density > SPARSE_DENSITY) return matrix;

  const { rows, columns, values: source } = matrix;
  const plan = new MemoryPlan();
  const layout = {
    columnCount: columns,
    tile: plan.reserve(TILE_VALUES * 4),
    foundColumns: plan.reserve(TILE_VALUES * 4),
    foundValues: plan.reserve(TILE_VALUES * 4),
    rowStarts: plan.reserve((rows + 1) * 4),
  };
  const memory = createMemory(plan.bytes);
  const kernels = instantiate<Kernels>('compressing', memory, layout);
  const tile = new Float32Array(memory.buffer, layout.tile, TILE_VALUES);

  // Well beyond the estimate's sampling error. A matrix that still overflows it stays dense.
  const capacity = Math.ceil((1.25 * density + 0.03) * source.length);
  const columnIndices = new Int32Array(capacity);
  const values = new Float32Array(capacity);
  let length = 0;
  for (let first = 0; first < source.length; first += TILE_VALUES) {
    const piece = source.subarray(first, first + TILE_VALUES);
    if (piece.length < TILE_VALUES) tile.fill(0);
    tile.set(piece);
    const count = kernels.listNonZeros(piece.length);
    if (length + count > capacity) return matrix;
    columnIndices.set(new Int32Array(memory.buffer, layout.foundColumns, count), length);
    values.set(new Float32Array(memory.buffer, layout.foundValues, count), length);
    length += count;
  }
  return {
    rows,
    columns,
    rowStarts: new Int32Array(memory.buffer, layout.rowStarts, rows + 1).slice(),
    columnIndices: columnIndices.subarray(0, length),
    values: values.subarray(0, length),
  };
}

function estimateDensity(values: Float32Array): number {
  let nonZeros = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    if (values[Math.floor(((probe * Math.SQRT2) % 1) * values.length)] !== 0) nonZeros++;
  }
  return nonZeros / PROBES;
}

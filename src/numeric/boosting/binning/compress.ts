import { isSparse, type Matrix } from '../matrix.ts';
import { createMemory, instantiate, MemoryPlan } from '../wasm.ts';

interface Kernels {
  listNonZeros(values: number, length: number, places: number): number;
}

/** Above this share of values that are not 0, a dense matrix is as quick to read as it is. */
const SPARSE_DENSITY = 0.25;
const PROBES = 1009;
const TILE_VALUES = 16_384;

/** A dense matrix that is mostly 0 as a new sparse one, and any other as it is. */
export function compress(matrix: Matrix): Matrix {
  if (isSparse(matrix)) return matrix;
  const density = estimateDensity(matrix.values);
  if (density > SPARSE_DENSITY) return matrix;

  const { rows, columns, values: source } = matrix;
  const plan = new MemoryPlan();
  const tileAt = plan.reserve(TILE_VALUES * 4);
  const placesAt = plan.reserve(TILE_VALUES * 4);
  const memory = createMemory(plan.bytes);
  const kernels = instantiate<Kernels>('binning', memory);
  const tile = new Float32Array(memory.buffer, tileAt, TILE_VALUES);
  const places = new Int32Array(memory.buffer, placesAt, TILE_VALUES);

  // Well beyond the estimate's sampling error. A matrix that still overflows it stays dense.
  const capacity = Math.ceil((1.25 * density + 0.03) * source.length);
  const sparse = {
    rowStarts: new Int32Array(rows + 1),
    columnIndices: new Int32Array(capacity),
    values: new Float32Array(capacity),
  };
  let length = 0;
  for (let first = 0; first < source.length; first += TILE_VALUES) {
    const piece = source.subarray(first, first + TILE_VALUES);
    if (piece.length < TILE_VALUES) tile.fill(0);
    tile.set(piece);
    const count = kernels.listNonZeros(tileAt, piece.length, placesAt);
    if (length + count > capacity) return matrix;
    appendTile(tile, places.subarray(0, count), Math.floor(first / columns), first % columns, columns, sparse, length);
    length += count;
  }
  const { rowStarts, columnIndices, values } = sparse;
  for (let row = 0; row < rows; row++) rowStarts[row + 1] = Math.max(rowStarts[row + 1]!, rowStarts[row]!);
  return {
    rows,
    columns,
    rowStarts,
    columnIndices: columnIndices.subarray(0, length),
    values: values.subarray(0, length),
  };
}

function appendTile(
  tile: Float32Array,
  places: Int32Array,
  firstRow: number,
  firstColumn: number,
  columns: number,
  { rowStarts, columnIndices, values }: { rowStarts: Int32Array; columnIndices: Int32Array; values: Float32Array },
  start: number,
): void {
  for (let at = 0; at < places.length; at++) {
    const offset = firstColumn + places[at]!;
    const rowsDown = (offset / columns) | 0;
    columnIndices[start + at] = offset - rowsDown * columns;
    values[start + at] = tile[places[at]!]!;
    rowStarts[firstRow + rowsDown + 1] = start + at + 1;
  }
}

function estimateDensity(values: Float32Array): number {
  let nonZeros = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    if (values[Math.floor(((probe * Math.SQRT2) % 1) * values.length)] !== 0) nonZeros++;
  }
  return nonZeros / PROBES;
}

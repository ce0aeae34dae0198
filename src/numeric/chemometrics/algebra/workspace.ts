import { createMemory, instantiate } from '../../boosting/wasm.ts';
import type { AnyMatrix } from '../matrix.ts';

interface Kernels {
  addProducts(
    a: number,
    b: number,
    stride: number,
    c: number,
    cStride: number,
    rows: number,
    columns: number,
    depth: number,
    sign: number,
    lower: boolean,
  ): void;
  factorise(matrix: number, stride: number, size: number, rows: number, ridge: number, diagonal: number): void;
  substitute(matrix: number, stride: number, size: number, rows: number): void;
  decay(values: number, count: number, rate: number): void;
}

interface Workspace {
  kernels: Kernels;
  cells: Float64Array;
}

export const BYTES = Float64Array.BYTES_PER_ELEMENT;
const KEPT_CELLS = 2 ** 23;

let kept: Workspace | undefined;

/** Uncleared scratch memory, valid until the next call. A large one is not kept, since it could never shrink. */
export function workspace(cells: number): Workspace {
  if (cells >= KEPT_CELLS) return create(cells + 1);
  kept ??= create(KEPT_CELLS);
  return kept;
}

function create(cells: number): Workspace {
  const memory = createMemory(cells * BYTES);
  return { kernels: instantiate<Kernels>('algebra', memory), cells: new Float64Array(memory.buffer) };
}

/** The kernels read two values at a time, so rows are padded to an even width. */
export const evenWidth = (columns: number) => columns + (columns % 2);

/** Copies a matrix in, with a zero after each row of odd length. */
export function place(cells: Float64Array, start: number, { rows, columns, values }: AnyMatrix): void {
  cells.set(values, start);
  if (columns % 2 === 0) return;
  for (let row = rows - 1; row >= 0; row--) {
    const from = start + row * columns;
    cells.copyWithin(from + row, from, from + columns);
    cells[from + row + columns] = 0;
  }
}

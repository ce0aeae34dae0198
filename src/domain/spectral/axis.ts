import { type Message, say } from '../../messages/index.ts';
import { fromRows, indices, type Matrix } from '../../numeric/chemometrics/matrix.ts';
import { clamp, firstIndex } from '../../numeric/statistics.ts';
import { SpectralRefusal } from './refusal.ts';
import type { SpectralData, Spectrum } from './types.ts';

const MIN_BANDS = 3;
/** Beyond these sizes, sums of squares leave the range of a number. */
const [SMALLEST, LARGEST] = [1e-30, 1e30];
/** Files round their axes, so a grid may fall short of the model's by this share of a step. */
const SLACK = 0.25;
/** A step this many times the usual one is a gap, too wide to interpolate across. */
const GAP_STEPS = 5;
/** On an even grid, a cubic magnifies noise by 1.63 at most. */
const MAX_GAIN = 2;

interface Grid {
  positions: number[];
  /** Where each of them stands in the spectrum as it was given. */
  order: number[];
}

export function ascending(axis: ArrayLike<number>, owner: Message): Grid {
  if (axis.length < MIN_BANDS) {
    throw new SpectralRefusal(say('too-few-bands', { owner, fewest: MIN_BANDS, bands: axis.length }));
  }
  const order = indices(axis.length).sort((a, b) => axis[a]! - axis[b]!);
  const positions = order.map((band) => axis[band]!);
  if (!positions.every(Number.isFinite)) throw new SpectralRefusal(say('axis-not-numeric', { owner }));
  const repeated = positions.find((position, band) => position === positions[band - 1]);
  if (repeated !== undefined) throw new SpectralRefusal(say('axis-repeats', { owner, repeated }));
  return { positions, order };
}

/** A spectrum's values in the grid's order. It refuses values that are not finite, and a constant spectrum. */
export function checkedValues(id: string, y: ArrayLike<number>, { positions, order }: Grid): Float64Array {
  if (y.length !== order.length) {
    throw new SpectralRefusal(say('values-miss-axis', { id, values: y.length, positions: order.length }));
  }
  const values = new Float64Array(order.length);
  let spread = 0;
  for (let band = 0; band < order.length; band++) {
    const value = y[order[band]!]!;
    if (!Number.isFinite(value) || Math.abs(value) > LARGEST) {
      throw new SpectralRefusal(say('value-out-of-range', { id, value, at: positions[band]!, largest: LARGEST }));
    }
    values[band] = value;
    spread = Math.max(spread, Math.abs(value - values[0]!));
  }
  if (spread < SMALLEST) throw new SpectralRefusal(say('constant-spectrum', { id, value: values[0]! }));
  return values;
}

/** A dataset's spectra, checked, on its axis in ascending order. */
export function readSpectra({ axis, spectra, ids }: SpectralData): { axis: number[]; x: Matrix } {
  if (spectra.length !== ids.length) {
    throw new SpectralRefusal(say('spectra-miss-ids', { spectra: spectra.length, ids: ids.length }));
  }
  const grid = ascending(axis, say('the-dataset'));
  return { axis: grid.positions, x: fromRows(spectra.map((values, row) => checkedValues(ids[row]!, values, grid))) };
}

export function spectraOf({ ids, axis, spectra, unit }: SpectralData): Spectrum[] {
  return ids.map((id, row) => ({ id, x: axis, y: spectra[row]!, unit: unit ?? undefined }));
}

/** Interpolates spectra to a model's ascending axis. */
export function resample(axis: readonly number[], spectra: readonly Spectrum[]): Matrix {
  let last: { x: ArrayLike<number>; grid: Grid } | undefined;
  const rows = spectra.map(({ id, x, y }) => {
    if (last?.x !== x) {
      last = { x, grid: ascending(x, say('the-spectrum', { id })) };
      checkCover(id, last.grid.positions, axis);
    }
    const { positions } = last.grid;
    const values = checkedValues(id, y, last.grid);
    return axis.map((position, band) =>
      positions[band] === position ? values[band]! : valueAt(position, positions, values),
    );
  });
  return fromRows(rows, axis.length);
}

function checkCover(id: string, positions: number[], axis: readonly number[]): void {
  const [low, high] = [axis[0]!, axis.at(-1)!];
  if (positions[0]! > low + SLACK * (axis[1]! - low) || positions.at(-1)! < high - SLACK * (high - axis.at(-2)!)) {
    throw new SpectralRefusal(say('range-too-narrow', { id, from: positions[0]!, to: positions.at(-1)!, low, high }));
  }
  const gap = GAP_STEPS * Math.max(usualStep(positions), usualStep(axis));
  for (let band = 1; band < positions.length; band++) {
    const [from, to] = [positions[band - 1]!, positions[band]!];
    if (to - from <= gap) continue;
    const margin = gap / GAP_STEPS;
    const inside = axis.filter((position) => position > from + margin && position < to - margin);
    if (inside.length > 0) throw new SpectralRefusal(say('range-has-gap', { id, from, to, low, high }));
  }
}

function usualStep(positions: readonly number[]): number {
  const steps = new Float64Array(positions.length - 1).map((_, band) => positions[band + 1]! - positions[band]!);
  return steps.sort()[steps.length >> 1]!;
}

/**
 * The cubic through the four nearest points, because a straight line would blunt the peaks that derivatives rely on.
 * Where points crowd, as at the join of two detectors, a cubic magnifies their noise, and the line is used.
 */
function valueAt(position: number, positions: number[], values: Float64Array): number {
  const above = firstIndex(positions.length, (band) => positions[band]! >= position);
  const through = (count: number) => {
    const first = clamp(above - (count >> 1), 0, positions.length - count);
    let [value, gain] = [0, 0];
    for (let own = first; own < first + count; own++) {
      let weight = 1;
      for (let other = first; other < first + count; other++) {
        if (other !== own) weight *= (position - positions[other]!) / (positions[own]! - positions[other]!);
      }
      value += weight * values[own]!;
      gain += Math.abs(weight);
    }
    return { value, gain };
  };
  const cubic = through(Math.min(4, positions.length));
  return cubic.gain <= MAX_GAIN ? cubic.value : through(2).value;
}

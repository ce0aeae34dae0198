import { FileError } from '../../formats/tables/file-error.ts';
import { say } from '../../messages/index.ts';
import { type Curve, damaged } from './reading.ts';

const UNITS: [RegExp, string][] = [
  [/(?<![a-z])nm(?![a-z])|nanomet/i, 'nm'],
  [/cm\^?[-⁻−.][1¹]|1\/cm|wave ?number|^wn$/i, 'cm-1'],
  [/(?<![a-z])[uµμ]m(?![a-z])|micromet|micron|^mi$/i, 'µm'],
];

export function unitIn(text: string): string | undefined {
  return UNITS.find(([spelling]) => spelling.test(text))?.[1];
}

export function evenAxis(first: number, last: number, points: number): Float64Array {
  const step = (last - first) / (points - 1);
  return new Float64Array(points).map((_, at) => (at === 0 ? first : at === points - 1 ? last : first + at * step));
}

export function checkAxis(x: Float64Array, placeOf?: (point: number) => FileError['place']): void {
  const direction = Math.sign(x[1]! - x[0]!);
  x.forEach((value, point) => {
    if (!Number.isFinite(value)) throw damaged(say('axis-point-not-numeric', { point: point + 1 }), placeOf?.(point));
    if (point === 0 || (value - x[point - 1]!) * direction > 0) return;
    const message = x.subarray(0, point).includes(value)
      ? say('band-twice', { value })
      : say('axis-out-of-order', { value, previous: x[point - 1]! });
    throw new FileError('bad-axis', message, placeOf?.(point));
  });
}

/** For formats that have no rows and columns to point at. */
export function checkCurves(curves: Curve[]): Curve[] {
  curves.forEach(({ x, y }, index) => {
    if (x !== curves[index - 1]?.x) checkAxis(x);
    const point = y.findIndex((value) => !Number.isFinite(value));
    if (point < 0) return;
    throw new FileError('bad-value', say('point-not-numeric', { number: index + 1, value: y[point]!, at: x[point]! }));
  });
  return curves;
}

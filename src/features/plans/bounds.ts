import type { Bounds } from '../../domain/plans/allocation.ts';
import type { SegmentIndex } from '../../domain/plans/segment-index.ts';
import { invalidAt } from '../../http/validation.ts';
import type { PlanRequest } from './schemas.ts';

/** Each segment's minimum and cap. `sizeOf` says how many samples a segment can give. */
export function boundsOf(
  request: PlanRequest,
  segmentIndex: SegmentIndex,
  sizeOf: (segment: number) => number,
): Bounds[] {
  const { budget, minimum = 0, cap = Number.POSITIVE_INFINITY, segments = [] } = request;
  if (minimum > cap) throw invalidAt('/minimum', `The minimum of ${minimum} is above the cap of ${cap}.`);
  const bounds = segmentIndex.segments.map((_, segment) => ({ minimum: Math.min(minimum, sizeOf(segment)), cap }));

  for (const [index, own] of segments.entries()) {
    const [pointer, named] = [`/segments/${index}`, JSON.stringify(own.segment)];
    const by = segmentIndex.by.map(({ name }) => name);
    const keysOf = (names: string[]) => JSON.stringify(names.map(segmentIndex.rules.key).sort());
    if (keysOf(Object.keys(own.segment)) !== keysOf(by)) {
      throw invalidAt(pointer, `The segment ${named} must name the attributes of "by": ${by.join(', ')}.`);
    }
    const segment = segmentIndex.find(own.segment);
    const size = segment === undefined ? 0 : sizeOf(segment);
    if (own.minimum !== undefined && own.minimum > Math.min(size, own.cap ?? size)) {
      const limit = own.minimum > size ? `${size} candidates` : `a cap of ${own.cap}`;
      throw invalidAt(pointer, `The segment ${named} has a minimum of ${own.minimum}, and ${limit}.`);
    }
    // A misspelt cap would otherwise leave the real segment without one.
    if (segment === undefined) throw invalidAt(pointer, `No recent sample or candidate is in the segment ${named}.`);
    const ownCap = own.cap ?? Math.max(cap, own.minimum ?? 0);
    bounds[segment] = { minimum: own.minimum ?? Math.min(bounds[segment]!.minimum, ownCap), cap: ownCap };
  }

  const needed = bounds.reduce((sum, bound) => sum + bound.minimum, 0);
  if (needed > budget) {
    throw invalidAt(
      '/budget',
      `The minimums of ${bounds.length} segments need ${needed} samples, and the budget is ${budget}.`,
    );
  }
  return bounds;
}

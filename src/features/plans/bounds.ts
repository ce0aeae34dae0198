import type { Bounds } from '../../domain/plans/allocation.ts';
import type { SegmentIndex } from '../../domain/plans/segment-index.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { PlanRequest } from './schemas.ts';

/** Each segment's minimum and cap. `sizeOf` says how many samples a segment can give. */
export function boundsOf(
  request: PlanRequest,
  segmentIndex: SegmentIndex,
  sizeOf: (segment: number) => number,
): Bounds[] {
  const { budget, minimum = 0, cap = Number.POSITIVE_INFINITY, segments = [] } = request;
  if (minimum > cap) throw invalidAt('/minimum', say('minimum-over-cap', { minimum, cap }));
  const bounds = segmentIndex.segments.map((_, segment) => ({ minimum: Math.min(minimum, sizeOf(segment)), cap }));

  for (const [index, own] of segments.entries()) {
    const [pointer, named] = [
      `/segments/${index}`,
      say('segment', { json: JSON.stringify(own.segment), values: Object.values(own.segment).map(String) }),
    ];
    const by = segmentIndex.by.map(({ name }) => name);
    const keysOf = (names: string[]) => JSON.stringify(names.map(segmentIndex.rules.key).sort());
    if (keysOf(Object.keys(own.segment)) !== keysOf(by)) {
      throw invalidAt(pointer, say('segment-misnamed', { named, by }));
    }
    const segment = segmentIndex.find(own.segment);
    const size = segment === undefined ? 0 : sizeOf(segment);
    if (own.minimum !== undefined && own.minimum > Math.min(size, own.cap ?? size)) {
      const { minimum } = own;
      throw invalidAt(
        pointer,
        minimum > size
          ? say('minimum-over-size', { named, minimum, size })
          : say('minimum-over-own-cap', { named, minimum, cap: own.cap! }),
      );
    }
    // A misspelt cap would otherwise leave the real segment without one.
    if (segment === undefined) throw invalidAt(pointer, say('empty-segment', { named }));
    const ownCap = own.cap ?? Math.max(cap, own.minimum ?? 0);
    bounds[segment] = { minimum: own.minimum ?? Math.min(bounds[segment]!.minimum, ownCap), cap: ownCap };
  }

  const needed = bounds.reduce((sum, bound) => sum + bound.minimum, 0);
  if (needed > budget) {
    throw invalidAt('/budget', say('minimums-over-budget', { segments: bounds.length, needed, budget }));
  }
  return bounds;
}

import type { Bounds } from '../../domain/plans/ledger.ts';
import type { SegmentIndex } from '../../domain/plans/segment-index.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { PlanRequest } from './schemas.ts';

export type Listed = NonNullable<PlanRequest['segments']>[number];

export const nameOf = (segment: Listed['segment']) =>
  say('segment', { json: JSON.stringify(segment), values: Object.values(segment).map(String) });

export function requireNamesOf({ by, rules }: SegmentIndex, segment: Listed['segment'], pointer: string): void {
  const names = by.map(({ name }) => name);
  const keysOf = (given: string[]) => JSON.stringify(given.map(rules.key).sort());
  if (keysOf(Object.keys(segment)) === keysOf(names)) return;
  throw invalidAt(pointer, say('segment-misnamed', { named: nameOf(segment), by: names }));
}

/** Each segment's minimum and cap, with its volume and cost if they are listed. `sizeOf` says how many samples it can give. */
export function boundsOf(request: PlanRequest, index: SegmentIndex, sizeOf: (segment: number) => number) {
  const { minimum = 0, cap = Number.POSITIVE_INFINITY, segments = [] } = request;
  if (minimum > cap) throw invalidAt('/minimum', say('minimum-over-cap', { minimum, cap }));
  const bounds = index.segments.map((_, segment): Bounds & Pick<Listed, 'volume' | 'cost'> => ({
    minimum: Math.min(minimum, sizeOf(segment)),
    cap,
  }));

  const seen = new Set<number>();
  for (const [place, own] of segments.entries()) {
    const [pointer, named] = [`/segments/${place}`, nameOf(own.segment)];
    const segment = index.find(own.segment);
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
    if (seen.has(segment)) throw invalidAt(pointer, say('segment-twice', { named }));
    seen.add(segment);
    const ownCap = own.volume === 0 ? (own.minimum ?? 0) : (own.cap ?? Math.max(cap, own.minimum ?? 0));
    const { volume, cost } = own;
    bounds[segment] = { minimum: own.minimum ?? Math.min(bounds[segment]!.minimum, ownCap), cap: ownCap, volume, cost };
  }
  return bounds;
}

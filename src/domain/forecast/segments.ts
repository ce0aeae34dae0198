import type { History } from './history.ts';
import { UNSEEN } from './profiles.ts';

/** Numbers the segments of one grouping. Segment 0 is for values, or pairs of them, that the history lacks. */
export interface Segments {
  count: number;
  /** For each of the history's samples. */
  ofSample: Int32Array;
  find(codes: Int32Array[], row: number): number;
}

/** Up to this many possible pairs are looked up in an array, which is quicker. */
const MOST_IN_TABLE = 2 ** 18;

export function segmentsOf({ keys, codes: known }: History, [first, second]: number[]): Segments {
  const single = (codes: Int32Array[], row: number, category = first!) => codes[category]![row]! - UNSEEN;
  const sizeOf = (category: number) => keys[category]!.length - UNSEEN;
  if (second === undefined) {
    return { count: sizeOf(first!), ofSample: known[first!]!.map((code) => code - UNSEEN), find: single };
  }
  const width = sizeOf(second);
  const pairAt = (codes: Int32Array[], row: number) => single(codes, row) * width + single(codes, row, second);
  const pairs = sizeOf(first!) * width;
  const numbers = pairs <= MOST_IN_TABLE ? new Int32Array(pairs) : ({} as Record<number, number>);
  let count = 1;
  const ofSample = known[first!]!.map((_, sample) => {
    const pair = pairAt(known, sample);
    numbers[pair] ||= count++;
    return numbers[pair]!;
  });
  return { count, ofSample, find: (codes, row) => numbers[pairAt(codes, row)] ?? 0 };
}

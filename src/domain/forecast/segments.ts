import type { History } from './history.ts';
import { UNSEEN } from './profiles.ts';

/** Numbers the segments of one grouping. Segment 0 is for values, or pairs of them, that the history lacks. */
export interface Segments {
  count: number;
  /** For each of the history's samples. */
  ofSample: Int32Array;
  find(codes: Int32Array[], row: number): number;
}

export function segmentsOf({ keys, codes: known }: History, [first, second]: number[]): Segments {
  const single = (codes: Int32Array[], row: number, category = first!) => codes[category]![row]! - UNSEEN;
  const sizeOf = (category: number) => keys[category]!.length - UNSEEN;
  if (second === undefined) {
    return { count: sizeOf(first!), ofSample: known[first!]!.map((code) => code - UNSEEN), find: single };
  }
  const width = sizeOf(second);
  const pairAt = (codes: Int32Array[], row: number) => single(codes, row) * width + single(codes, row, second);
  const numbers = new Map<number, number>();
  const ofSample = known[first!]!.map((_, sample) => {
    const pair = pairAt(known, sample);
    return numbers.get(pair) ?? numbers.set(pair, numbers.size + 1).size;
  });
  return { count: numbers.size + 1, ofSample, find: (codes, row) => numbers.get(pairAt(codes, row)) ?? 0 };
}

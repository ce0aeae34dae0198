import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws from 0 (included) to 1 (excluded). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first draws after a small seed are nearly the same for every seed.
  generator.jump();
  return () => uniformFloat64(generator);
}

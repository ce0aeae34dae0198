import { expect, it } from 'vitest';
import { ContentionWatch } from '../../../src/numeric/boosting/growing/contention.ts';

/** Grows a tree every 30 ms of a simulated clock, and notes each as on all threads (T) or on one alone (a). */
function turns(coresAt: (tree: number) => number, trees: number): string {
  const clocks = { wall: 0, processor: 0 };
  const watch = new ContentionWatch(() => ({ ...clocks }));
  const grow = (tree: number) => (isSolo: boolean) => {
    clocks.wall += 30;
    clocks.processor += 30 * (isSolo ? 1 : coresAt(tree));
    return isSolo ? 'a' : 'T';
  };
  return Array.from({ length: trees }, (_, tree) => watch.run(grow(tree))).join('');
}

it('keeps all threads while they have the cores', () => {
  expect(turns(() => 1.8, 6)).toBe('TTTTTT');
});

it('uses one thread for longer and longer while the cores are busy, and returns once they are free', () => {
  expect(turns((tree) => (tree < 8 ? 0.9 : 2), 16)).toBe('TaTaaTaaaaTTTTTT');
});

import { expect, it } from 'vitest';
import { ContentionWatch } from '../../../src/numeric/boosting/growing/contention.ts';

/** Grows a tree every 30 ms of a simulated clock, and notes each as by the team (T) or the leader alone (a). */
function turns(coresAt: (tree: number) => number, trees: number): string {
  const clocks = { wall: 0, processor: 0 };
  const watch = new ContentionWatch(() => ({ ...clocks }));
  const grow = (tree: number) => (isAlone: boolean) => {
    clocks.wall += 30;
    clocks.processor += 30 * (isAlone ? 1 : coresAt(tree));
    return isAlone ? 'a' : 'T';
  };
  return Array.from({ length: trees }, (_, tree) => watch.run(grow(tree))).join('');
}

it('keeps the team while it has the cores', () => {
  expect(turns(() => 1.8, 6)).toBe('TTTTTT');
});

it('works alone for longer and longer while the cores are busy, and returns once they are free', () => {
  expect(turns((tree) => (tree < 8 ? 0.9 : 2), 16)).toBe('TaTaaTaaaaTTTTTT');
});

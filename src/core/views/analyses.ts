import { LRUCache } from 'lru-cache';
import { sum } from '../../numeric/statistics.ts';
import type { Task, Threads } from '../../platform/threads.ts';
import type runAnalysis from './run-analysis.ts';
import { sendView } from './sent-view.ts';
import type { View } from './views.ts';

const RUN_ANALYSIS: Task<typeof runAnalysis> = {
  lane: 'heavy-read',
  module: new URL('./run-analysis.js', import.meta.url),
};

/** Samples and findings. Going through more would hold up other requests. */
export const MOST_ON_MAIN_THREAD = 400_000;
const MOST_ITEMS_KEPT = 100_000;

const isLarge = ({ dataset: { table } }: View) => table.count + table.results.verdict.length > MOST_ON_MAIN_THREAD;

/** An answer is a list, or has lists among its members. */
function itemsIn(answer: object): number {
  const lists = Array.isArray(answer) ? [answer] : Object.values(answer).filter(Array.isArray);
  return Math.min(MOST_ITEMS_KEPT, 1 + sum(lists.map(({ length }) => length)));
}

/**
 * Makes an analysis of `compute`, which `module` must export under its own name, so that a thread can run it on a large
 * view. Many dashboards ask the same few questions, so each is answered once for as long as the view is kept.
 */
export function analysisOf<Question extends object, Answer extends object>(
  module: string,
  compute: (view: View, question: Question) => Answer,
) {
  const answers = new WeakMap<View, LRUCache<string, Promise<Answer>>>();

  async function answer(threads: Threads, view: View, question: Question): Promise<Answer> {
    if (!isLarge(view)) return compute(view, question);
    return (await threads.run(RUN_ANALYSIS, { module, name: compute.name, view: sendView(view), question })) as Answer;
  }

  return (threads: Threads, view: View, question: Question): Promise<Answer> => {
    const kept = answers.get(view) ?? new LRUCache<string, Promise<Answer>>({ max: 50, maxSize: MOST_ITEMS_KEPT });
    answers.set(view, kept);
    const key = JSON.stringify(question);
    const known = kept.get(key);
    if (known) return known;
    const coming = answer(threads, view, question);
    kept.set(key, coming, { size: 1 });
    coming.then(
      (value) => kept.set(key, Promise.resolve(value), { size: itemsIn(value) }),
      () => kept.delete(key),
    );
    return coming;
  };
}

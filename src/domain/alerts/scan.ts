import { LimitHistory } from '../limit-history/history.ts';
import type { Scan } from './kinds/kind.ts';
import { createWatcher } from './trends/watch.ts';

/** Does once the work that several kinds need. */
export function prepareScan(given: Omit<Scan, 'limits' | 'watchOf'>): Scan {
  const { dataset, rules } = given;
  return { ...given, limits: new LimitHistory(dataset, rules), watchOf: createWatcher(dataset, rules) };
}

import type { Task } from '../../platform/threads.ts';
import type explainSample from './explain-sample.ts';

export { Level, Reasons, Review, Verdict } from './schemas.ts';

export const loadRoutes = () => import('./routes.ts');

export const EXPLAIN: Task<typeof explainSample> = {
  lane: 'query',
  module: new URL('./explain-sample.js', import.meta.url),
};

export { linkBatch } from './changes.ts';
export { requirePlan } from './repository.ts';

export const loadRoutes = () => import('./routes.ts');

export { linkBatch } from './changes.ts';
export { requirePlan } from './repository.ts';
export { PlanName } from './schemas.ts';

export const loadRoutes = () => import('./routes.ts');

export { reopenCases } from './reopening.ts';
export { listCases } from './repository.ts';

export const loadRoutes = () => import('./routes.ts');

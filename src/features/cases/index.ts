export { reopenCases } from './reopening.ts';
export { type CaseFilters, listCases } from './repository.ts';

export const loadRoutes = () => import('./routes.ts');

export { reopenCases } from './reopening.ts';
export { casesHolding, listCases } from './repository.ts';

export const loadRoutes = () => import('./routes.ts');

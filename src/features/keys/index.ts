export { createFirstKey, createIdentifier } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

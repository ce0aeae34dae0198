export { createFirstKey, createIdentifier, createKey, revokeKey } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

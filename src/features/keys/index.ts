export { createIdentifier } from './identify.ts';
export { createFirstKey, createKey, revokeKey } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

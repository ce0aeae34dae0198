export { expireCorrections } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

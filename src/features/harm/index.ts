export { Concern } from './schemas.ts';

export const loadRoutes = () => import('./routes.ts');

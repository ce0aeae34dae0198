export { refuseOverlap, spanOf } from './periods.ts';
export { Comparison } from './schemas.ts';

export const loadRoutes = () => import('./routes.ts');

export { Level, Reasons, Review, Verdict } from './schemas.ts';

export const loadRoutes = () => import('./routes.ts');

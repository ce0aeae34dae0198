export type { BatchAnswer } from './schemas.ts';
export { ingestJob } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

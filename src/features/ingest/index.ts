export type { BatchAnswer } from './schemas.ts';
export { ingestJob, prepareForBatches } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

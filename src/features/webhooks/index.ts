export { announce } from './announce.ts';
export { dropOldDeliveries, scheduleDeliveries } from './deliveries.ts';
export { webhookJobs } from './jobs.ts';

export const loadRoutes = () => import('./routes.ts');

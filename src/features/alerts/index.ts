export { alertJobs } from './jobs.ts';
export { answerFromAlerts } from './polling.ts';
export { readAlertPart } from './repository.ts';
export { scanAfterChange } from './scheduling.ts';

export const loadRoutes = () => import('./routes.ts');

export type { AlertListener } from './events.ts';
export { alertJobs } from './jobs.ts';
export { answerFromAlerts, answerWithinAlert } from './polling.ts';
export { listAlertIds, raiseRevision, readAlerts } from './repository.ts';
export { scanAfterChange } from './scheduling.ts';
export { handleAlerts, raiseAlert } from './service.ts';

// Every thread that commits a change loads this file, and schemas take longer to load than all the rest.
export const loadAlertSchemas = () => import('./schemas.ts');
export const loadRuleChecks = () => import('./rule-names.ts');
export const loadRoutes = () => import('./routes.ts');

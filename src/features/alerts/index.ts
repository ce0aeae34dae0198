export type { AlertEvent, AlertListener, AlertNews } from './events.ts';
export { alertJobs } from './jobs.ts';
export { answerFromAlerts } from './polling.ts';
export { listAlertIds, raiseRevision, readAlertPart, readAlerts } from './repository.ts';
export { checkPatchedRules } from './rule-names.ts';
export { scanAfterChange } from './scheduling.ts';
export { Alert } from './schemas.ts';
export { handleAlerts, raiseAlert } from './service.ts';

export const loadRoutes = () => import('./routes.ts');

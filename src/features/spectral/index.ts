export { checkAfterChange } from './checks/scheduling.ts';
export { spectralJobs } from './jobs.ts';
export { screeningsOfSample, suspectSamples } from './screenings/repository.ts';

export const loadRoutes = () => import('./routes.ts');
export const loadScreeningSchemas = () => import('./screenings/schemas.ts');

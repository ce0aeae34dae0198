export { spectralJobs } from './jobs.ts';
export { screeningsOfSample, suspectSamples } from './screenings/repository.ts';
export { Screening } from './screenings/schemas.ts';

export const loadRoutes = () => import('./routes.ts');

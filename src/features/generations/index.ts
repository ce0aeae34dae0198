export { retireAfterWithdrawal } from './activation.ts';
export { trainingJob } from './job.ts';
export { scheduleDueTrainings, trainAfterChange } from './scheduling.ts';

export const loadRoutes = () => import('./routes.ts');

export { retireAfterWithdrawal } from './activation.ts';
export { prepareForTraining, trainingJob } from './job.ts';
export { scheduleDueTrainings, trainAfterChange } from './scheduling.ts';

export const loadRoutes = () => import('./routes.ts');

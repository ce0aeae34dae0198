import type { Task } from '../../platform/threads.ts';
import type learn from './learn.ts';

export { type CurrentHistory, currentHistory } from './current-history.ts';
export { openForecaster } from './forecaster.ts';
export { describeForecastInputs } from './inputs.ts';
export { attachForecast, findForecast, findForecastReport, type LearnedForecast, noForecast } from './repository.ts';

export const loadRoutes = () => import('./routes.ts');

export const LEARN_FORECAST: Task<typeof learn> = { lane: 'training', module: new URL('./learn.js', import.meta.url) };

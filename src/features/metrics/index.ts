export { measureRequests } from './metrics.ts';
export { metricRoutes } from './routes.ts';

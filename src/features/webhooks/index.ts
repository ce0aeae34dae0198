export { announce } from './announce.ts';
export { dropOldDeliveries } from './deliveries.ts';
export { sendDeliveries } from './sender.ts';

export const loadRoutes = () => import('./routes.ts');

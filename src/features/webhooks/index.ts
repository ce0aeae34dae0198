export { webhookChannel } from './channel.ts';

export const loadRoutes = () => import('./routes.ts');

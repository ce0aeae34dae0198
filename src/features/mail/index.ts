export { mailChannel } from './channel.ts';
export { unsubscribeRoutes } from './unsubscribe.ts';

export const loadRoutes = () => import('./routes.ts');

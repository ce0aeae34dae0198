export const loadRoutes = () => import('./routes.ts');

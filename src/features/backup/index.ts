export { type Manifest, readBackup } from './format.ts';
export { migrationsOf, restoreBackup } from './restore.ts';
export { takeBackup } from './snapshot.ts';

export const loadRoutes = () => import('./routes.ts');

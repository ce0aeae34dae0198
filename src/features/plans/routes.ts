import type { Api } from '../../http/api.ts';
import type { Services } from '../services.ts';

export function planRoutes(_api: Api, _services: Services): void {}
